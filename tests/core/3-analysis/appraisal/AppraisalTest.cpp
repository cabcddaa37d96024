#include "appraisal/Alternative.h"
#include "appraisal/PhaseSummary.h"
#include "appraisal/SideBySide.h"
#include "base/Sheet.h"
#include "edit/PhaseEdits.h"
#include "edit/RoomEdits.h"
#include "support/Printing.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

std::map<QString, int> orderOf(const Design& design, const Settings& settings,
                               std::map<QString, int> sum = {}) {
    const Sheet sheet = Sheet::fromText(exportedText(design, "bom-csv", settings), "parts");
    for (int row = 1; row < sheet.rows(); ++row) {
        sum[sheet.cells(row)[0] + ' ' + sheet.cells(row)[2]] += sheet.cells(row)[4].toInt();
    }
    return sum;
}

QStringList linksOf(const Design& design, const Settings& settings) {
    return exportedText(design, "links-csv", settings).trimmed().split('\n').mid(1);
}

class AppraisalTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:

    void thePhasesAddUpToTheWhole_data() {
        QTest::addColumn<QString>("sizes");
        QTest::addColumn<QString>("cabling");
        QTest::newRow("dgx-b200 su=4 ufm=true networks=all") << "1,2"
                                                             << "direct";
        QTest::newRow("dgx-b300 su=3 networks=all") << "1,1"
                                                    << "structured";
        QTest::newRow("dgx-h100 su=16") << "3,8"
                                        << "structured";
        QTest::newRow("rail-fabric node=dgx-a100 switch=qm9700 nodes=200") << "1,1"
                                                                           << "direct";
    }

    void thePhasesAddUpToTheWhole() {
        QFETCH(const QString, sizes);
        QFETCH(const QString, cabling);
        const Design design = setRoom(dividedIntoPhases(make(QTest::currentDataTag()), sizes),
                                      {{"cabling", cabling}, {"spares", "3"}});
        std::map<QString, int> sum;
        QStringList links;
        for (const char* phase : {"1", "2", "3"}) {
            sum = orderOf(design, {{"phase", phase}}, sum);
            links << linksOf(design, {{"phase", phase}});
        }
        QCOMPARE(sum, orderOf(design, {}));
        // The same ports, cables and labels: growth moves nothing.
        QStringList whole = linksOf(design, {});
        QCOMPARE(whole.size(), design.links.size());
        whole.sort();
        links.sort();
        QVERIFY(links == whole);
    }

    void eachPhaseIsCheckedOnItsOwn() {
        Design design = dividedIntoPhases(make("dgx-b200 su=4"), "2");
        design.prices = {{"qm9700", 100}, {"MMA4Z00-NS", 1}, {"MMA4Z00-NS-FLT", 1}};
        design =
            swapUpperEnds(design, linkAt(design, "su4-node01:OSFP4P1"), linkAt(design, "su4-node01:OSFP4P2"));
        const std::vector<PhaseSummary> phases = summarizePhases(design, {design.mainNetwork()});
        QCOMPARE(phases.front().summary.gpus, 512);
        QCOMPARE(briefTally(phases.front().findings).str(), "nothing open");
        QCOMPARE(briefTally(phases.back().findings).str(), "1 error");
        QCOMPARE(phases.front().loads.throughput, 1);
        // Two SUs alone take 8 spines, and here all 16 stand.
        const HeldForGrowth& held = phases.front().held;
        QCOMPARE(held.ports, 512);
        QCOMPARE(held.racks, 34);
        QCOMPARE(held.surplus->switches, 8);
        QCOMPARE(*held.surplus->price, 800 + held.surplus->transceivers);
    }

    void aPhaseHasItsBookAndWorkOrder() {
        const Design design = dividedIntoPhases(make("dgx-b200 su=2"), "1");
        const QString first = pagesOf(printed(m_folder, design, "pdf", {{"phase", "1"}})).join(' ');
        QVERIFY(first.contains("su1-leaf0") && !first.contains("su2-"));
        const QString work =
            pagesOf(printed(m_folder, design, "pdf", {{"phase", "2"}, {"sections", "work-order"}})).join(' ');
        VERIFY_CONTAINS(work, "What to add in phase 2: 512 links");
        QVERIFY(!work.contains("su1-"));
        VERIFY_CONTAINS(errorOf([&] {
                            exportedText(design, "bom-csv", {{"phase", "3"}});
                        }),
                        "phases are: 1, 2");
        VERIFY_CONTAINS(errorOf([&] { dividedIntoPhases(design, "2,1"); }), "the design has 2");
        // A training job's own `phase` still means its traffic.
        VERIFY_CONTAINS(exportedText(design, "svg", {{"pattern", "training"}, {"phase", "dp"}}), "SU 2");
        QVERIFY(!exportedText(design, "svg", {{"pattern", "training"}, {"phase", "1"}}).contains("SU 2"));
    }

    void anAlternativeKeepsTheCluster_data() {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("fabric");
        QTest::newRow("dgx-b300 su=2 networks=all") << "infiniband"
                                                    << "Q3400, InfiniBand, 2 tiers";
        QTest::newRow("dgx-b300-xdr su=2") << "ethernet"
                                           << "Ethernet, 2 planes";
        QTest::newRow("dgx-b200 su=4 ufm=true") << "ethernet"
                                                << "SN5600";
        QTest::newRow("gb200-nvl72 su=4") << "arista-7060x6-64pe"
                                          << "7060X6-64PE, Ethernet";
        QTest::newRow("rail-fabric node=amd-mi300x switch=dell-z9864f-on nodes=150 oversubscription=2")
            << "sn5600"
            << "SN5600";
    }

    void anAlternativeKeepsTheCluster() {
        QFETCH(const QString, choice);
        QFETCH(const QString, fabric);
        const Design design =
            issueRevision(dividedIntoPhases(make(QTest::currentDataTag()), "1"), {"A", "2026-01-01", {}});
        const Design other = alternativeOf(design, choice, Catalog::builtIn());
        const ComparedDesign contender = comparedDesignOf(other, {});
        VERIFY_CONTAINS(contender.fabric.str(), fabric);
        QCOMPARE(contender.metrics.gpus, summarize(FabricIndex(design)).gpus);
        QCOMPARE(rulesOf(other), "");
        QVERIFY(other.revisions.empty() &&
                countsOf(other).oversubscription <= countsOf(design).oversubscription + 0.01);
        QCOMPARE(summarizePhases(other, {}).size(), 2U);
    }

    void anImpossibleAlternativeSaysWhy() {
        const Design design = make("rail-fabric node=amd-mi300x switch=dell-z9864f-on nodes=16");
        VERIFY_CONTAINS(errorOf([&] { alternativeOf(design, "infiniband", Catalog::builtIn()); }),
                        "The NICs of MI300X node run only Ethernet.");
        VERIFY_CONTAINS(errorOf([&] { alternativeOf(design, "qm9700", Catalog::builtIn()); }),
                        "cannot be built on QM9700");
    }

    void partialCostsAreNotCompared() {
        Design design = make("dgx-b200 su=2");
        design.prices = {{"qm9700", 100}};
        const std::vector contenders{
            comparedDesignOf(design, {}),
            comparedDesignOf(alternativeOf(design, "sn5600", Catalog::builtIn()), {})};
        QCOMPARE(sideBySide(contenders)[8], (QStringList{"Cost", "2,400 or more", "no prices"}));
        design.prices["sn5600"] = 1;
        const QString remarks =
            Text::join(remarksOn({comparedDesignOf(design, {}),
                                  comparedDesignOf(alternativeOf(design, "sn5600", Catalog::builtIn()), {})}))
                .str();
        VERIFY_CONTAINS(remarks, "change in price is not known");
        QVERIFY(!remarks.contains(" in price."));
    }
};

} // namespace

QTEST_MAIN(AppraisalTest)
#include "AppraisalTest.moc"
