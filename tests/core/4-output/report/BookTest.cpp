#include "base/Sheet.h"
#include "edit/RoomEdits.h"
#include "formats/Formats.h"
#include "report/LabelSheets.h"
#include "support/Support.h"

#include <QImage>
#include <QRegularExpression>
#include <Qt>

using namespace espalier;
using namespace espalier::test;

class BookTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString printed(const Design& design, const QString& format, const Settings& settings = {}) {
        const QString path = m_folder.filePath("out.pdf");
        exportFile(path, design, formatNamed(format), settings);
        return path;
    }

    QString section(const Design& design, const QString& id, const Settings& settings = {}) {
        return pagesOf(printed(design, "pdf", settings.with({{"sections", id}}))).join('\n');
    }

    /// What a barcode reader finds in each place of the first sheet. It is shown one label at a time, because
    /// it reports two equal codes in one picture once.
    QStringList scanned(const QString& pdf, const Settings& settings) {
        constexpr double dotsPerMm = 300 / 25.4;
        const LabelSheet sheet =
            labelSheetOf(settings.only(labelSheetSettings()).checked(labelSheetSettings()));
        runProgram("pdftoppm", {"-r", "300", "-gray", "-singlefile", pdf, m_folder.filePath("page")});
        const QImage page(m_folder.filePath("page.pgm"));
        QStringList codes;
        for (int place = 0; place < sheet.columns * sheet.rows; ++place) {
            const int row = place / sheet.columns;
            const QRectF label = sheet.first.translated(place % sheet.columns * sheet.pitch.width(),
                                                        row * sheet.pitch.height());
            page.copy(QRectF(label.topLeft() * dotsPerMm, label.size() * dotsPerMm).toRect())
                .save(m_folder.filePath("label.pgm"));
            codes << runProgram("zbarimg", {"-q", "--raw", "--nodbus", m_folder.filePath("label.pgm")})
                         .out.trimmed();
        }
        return codes;
    }

private slots:

    void thePodsBookIsShortAndItsCoverHasNoPrice() {
        const Design design = setPrice(make("dgx-b200 su=4 ufm=true"), "qm9700", 1000);
        const QStringList pages = pagesOf(printed(design, "pdf"));
        QVERIFY(pages.size() <= 130);
        QVERIFY(!pages.front().contains("48,000") && pages.join(' ').contains("48,000.00"));
        VERIFY_CONTAINS(pages[1], "Order of work");
        VERIFY_CONTAINS(pages[1], "A twin cable");
    }

    void aSwitchSheetHasItsModulesAndFreeCages() {
        const QString sheet =
            pagesOf(printed(make("dgx-b200 nodes=20 media=multimode"), "pdf", {{"sections", "switches"}}))
                .front();
        QCOMPARE(sheet.count("MMA4Z00-NS") + sheet.count("free"), 33); // With the management port.
        VERIFY_CONTAINS(sheet, "1/16/1 – 1/16/2");
    }

    void aRacksPullListAccountsForEveryLinkEnd() {
        const Design design = make("gb200-nvl72 su=2 networks=all");
        const QString lists = section(design, "pull");
        std::map<QString, int> ends;
        for (const Link& link : design.links) {
            ++ends[design.rackName(design.devices[link.a.device])];
            ++ends[design.rackName(design.devices[link.b.device])];
        }
        for (const auto& [rack, count] : ends) {
            VERIFY_CONTAINS(lists, Text::tr("Rack %1: %2 link ends").with(rack, count).str());
        }
    }

    void aCrewPrintsItsOwnRacks() {
        const Design design = make("dgx-b200 su=2");
        const QString hosts = section(design, "nodes,pull,racks", {{"rack", "A01, B1*"}});
        QVERIFY(hosts.contains("su1-node02") && hosts.contains("su2-node32") &&
                !hosts.contains("su1-node03"));
        VERIFY_CONTAINS(errorOf([&] { section(design, "pull", {{"rack", "A01,Z9"}}); }), "Z9");
    }

    void anNvl72ShowsItsNvlinkTrays() {
        QCOMPARE(section(make("gb200-nvl72"), "racks", {{"rack", "A01"}}).count("NVLink tray"), 9);
    }

    void anIssuedRevisionStillPrintsItsWorkOrder() {
        Design design = issueRevision(make("dgx-b200"), {"A", "2026-01-01", {}});
        design = issueRevision(moveRack(design, design.rackNamed("A01"), {8, 0}), {"B", "2026-01-02", {}});
        VERIFY_CONTAINS(section(design, "work-order"), "for revision B: 16 links");
        design = moveRack(design, design.rackNamed("A02"), {9, 0});
        VERIFY_CONTAINS(section(design, "work-order"), "since revision B");
        VERIFY_CONTAINS(section(design, "work-order", {{"revision", "B"}}), "su1-node01");
    }

    void aReaderReadsTheLabels_data() {
        QTest::addColumn<int>("cables");
        QTest::newRow("a4-3x7") << 10;
        QTest::newRow("a4-2x7") << 7;
        QTest::newRow("letter-3x10") << 15;
        QTest::newRow("letter-wrap-4x4") << 8;
    }

    void aReaderReadsTheLabels() {
        QFETCH(const int, cables);
        QStringList expected;
        for (int label = 0; label < 2 * cables; ++label) {
            expected << QString("C-%1").arg(label / 2 + 1, 5, 10, QChar('0'));
        }
        const Settings settings{{"sheet", QTest::currentDataTag()}, {"rack", "A01"}};
        QStringList codes =
            scanned(printed(make("dgx-b200 media=multimode"), "labels-pdf", settings), settings);
        codes.removeAll(QString());
        QCOMPARE(codes, expected);
    }

    void aSheetOfOnesOwnStartsWhereItIsTold() {
        const Design design = make("dgx-b200 media=multimode");
        const Settings own{{"columns", "2"},    {"rows", "3"}, {"width_mm", "80"},
                           {"height_mm", "30"}, {"skip", "3"}, {"rack", "A01"}};
        QCOMPARE(scanned(printed(design, "labels-pdf", own), own),
                 QStringList({"", "", "", "C-00001", "C-00001", ""}));
        VERIFY_CONTAINS(errorOf([&] {
                            printed(design, "labels-pdf", own.with({{"columns", "3"}}));
                        }),
                        "the paper has");
    }

    void aSplitterHasALabelForItsHeadAndEachLeg() {
        const Sheet labels = Sheet::fromText(
            exportedText(make("gb200-nvl72 su=2 networks=all"), "labels-csv", {{"network", "storage"}}),
            "labels");
        std::map<QString, int> counts;
        for (int row = 1; row < labels.rows(); ++row) {
            if (labels.cell(row, 4).contains(u"1:2")) {
                ++counts[labels.cell(row, 2).toString()];
            }
        }
        QVERIFY(!counts.empty());
        QCOMPARE(std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->second,
                 3);
    }
};

QTEST_MAIN(BookTest)
#include "BookTest.moc"
