#include "blueprint/Recipe.h"
#include "model/FabricSettings.h"
#include "support/Support.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/Refusals.h"

using namespace espalier;
using namespace espalier::test;

namespace {

/// Leaves of 32 uplinks, eight to an SU, under switches of 64 ports.
FabricNeeds needsFor(int leaves, const QString& settings) {
    const FabricSpec spec =
        changed({}, Settings::parse(settings.split(' ', Qt::SkipEmptyParts)), Catalog::builtIn());
    const UpperPorts ports =
        upperPortsFor(spec, Catalog::builtIn().find("qm9700"), Protocol::InfiniBand, Gbps(400));
    return needsOf(spec, ports, std::max(1, leaves / 8), 8, leaves, 32);
}

Recipe recipeOf(const QString& settings) {
    return recipeFor(blueprintNamed("rail-fabric"), Settings::parse(settings.split(' ')), Catalog::builtIn());
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:

    void aSwitchCountsGigabitsAndNotPorts() {
        const auto ports =
            SwitchPorts::of(Catalog::builtIn().find("sn5600"), Protocol::Ethernet, Gbps(400), Gbps(800), 0);
        QCOMPARE(ports->split(1).down, 64);
        QCOMPARE(ports->split(1).up, 32);
        QCOMPARE(ports->mostDown(16), 96);
        QCOMPARE(ports->ratioOf({96, 16}), 3.0);
        QVERIFY(!SwitchPorts::of(Catalog::builtIn().find("qm9700"), Protocol::InfiniBand, Gbps(400),
                                 Gbps(800), 0));
    }

    void upperTiers_data() {
        QTest::addColumn<int>("leaves");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QList<int>>("switches"); // Of each tier above the leaves.
        QTest::newRow("one leaf") << 1 << "" << QList<int>{};
        QTest::newRow("a divisor of the uplinks") << 24 << "" << QList<int>{16};
        QTest::newRow("full spines") << 64 << "" << QList<int>{32};
        QTest::newRow("cores") << 128 << "" << QList<int>{128, 64};
        QTest::newRow("stated spines") << 8 << "spines=16" << QList<int>{16};
        QTest::newRow("larger spines") << 128 << "spine=generic-256" << QList<int>{16};
        QTest::newRow("pods of two SUs") << 32 << "pod_su=2" << QList<int>{32, 16};
        QTest::newRow("a dragonfly") << 48 << "shape=dragonfly-plus pod_su=2" << QList<int>{48};
    }

    void upperTiers() {
        QFETCH(const int, leaves);
        QFETCH(const QString, settings);
        QFETCH(const QList<int>, switches);
        const std::optional<FabricPlan> plan = planFabric(needsFor(leaves, settings));
        QVERIFY(plan);
        QList<int> planned;
        for (const Stage& stage : plan->stages) {
            planned << stage.switches();
        }
        QCOMPARE(planned, switches);
    }

    void theNearestSpinesNeedNotDivideTheUplinks() {
        VERIFY_CONTAINS(whyIntentFails(needsFor(24, "spines=4")).str(),
                        "The nearest that works is spines=12.");
    }

    void tooFewSpinesAreRefusedWithTheArithmetic() {
        const FabricNeeds needs = needsFor(32, "spines=12");
        QVERIFY(!planFabric(needs));
        VERIFY_CONTAINS(whyIntentFails(needs).str(), "32 leaves × 32 uplinks need 1,024 spine ports; 12 "
                                                     "spines have 768. The nearest that works is spines=16.");
        QCOMPARE(planFabric(needsFor(32, "spines=12 insist=true"))->switches(), 12);
    }

    void twoToOneTakesFewerSwitchesInEvenUnits() {
        const Recipe recipe = recipeOf("node=dgx-h200 switch=sn5600 nodes=96 oversubscription=2");
        QCOMPARE(countsOf(recipe).switches(), 19);
        QCOMPARE(nodesOfUnits(recipe), (std::vector{48, 48}));
    }

    /// The fullest leaf would have 62 uplinks, which only 31 spines divide.
    void peerLinksDoNotMultiplyTheSpines() {
        QCOMPARE(countsOf(recipeOf("node=hgx-b300 switch=sn5600 nodes=40 homes=2 peer_links=4")).spines, 5);
    }

    void aLooserRatioNeverTakesMoreSwitches_data() {
        QTest::addColumn<int>("unused");
        for (const char* hardware :
             {"node=dgx-h200 switch=sn5600", "node=dgx-h100 switch=qm9700", "node=dgx-b300 switch=q3400",
              "node=gb200-nvl72 switch=qm9700", "node=hgx-b300 switch=dell-z9864f-on uplink_gbps=800"}) {
            QTest::newRow(hardware) << 0;
        }
    }

    void aLooserRatioNeverTakesMoreSwitches() {
        QRandomGenerator random(14);
        for (int trial = 0; trial < 25; ++trial) {
            const QString size =
                QString("%1 nodes=%2").arg(QTest::currentDataTag()).arg(random.bounded(1, 700));
            qint64 tighter = std::numeric_limits<qint64>::max();
            for (const char* ratio : {"1", "1.5", "2", "3", "4", "7"}) {
                const qint64 switches = countsOf(recipeOf(size + " oversubscription=" + ratio)).switches();
                QVERIFY2(switches <= tighter, qPrintable(size + " at " + ratio));
                tighter = switches;
            }
        }
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "PlanTest.moc"
