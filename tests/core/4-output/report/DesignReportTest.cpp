#include "edit/HallEdits.h"
#include "edit/PhaseEdits.h"
#include "edit/RoomEdits.h"
#include "support/Printing.h"
#include "support/Support.h"
#include "traffic/Harm.h"
#include "traffic/Scenario.h"
#include "traffic/Traffic.h"

#include <QImage>

using namespace espalier;
using namespace espalier::test;

class DesignReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:

    void theReportHasFourToEightPages_data() {
        QTest::addColumn<int>("unused");
        for (const char* design : {"dgx-b200 nodes=1", "gb300-nvl72 su=3 networks=all", "fat-tree ports=8",
                                   "nvl72", "rail-fabric node=intel-gaudi3 switch=dell-z9864f-on nodes=33"}) {
            QTest::newRow(design) << 0;
        }
    }

    void theReportHasFourToEightPages() {
        const QStringList pages = pagesOf(printed(m_folder, make(QTest::currentDataTag()), "report-pdf"));
        QVERIFY2(pages.size() >= 4 && pages.size() <= 8, qPrintable(QString::number(pages.size())));
        VERIFY_CONTAINS(pages.join(' '), "Assumptions");
    }

    void theReportTellsTheWholeJob() {
        Design design = dividedIntoPhases(make("dgx-b300 su=4 networks=all"), "2");
        design =
            arrangeRoom(setRoom(design, {{"rows", "6"}, {"positions", "30"}, {"cabling", "structured"}}));
        design.prices = {{"sn5600", 1000}, {"Kettle", 5}};
        for (int node = 1; node <= 40; ++node) {
            const QString name = QString("su3-node%1:").arg(node, 2, 10, QChar('0'));
            design =
                swapUpperEnds(design, linkAt(design, name + "OSFP1P1"), linkAt(design, name + "OSFP2P1"));
        }
        QImage logo(40, 20, QImage::Format_RGB32);
        logo.fill(0x224488);
        QVERIFY(logo.save(m_folder.filePath("logo.png")));
        const QStringList pages = pagesOf(printed(m_folder, design, "report-pdf",
                                                  {{"customer", "<b>R&D %1</b>"},
                                                   {"author", "Network team"},
                                                   {"logo", m_folder.filePath("logo.png")},
                                                   {"alternatives", "infiniband"}}));
        QVERIFY(pages.size() <= 8);
        for (const char* part : {"<b>R&D %1</b>", "Network team", "2,048", "cannot be built as it stands",
                                 "Cost of the priced parts"}) {
            VERIFY_CONTAINS(pages.front().simplified(), part);
        }
        const QString text = pages.join(' ').simplified();
        for (const char* part :
             {"Networks and tiers", "The floor", "The worst failures", "A whole plane", "Phase 1 holds",
              "Parts and cost", "on Q3400", "The cost is partial", "(reported)"}) {
            VERIFY_CONTAINS(text, part);
        }
        QVERIFY(!text.contains("Kettle"));
        writeFile(m_folder.filePath("broken.png"), "no picture");
        VERIFY_CONTAINS(
            errorOf([&] {
                printed(m_folder, design, "report-pdf", {{"logo", m_folder.filePath("broken.png")}});
            }),
            "broken.png cannot be read");
    }

    /// With more uplinks than hosts, no single spine matters, but the rack that holds them all does.
    void theRackThatCutsGpusOffIsListedToo() {
        VERIFY_CONTAINS(
            pagesOf(printed(m_folder, make("dgx-b300 su=4"), "report-pdf")).join(' ').simplified(),
            "512 GPUs cut off");
    }

    void theWorstRackIsNotTheSumOfItsSwitches() {
        const Design design = make("rail-fabric node=amd-mi355x switch=dell-z9864f-on nodes=77");
        const FabricIndex index(design);
        double least = 1;
        for (const Rack& rack : design.racks) {
            TrafficRequest request;
            request.failures.addRack(design, rack.id);
            least = std::min(least, computeLoads(index, request).harm->shareOfHealthy);
        }
        VERIFY_CONTAINS(pagesOf(printed(m_folder, design, "report-pdf")).front().simplified(),
                        "losing the worst leaves " + describeShare(least).str());
    }
};

QTEST_MAIN(DesignReportTest)
#include "DesignReportTest.moc"
