#include "base/Numbers.h"
#include "insight/Bottlenecks.h"
#include "insight/FairRates.h"
#include "insight/Insight.h"
#include "insight/Sweeps.h"
#include "support/Support.h"
#include "traffic/routing/Router.h"

#include <cmath>
#include <ranges>

using namespace espalier;
using namespace espalier::test;

namespace {

TrafficRequest request(const QString& words) {
    const QStringList list = words.split(' ');
    return {{}, list[0], list[1], Settings::parse(list.mid(2)), {}};
}

Loads loadsOf(const Design& design, const QString& words) {
    return computeLoads(FabricIndex(design), request(words));
}

Design damaged(const QString& blueprint, int cuts, QRandomGenerator& random) {
    Design design = make(blueprint);
    while (cuts-- > 0) {
        design = removeLinks(design, {LinkId(random.bounded(design.links.idLimit()))});
    }
    const Device& last = design.devices[DeviceId(design.devices.idLimit() - 1)];
    return setMode(design, {last.id}, {last.equipment->mode().ports, Gbps(100)});
}

const QStringList fabrics{"fat-tree ports=4 tiers=3", "fat-tree ports=8 oversubscription=3",
                          "rail-fabric switch=generic-8 nodes=7 rails_per_leaf=2",
                          "rail-fabric node=dgx-b300 switch=sn5600 nodes=9 rails_per_leaf=8",
                          "rail-fabric switch=generic-8 nodes=6 rail_only=true"};

/// The same traffic with every pair written out.
OfferedTraffic pairByPair(const Scenario& scenario) {
    OfferedTraffic pairs{.flows = scenario.offer.flows};
    for (const std::vector<int>& team : teamsOf(scenario.offer)) {
        for (const int source : team) {
            for (const int target : team) {
                pairs.flows.push_back({source, target, scenario.offer.members[source].toEach});
            }
        }
    }
    return pairs;
}

class RoutingTest : public QObject {
    Q_OBJECT
private slots:

    void trafficIsConservedAndFastPathsAgreeWithTracingEachPair() {
        QRandomGenerator random(5);
        const QStringList offers{"all-to-all", "rail-all-to-all", "permutation", "incast", "training"};
        for (int trial = 0; trial < 100; ++trial) {
            const Design design = damaged(fabrics[trial % 5], trial % 7, random);
            const FabricIndex index(design);
            const QString& pattern = offers[trial / 5 % 5];
            Scenario scenario(index, request(pattern + ' ' + routings()[trial / 25].id +
                                             (pattern == u"training" ? " model=moe ep=16 pp=1" : "")));
            const Loads loads = espalier::loadsOf(scenario);
            const Lane hot =
                laneOf(std::next(design.links.begin(), random.bounded(design.links.size()))->id, Side::A);
            double explained = 0;
            for (const Filler& filler : whatFills(scenario, hot)) {
                explained += filler.rate.value();
            }
            QVERIFY(std::abs(explained / capacityOf(design, linkOf(hot)) -
                             std::max(0.0F, loads.links[linkOf(hot)].up)) < 1e-4);

            scenario.replaceOffer(pairByPair(scenario));
            QCOMPARE(loads.unreachablePairs, scenario.demand.unreachablePairs);
            const auto router = routerFor(scenario);
            std::map<Lane, double> traced;
            for (const Leg& leg : scenario.demand.legs) {
                router->trace(leg, [&](Lane lane, double share) { traced[lane] += leg.gbps * share; });
                traced[laneOf(scenario.endpoints.accessLinks[leg.from].link, Side::A)] += leg.gbps;
                traced[laneOf(scenario.endpoints.accessLinks[leg.to].link, Side::B)] += leg.gbps;
            }
            std::map<DeviceId, double> balance;
            for (const Link& link : design.links) {
                const double capacity = capacityOf(design, link.id);
                const LinkLoad& load = loads.links[link.id];
                for (const Side side : {Side::A, Side::B}) {
                    QVERIFY2(std::abs(load.from(side) - traced[laneOf(link.id, side)] / capacity) < 1e-4,
                             qPrintable(QString::number(trial)));
                }
                balance[link.a.device] += (load.down - load.up) * capacity;
                balance[link.b.device] += (load.up - load.down) * capacity;
            }
            for (const DeviceId id : index.switches(design.mainNetwork())) {
                QVERIFY(std::abs(balance[id]) < 0.01);
            }
        }
    }

