#include "insight/Sweeps.h"

#include "base/Numbers.h"
#include "core/3-analysis/traffic/Requests.h"
#include "insight/AlikeSwitches.h"
#include "support/Support.h"

#include <cmath>

using namespace espalier;
using namespace espalier::test;

class SweepsTest : public QObject {
    Q_OBJECT

private slots:

    void theFastSweepEqualsFailingEachSwitch_data() {
        QTest::addColumn<QString>("fabric");
        for (const char* fabric :
             {"dgx-b200 nodes=70", "fat-tree ports=8 tiers=3", "fat-tree ports=8 tiers=3 hosts=90",
              "dgx-b300 su=2", "gb200-nvl72 su=2"}) {
            QTest::newRow(fabric) << fabric;
        }
    }

    void theFastSweepEqualsFailingEachSwitch() {
        QFETCH(const QString, fabric);
        const FabricIndex index(make(fabric));
        for (const double share : {0.0, 0.003}) {
            TrafficRequest request{.routing = "adaptive"};
            request.failures = randomLinkFailures(index, request, share, 1, 0);
            for (const SwitchLoss& loss : sweepSwitches(index, request)) {
                TrafficRequest one = request;
                one.failures.devices.insert(loss.device);
                const Loads loads = computeLoads(index, one);
                QVERIFY2(std::abs(harmIn(loads).shareOfHealthy - loss.shareOfHealthy) < 1e-4,
                         qPrintable(fabric));
                QCOMPARE(loads.unreachablePairs, loss.unreachablePairs);
            }
        }
    }

    void aFatTreeHasThreeKindsOfSwitch() {
        const FabricIndex tree(make("fat-tree ports=8 tiers=3"));
        QCOMPARE(alikeSwitches(Scenario(tree, {})).size(), 3);
    }

    void aJobsSweepGoesByItsSpeed() {
        const FabricIndex index(make("dgx-b300 su=2"));
        const TrafficRequest job{
            .pattern = "training", .routing = "adaptive", .settings = {{"model", "moe"}}};
        const SwitchLoss worst = byHarm(sweepSwitches(index, job)).front();
        QVERIFY(index.device(worst.device).tier == leafTier && worst.shareOfHealthy < 0.75);
    }

    void eachSwitchFailsInTurn() {
        const FabricIndex index(make("dgx-b200 su=4"));
        const std::vector<SwitchLoss> losses = sweepSwitches(index, {});
        QCOMPARE(countOf(losses), 48);
        QCOMPARE(losses.front().cutOff, 32);
        QCOMPARE(losses.back().cutOff, 0);
        QVERIFY(std::abs(losses.back().throughputLost - (1 - 1016.0 * 15 / (985 * 16))) < 1e-8);
    }

    void moreAndMoreLinksFail() {
        const FabricIndex index(make("dgx-b200 su=4"));
        const std::vector<FailurePoint> curve = sweepLinks(index, {}, 1, 3);
        QCOMPARE(curve.front().mean, 1.0);
        QVERIFY(curve.back().mean < 0.5);
        QCOMPARE(sweepLinks(index, {}, 1, 3).back().mean, curve.back().mean);
    }
};

QTEST_GUILESS_MAIN(SweepsTest)
#include "SweepsTest.moc"
