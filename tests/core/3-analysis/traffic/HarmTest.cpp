#include "Requests.h"
#include "base/Numbers.h"
#include "support/Support.h"
#include "traffic/routing/ShortestPathDag.h"

using namespace espalier;
using namespace espalier::test;

namespace {

Loads without(const Design& design, const QStringList& names, const QString& routing = "adaptive") {
    return computeLoads(FabricIndex(design), failing(design, names, routing));
}

/// Whether some shortest path between leaves is longer than it was.
bool hasDetours(const FabricIndex& index, const Failures& failures) {
    const SwitchGraph healthy(index, index.design().mainNetwork(), {});
    const SwitchGraph graph(index, index.design().mainNetwork(), failures);
    ShortestPathDag before(healthy);
    ShortestPathDag now(graph);
    for (Vertex target(0); target.value() < graph.vertices(); target = Vertex(target.value() + 1)) {
        before.aimAt(target);
        now.aimAt(target);
        for (const Vertex source : now.order()) {
            const bool areLeaves = graph.tierOf(source) == leafTier && graph.tierOf(target) == leafTier;
            if (areLeaves && now.distance(source) > before.distance(source)) {
                return true;
            }
        }
    }
    return false;
}

QString firstSwitch(const Design& design, Tier tier) {
    return std::ranges::find(design.devices, tier, &Device::tier)->name;
}

} // namespace

class HarmTest : public QObject {
    Q_OBJECT

private slots:

    void oneFailedUplinkCostsLittle() {
        const Design design = make("dgx-b200 su=4");
        const Loads one = without(design, {"C-01369"});
        QVERIFY(one.throughput > 0.99);
        QVERIFY(harmIn(one).shareOfHealthy > 0.999 && harmIn(one).affected.empty());
        for (const char* routing : {"adaptive", "spray"}) {
            QVERIFY(harmIn(without(design, {"C-01369", "C-01370"}, routing)).shareOfHealthy <
                    harmIn(without(design, {"C-01369"}, routing)).shareOfHealthy + 0.002);
        }
    }

    void aDeadLeafCutsOffItsGpus() {
        const Design design = make("dgx-b200 su=4");
        const Loads loads = without(design, {"su2-leaf3"});
        QVERIFY(isAbout(harmIn(loads).shareOfHealthy, 31.0 / 32 * 31 / 32));
        QCOMPARE(headline(loads).str(), "93.8 % of healthy: 32 GPUs cut off, 992 GPUs slowed by 3 %");
        const std::vector<HarmGroup> units = groupHarm(design, harmIn(loads));
        QCOMPARE(units.front().name.str(), "SU 2");
        QCOMPARE(describe(units.front(), harmIn(loads)).str(), "32 GPUs cut off, 224 slowed less");
        QCOMPARE(units.front().parts.front().parts.front().parts.front().name.str(), "GPU 3");
    }

    void aPlaneAndItsLeafCostTheirShare_data() {
        QTest::addColumn<QString>("routing");
        for (const char* routing : {"adaptive", "spray"}) {
            QTest::newRow(routing) << routing;
        }
    }

    void aPlaneAndItsLeafCostTheirShare() {
        QFETCH(const QString, routing);
        const Design twoPlanes = make("dgx-b300 su=1");
        QVERIFY(isAbout(harmIn(without(twoPlanes, {"plane:1"}, routing)).shareOfHealthy, 0.5));
        // An eighth of the GPUs have half their rate, and so have all pairs with one of them.
        QVERIFY(
            isAbout(harmIn(without(twoPlanes, {firstSwitch(twoPlanes, leafTier)}, routing)).shareOfHealthy,
                    49.0 / 64 + 15.0 / 128));
    }

    void aPlaneOfALeanFabricCostsHalf_data() {
        QTest::addColumn<QString>("lean");
        for (const char* lean :
             {"dgx-b300 su=2 oversubscription=2", "dgx-b300 su=4 pod_su=2 spine_oversubscription=3"}) {
            QTest::newRow(lean) << lean;
        }
    }