    void ecmpCollidesAsBallsInBins() {
        // Each leaf throws 32 flows into 32 uplinks, which leaves (31/32)³² of them empty.
        const Design design = make("fat-tree ports=64");
        double empty = 0;
        double alone = 0;
        constexpr int seeds = 10;
        for (int seed = 0; seed < seeds; ++seed) {
            const Loads loads = loadsOf(design, "shift ecmp by=32 seed=" + QString::number(seed));
            for (const Link& link : design.links) {
                empty += tierOf(design, link) == LinkTier::LeafSpine && loads.links[link.id].up == 0 ? 1 : 0;
                alone += tierOf(design, link) == LinkTier::LeafSpine && loads.links[link.id].up == 1 ? 1 : 0;
            }
        }
        QVERIFY(std::abs(empty / (seeds * 2048) - std::pow(31.0 / 32, 32)) < 0.01);
        QVERIFY(std::abs(alone / (seeds * 2048) - std::pow(31.0 / 32, 31)) < 0.01);
        QCOMPARE(loadsOf(design, "shift ecmp by=32 seed=3").maxUtilization,
                 loadsOf(design, "shift ecmp by=32 seed=3").maxUtilization);
        QVERIFY(loadsOf(design, "shift ecmp by=32 flows_per_pair=64").maxUtilization < 1.6);
    }

    void aSampleScattersAsAllTheFlowsWould() {
        const Design design = make("fat-tree ports=64");
        const Loads loads = loadsOf(design, "all-to-all ecmp");
        VERIFY_CONTAINS(loads.notes.front().str(), "sampled");
        const double mean = 2016.0 / 2047;
        double squares = 0;
        for (const Link& link : design.links) {
            squares +=
                tierOf(design, link) == LinkTier::LeafSpine ? std::pow(loads.links[link.id].up - mean, 2) : 0;
        }
        const double binomial = std::sqrt(32 * 2016 * (1.0 / 32) * (31.0 / 32)) / 2047;
        QVERIFY(std::abs(std::sqrt(squares / 2048) / binomial - 1) < 0.1);
    }

    void dmodkLeavesEveryShiftFreeInThreeTiers() {
        for (const char* blueprint : {"fat-tree ports=8 tiers=3", "fat-tree ports=16 hosts=64"}) {
            const Design design = make(blueprint);
            for (int by = 1; by < 64; ++by) {
                QCOMPARE(loadsOf(design, "shift dmodk by=" + QString::number(by)).maxUtilization, 1.0);
            }
        }
    }

    void fairRatesLeaveEveryFlowABottleneck() {
        QRandomGenerator random(8);
        for (int trial = 0; trial < 30; ++trial) {
            const Design design = damaged(fabrics[trial % 5], 3, random);
            const FabricIndex index(design);
            Scenario scenario(index, request("permutation " + routings()[trial % 3].id));
            const FairRates fair = *fairRatesOf(scenario, espalier::loadsOf(scenario), {});
            std::map<Lane, std::map<int, double>> users;
            std::map<Lane, double> used;
            const auto router = routerFor(scenario);
            for (const Leg& leg : scenario.demand.legs) {
                const auto use = [&](Lane lane, double share) {
                    users[lane][leg.flow] = fair.byFlow[leg.flow];
                    used[lane] += share * leg.gbps * fair.byFlow[leg.flow] /
                                  scenario.offer.flows[leg.flow].gbps / capacityOf(design, linkOf(lane));
                };
                router->trace(leg, use);
                use(laneOf(scenario.endpoints.accessLinks[leg.from].link, Side::A), 1);
                use(laneOf(scenario.endpoints.accessLinks[leg.to].link, Side::B), 1);
            }
            // The definition: nothing is over capacity, and each flow is the fastest on some full lane.
            std::set<int> held;
            for (const auto& [lane, flows] : users) {
                QVERIFY(used[lane] < 1.0001);
                const double fastest = std::ranges::max(flows | std::views::values);
                for (const auto& [flow, rate] : flows) {
                    if (used[lane] > 0.9999 && rate > fastest * 0.9999) {
                        held.insert(flow);
                    }
                }
            }
            for (const Leg& leg : scenario.demand.legs) {
                QVERIFY(held.contains(leg.flow) ||
                        fair.byFlow[leg.flow] == scenario.offer.flows[leg.flow].gbps);
            }
        }
    }

    void bisectionHopsAndPaths() {
        const auto insight = [](const char* blueprint) {
            const FabricIndex index(make(blueprint));
            return insightOf(Scenario(index, {}));
        };
        const Insight tree = insight("fat-tree ports=8 tiers=3");
        QCOMPARE(tree.bisection.bandwidth, Gbps(64 * 400));
        QCOMPARE(tree.hops.shares.at(1), 3.0 / 127);
        QCOMPARE(tree.hops.shares.at(5), 112.0 / 127);
        QCOMPARE(tree.hops.fewestPaths, 4.0);
        QCOMPARE(tree.hops.mostPaths, 16.0);
        QCOMPARE(insight("fat-tree ports=12 oversubscription=2").bisection.share, 0.5);
        QCOMPARE(insight("rail-fabric nodes=64 rail_only=true").bisection.share, 0.0);
        VERIFY_CONTAINS(insight("fat-tree ports=12 oversubscription=2").bottlenecks.front().sentence.str(),
                        "48 leaf-to-spine links");
    }

