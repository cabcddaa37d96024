#include "edit/RoomEdits.h"
#include "support/Printing.h"
#include "support/Support.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

using namespace espalier;
using namespace espalier::test;

class BookTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString section(const Design& design, const QString& id, const Settings& settings = {}) {
        return pagesOf(printed(m_folder, design, "pdf", settings.with({{"sections", id}}))).join('\n');
    }

private slots:

    void thePodsBookIsShortAndItsCoverHasNoPrice() {
        const Design design = setPrice(make("dgx-b200 su=4 ufm=true"), "qm9700", 1000);
        const QStringList pages = pagesOf(printed(m_folder, design, "pdf"));
        QVERIFY(pages.size() <= 130);
        QVERIFY(!pages.front().contains("48,000") && pages.join(' ').contains("48,000.00"));
        VERIFY_CONTAINS(pages[1], "Order of work");
        VERIFY_CONTAINS(pages[1], "A twin cable");
    }

    void aSwitchSheetHasItsModulesAndFreeCages() {
        const QString sheet = pagesOf(printed(m_folder, make("dgx-b200 nodes=20 media=multimode"), "pdf",
                                              {{"sections", "switches"}}))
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

    void theBookHasEveryLinkOnItsSheetsAndOnceInTheSchedule() {
        const Design design = make("dgx-b200 ufm=true networks=all");
        const QString path =
            printed(m_folder, design, "pdf", {{"sections", "cover,contents,switches,schedule,parts"}});
        std::map<QString, QStringList> sheetsOf;
        std::map<QString, QStringList> rowsOf;
        const QRegularExpression label("(?<!leg of |with )[CSMO]-\\d{5}");
        const QStringList laidOut = pagesOf(path);
        const QStringList raw = runProgram("pdftotext", {"-raw", path, "-"}).out.split('\f');
        for (int page = 0; page < laidOut.size(); ++page) {
            const bool schedule = laidOut[page].contains("Cable schedule");
            for (const QString& line : (schedule ? laidOut : raw)[page].split('\n')) {
                for (const QRegularExpressionMatch& match : label.globalMatch(line)) {
                    if (schedule) {
                        rowsOf[match.captured()] << line.simplified();
                    } else {
                        sheetsOf[match.captured()] << raw[page].section('\n', 0, 0);
                    }
                }
            }
        }
        for (const Link& link : design.links) {
            QStringList switches;
            QString row = design.labelOf(link);
            for (const LinkEnd& end : {link.a, link.b}) {
                const Device& device = design.devices[end.device];
                if (device.isSwitch()) {
                    switches << device.name;
                }
                row += ' ' + device.name + ' ' + design.portName(end) + ' ' + design.rackName(device) +
                       (device.rackU > 0 ? " U" + QString::number(device.rackU) : "");
            }
            QStringList& sheets = sheetsOf[design.labelOf(link)];
            sheets.sort();
            switches.sort();
            QCOMPARE(sheets, switches);
            QCOMPARE(rowsOf[design.labelOf(link)].size(), 1);
            VERIFY_CONTAINS(rowsOf[design.labelOf(link)].front(), row);
        }
        VERIFY_CONTAINS(laidOut.front(), "Checked: 0 errors");
        const int parts =
            QRegularExpression("Parts list +(\\d+)").match(laidOut.join(' ')).captured(1).toInt();
        VERIFY_CONTAINS(laidOut.value(parts - 1), "Network power with optics");
        VERIFY_CONTAINS(runProgram("pdftohtml", {"-xml", "-stdout", "-l", "1", path}).out,
                        QString("<item page=\"%1\">Parts list</item>").arg(parts));
        QCOMPARE(runProgram("pdfimages", {"-list", path}).out.count('\n'),
                 2); // Only its heading: all is vector.
    }

    void aDesignWithErrorsPrintsThem() {
        const QString text =
            pagesOf(printed(m_folder, drop(make("dgx-b200"), "rack:dgx-b200", 1, "SU 1"), "pdf")).join(' ');
        VERIFY_CONTAINS(text.left(3000), "This design has errors");
        VERIFY_CONTAINS(text, "port-budget");
        VERIFY_CONTAINS(text, "UNASSIGNED");
        VERIFY_CONTAINS(text, "1 error, 0 warnings");
    }
};

QTEST_MAIN(BookTest)
#include "BookTest.moc"
