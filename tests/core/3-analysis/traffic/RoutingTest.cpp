#include "Requests.h"
#include "insight/Bottlenecks.h"
#include "support/Support.h"
#include "traffic/routing/Router.h"

#include <cmath>

using namespace espalier;
using namespace espalier::test;

namespace {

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
            for (const Contributor& filler : contributorsTo(scenario, hot)) {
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

    void dmodkLeavesEveryShiftFreeInThreeTiers_data() {
        QTest::addColumn<QString>("blueprint");
        for (const char* blueprint : {"fat-tree ports=8 tiers=3", "fat-tree ports=16 hosts=64"}) {
            QTest::newRow(blueprint) << blueprint;
        }
    }

    void dmodkLeavesEveryShiftFreeInThreeTiers() {
        QFETCH(const QString, blueprint);
        const Design design = make(blueprint);
        for (int by = 1; by < 64; ++by) {
            QCOMPARE(loadsOf(design, "shift dmodk by=" + QString::number(by)).maxUtilization, 1.0);
        }
    }
};

} // namespace

QTEST_MAIN(RoutingTest)
#include "RoutingTest.moc"
