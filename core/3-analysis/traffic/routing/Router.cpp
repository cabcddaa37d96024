#include "traffic/routing/Router.h"

namespace espalier {

double Router::shareOn(Lane lane, const Leg& leg) {
    double total = 0;
    trace(leg, [&](Lane taken, double share) {
        if (taken == lane) {
            total += share;
        }
    });
    return total;
}

const std::vector<Routing>& routings() {
    static const std::vector<Routing> list{
        {"spray", Text::tr("Spray"),
         Text::tr("Each switch splits evenly, by speed, over its links on shortest paths, blind to what lies "
                  "beyond them."),
         sprayRouter},
        {"ecmp",
         Text::tr("ECMP"),
         Text::tr("Each flow takes one shortest path, chosen by a hash."),
         ecmpRouter,
         {seedSetting(),
          {"flows_per_pair", SettingSpec::Type::Integer, Text::tr("Flows a pair"),
           Text::tr("Into how many flows, or queue pairs, a pair's traffic is split."), "1", 1, 1024}}},
        {"dmodk", Text::tr("D-mod-k"),
         Text::tr("Static routes that follow from the destination's number, as with OpenSM's ftree."),
         dmodkRouter},
        {"adaptive",
         Text::tr("Adaptive"),
         Text::tr("Each shortest path, in any plane, is weighed by what it can carry to the destination. "
                  "Real adaptive routing comes near this at best."),
         sprayRouter,
         {},
         adaptWeights}};
    return list;
}

const Routing& routingOf(const TrafficRequest& request) {
    return findById(routings(), request.routing, Text::tr("routing"));
}

std::unique_ptr<Router> routerFor(const Scenario& scenario) {
    return routingOf(scenario.request).make(scenario);
}

} // namespace espalier