    void aPlaneOfALeanFabricCostsHalf() {
        QFETCH(const QString, lean);
        QVERIFY(std::abs(harmIn(without(make(lean), {"plane:1"})).shareOfHealthy - 0.5) < 0.01);
    }

    void aScaleUpSwitchCostsItsShare() {
        const Design inside = make("nvl72");
        QVERIFY(isAbout(harmIn(without(inside, {firstSwitch(inside, leafTier)})).shareOfHealthy, 17.0 / 18));
    }

    void aFailedTrayShrinksItsDomain() {
        const Design racks = make("gb200-nvl72");
        const Harm harm = harmIn(without(racks, {firstSwitch(racks, hostTier)}));
        VERIFY_CONTAINS(Text::join(harm.domains).str(), "keeps 68 of its 72 GPUs");
    }

    void aWeakPlaneDoesNotHoldBackTheOther() {
        const Design design = make("dgx-b300 su=4");
        TrafficRequest request;
        int spines = 0;
        for (const Device& device : design.devices) {
            if (device.tier == spineTier && device.plane == Plane(0) && spines++ % 2 == 0) {
                request.failures.devices.insert(device.id);
            }
        }
        const FabricIndex index(design);
        QVERIFY(computeLoads(index, request).throughput < 0.53);
        request.routing = "adaptive";
        QVERIFY(computeLoads(index, request).throughput > 0.74);
    }

    /// Traffic that detours through other leaves can take more from them than it delivers, and the estimate
    /// is rougher once half of a fabric is lost.
    void furtherFailuresNeverHelp() {
        QRandomGenerator random(15);
        for (const char* fabric :
             {"fat-tree ports=8", "fat-tree ports=4 tiers=3", "fat-tree ports=8 oversubscription=3",
              "rail-fabric switch=generic-8 nodes=7 rails_per_leaf=2",
              "rail-fabric node=hgx-b300 switch=generic-8 planes=2 nodes=4",
              "rail-fabric switch=generic-8 nodes=8 rails_per_leaf=2 shape=dragonfly-plus"}) {
            const FabricIndex index(make(fabric));
            const std::vector<DeviceId>& switches = index.switches(index.design().mainNetwork());
            for (int trial = 0; trial < std::max(8, qEnvironmentVariableIntValue("ESPALIER_TRIALS"));
                 ++trial) {
                TrafficRequest request{.pattern = trial % 3 == 2 ? "rail-all-to-all" : "all-to-all",
                                       .routing = "adaptive"};
                for (double before = 1; before > 0.3 && request.failures.links.size() < 30;) {
                    const double allowed = hasDetours(index, request.failures) || before < 0.5 ? 0.05 : 0.02;
                    if (random.bounded(6) == 0) {
                        request.failures.devices.insert(switches[random.bounded(countOf(switches))]);
                    } else {
                        request.failures.links.emplace(random.bounded(index.design().links.idLimit()));
                    }
                    const double share = harmIn(computeLoads(index, request)).shareOfHealthy;
                    QVERIFY2(share < before + allowed, qPrintable(QString("%1, trial %2: %3 after %4")
                                                                      .arg(fabric)
                                                                      .arg(trial)
                                                                      .arg(share)
                                                                      .arg(before)));
                    before = share;
                }
            }
        }
    }

    void aNetworkThatMeetsItsTargetIsNotStrained() {
        const Loads planned = without(make("dgx-b200 nodes=168 oversubscription=2"), {});
        QVERIFY(planned.maxUtilization > 1.5 && planned.maxStrain <= 1 + tolerance);
        VERIFY_CONTAINS(headline(planned).str(), "within the design's target");
        const Loads cut = without(drop(make("dgx-b200 nodes=168 oversubscription=2"), "rack:dgx-b200"), {});
        QVERIFY(cut.unreachablePairs > 0 && !headline(cut).str().contains("within the design's target"));
    }
};

QTEST_GUILESS_MAIN(HarmTest)
#include "HarmTest.moc"