    void trainingFollowsTheVolumes() {
        const auto iteration = [](const char* blueprint, const QString& settings) {
            const FabricIndex index(make(blueprint));
            return iterationOf(Scenario(index, request("training spray " + settings)), {});
        };
        // 14 GB over 8 GPUs of one node at 450 GB/s, and over 8 hosts at 50.
        QCOMPARE(*iteration("dgx-h100", "model=7b dp=8").phases.front().seconds, 1.75 * 14 / 450);
        QCOMPARE(*iteration("fat-tree ports=4", "model=7b").phases.front().seconds, 0.49);
        const Iteration gpt = iteration("dgx-b200 su=4", "model=gpt-3");
        QCOMPARE(gpt.job.degree(Parallelism::Data), 16);
        QCOMPARE(gpt.phases.front().fabricBytes, 0.0);
        QCOMPARE(gpt.phases.front().scaleUpBytes, 4.0 * 12 * 96 * (2.0 * 2048 * 12288) * 1.75);
        QVERIFY(iteration("dgx-b200 su=4", "tp=16").phases.front().fabricBytes > 0);
        QCOMPARE(iteration("gb200-nvl72", "model=moe pp=4").phases.front().fabricBytes, 0.0);
        const Design lean = make("rail-fabric nodes=192 oversubscription=3");
        QVERIFY(loadsOf(lean, "training spray phase=dp placement=scattered").throughput <
                loadsOf(lean, "training spray phase=dp").throughput);
        VERIFY_CONTAINS(errorOf([&] { iteration("dgx-h100", "tp=8 pp=8 dp=8"); }),
                        "= 512 GPUs, and there are 256");
    }

    void aMatrixIsReadAsPeopleSaveIt() {
        const Design design = make("dgx-b200");
        const QTemporaryDir folder;
        const auto offered = [&](const QByteArray& bytes) {
            writeFile(folder.filePath("m.csv"), bytes);
            return loadsOf(design, "matrix spray file=" + folder.filePath("m.csv")).offered.value();
        };
        QCOMPARE(offered("su1-node01,su1-node02,800\nsu1-node01:gpu1,su1-node03:mlx5_4,12.5\n"), 812.5);
        QCOMPARE(
            offered("\xEF\xBB\xBFJob 7\r\n\r\nGb/s;To;From\r\n12,5 ; su1-node02;su1-node01\r\n400G;8;0\r\n"),
            412.5);
        VERIFY_CONTAINS(errorOf([&] { offered("0,8,1\n0,su1-nod02,1\n"); }), "line 2: Unknown node");
        VERIFY_CONTAINS(errorOf([&] { offered("0,8,fast\n"); }), "line 1");
        VERIFY_CONTAINS(errorOf([&] { offered("FROM,TO,GB/S\n0,8,1\n"); }), "is not known");
        QCOMPARE(offered("from,to,rate (mean)\n0,8,1\n"), 1.0);
        QCOMPARE(offered("source,destination,GB/s\n0,8,50\n0,9,100 Gb/s\n"), 500.0);
        QCOMPARE(offered("from,to,Rate (Mbps)\n0,8,\"1,200\"\n0,9,2 GB/s\n"), 17.2);
        VERIFY_CONTAINS(errorOf([&] { offered("0,8,1,200\n"); }), "\"1,200\" falls into two columns");
        VERIFY_CONTAINS(errorOf([&] { offered("from,to,rate (GiB/s)\n0,8,1\n"); }), "is not known");
    }

    void sweeps() {
        const FabricIndex index(make("dgx-b200 su=4"));
        const std::vector<SwitchLoss> losses = sweepSwitches(index, {});
        QCOMPARE(countOf(losses), 48);
        QCOMPARE(losses.front().cutOff, 32);
        QCOMPARE(losses.back().cutOff, 0);
        QVERIFY(std::abs(losses.back().throughputLost - (1 - 1016.0 * 15 / (985 * 16))) < 1e-8);
        const std::vector<FailurePoint> curve = sweepLinks(index, {}, 1, 3);
        QCOMPARE(curve.front().mean, 1.0);
        QVERIFY(curve.back().mean < 0.5);
        QCOMPARE(sweepLinks(index, {}, 1, 3).back().mean, curve.back().mean);
    }
};

} // namespace

QTEST_MAIN(RoutingTest)
#include "RoutingTest.moc"
