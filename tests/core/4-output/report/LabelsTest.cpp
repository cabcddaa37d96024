#include "base/Sheet.h"
#include "report/LabelSheets.h"
#include "support/Printing.h"
#include "support/Support.h"

#include <QImage>

using namespace espalier;
using namespace espalier::test;

class LabelsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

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

    void labelsNameBothEnds() {
        const QString text =
            runProgram("pdftotext",
                       {"-raw", printed(m_folder, make("dgx-b200"), "labels-pdf", {{"rack", "A01"}}), "-"})
                .out;
        QCOMPARE(text.count("Here: "), 32);
        VERIFY_CONTAINS(text, "C-00001\nMMF 10 m · B-001\nHere: A01 U1 · OSFP4P2\nsu1-node01\nFar end: N01 "
                              "U48 · 1/1/1\nsu1-leaf0");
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
            scanned(printed(m_folder, make("dgx-b200 media=multimode"), "labels-pdf", settings), settings);
        codes.removeAll(QString());
        QCOMPARE(codes, expected);
    }

    void aSheetOfOnesOwnStartsWhereItIsTold() {
        const Design design = make("dgx-b200 media=multimode");
        const Settings own{{"columns", "2"},    {"rows", "3"}, {"width_mm", "80"},
                           {"height_mm", "30"}, {"skip", "3"}, {"rack", "A01"}};
        QCOMPARE(scanned(printed(m_folder, design, "labels-pdf", own), own),
                 QStringList({"", "", "", "C-00001", "C-00001", ""}));
        VERIFY_CONTAINS(errorOf([&] {
                            printed(m_folder, design, "labels-pdf", own.with({{"columns", "3"}}));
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

QTEST_MAIN(LabelsTest)
#include "LabelsTest.moc"
