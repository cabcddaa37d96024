#include "insight/Insight.h"

#include "core/3-analysis/traffic/Requests.h"
#include "support/Support.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Insight insight(const char* blueprint) {
    const FabricIndex index(make(blueprint));
    return insightOf(Scenario(index, {}));
}

Iteration iteration(const char* blueprint, const QString& settings) {
    const FabricIndex index(make(blueprint));
    return iterationOf(Scenario(index, request("training spray " + settings)), {});
}

} // namespace

class InsightTest : public QObject {
    Q_OBJECT

private slots:

    void bisectionHopsAndPaths() {
        const Insight tree = insight("fat-tree ports=8 tiers=3");
        QCOMPARE(tree.bisection.bandwidth, Gbps(64 * 400));
        QCOMPARE(tree.hops.shares.at(1), 3.0 / 127);
        QCOMPARE(tree.hops.shares.at(5), 112.0 / 127);
        QCOMPARE(tree.hops.fewestPaths, 4.0);
        QCOMPARE(tree.hops.mostPaths, 16.0);
    }

    void oversubscriptionHalvesTheBisection() {
        QCOMPARE(insight("fat-tree ports=12 oversubscription=2").bisection.share, 0.5);
    }

    void railsAloneHaveNoBisection() {
        QCOMPARE(insight("rail-fabric nodes=64 rail_only=true").bisection.share, 0.0);
    }

    void theBottleneckIsNamed() {
        VERIFY_CONTAINS(insight("fat-tree ports=12 oversubscription=2").bottlenecks.front().sentence.str(),
                        "48 leaf-to-spine links");
    }

    void aPhaseTakesItsVolumeOverItsRate() {
        // 14 GB over 8 GPUs of one node at 450 GB/s, and over 8 hosts at 50.
        QCOMPARE(*iteration("dgx-h100", "model=7b dp=8").phases.front().seconds, 1.75 * 14 / 450);
        QCOMPARE(*iteration("fat-tree ports=4", "model=7b").phases.front().seconds, 0.49);
    }

    void trainingFollowsTheVolumes() {
        const Iteration gpt = iteration("dgx-b200 su=4", "model=gpt-3");
        QCOMPARE(gpt.job.degree(Parallelism::Data), 16);
        QCOMPARE(gpt.phases.front().fabricBytes, 0.0);
        QCOMPARE(gpt.phases.front().scaleUpBytes, 4.0 * 12 * 96 * (2.0 * 2048 * 12288) * 1.75);
        QVERIFY(iteration("dgx-b200 su=4", "tp=16").phases.front().fabricBytes > 0);
        QCOMPARE(iteration("gb200-nvl72", "model=moe pp=4").phases.front().fabricBytes, 0.0);
    }

    void aScatteredJobIsSlowerOnALeanFabric() {
        const Design lean = make("rail-fabric nodes=192 oversubscription=3");
        QVERIFY(loadsOf(lean, "training spray phase=dp placement=scattered").throughput <
                loadsOf(lean, "training spray phase=dp").throughput);
    }

    void aJobLargerThanTheClusterIsRefused() {
        VERIFY_CONTAINS(errorOf([] { iteration("dgx-h100", "tp=8 pp=8 dp=8"); }),
                        "= 512 GPUs, and there are 256");
    }
};

QTEST_GUILESS_MAIN(InsightTest)
#include "InsightTest.moc"
