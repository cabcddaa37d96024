#include "insight/FairRates.h"

#include "core/3-analysis/traffic/Requests.h"
#include "support/Support.h"
#include "traffic/routing/Router.h"

#include <ranges>

using namespace espalier;
using namespace espalier::test;

class FairRatesTest : public QObject {
    Q_OBJECT

private slots:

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
};

QTEST_GUILESS_MAIN(FairRatesTest)
#include "FairRatesTest.moc"
