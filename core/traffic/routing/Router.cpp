#include "traffic/routing/Router.h"

namespace espalier {

double Router::shareOn(Lane lane, const Leg& leg) {
    double total = 0;
    trace(leg, [&](Lane taken, double share) { total += taken == lane ? share : 0; });
    return total;
}

const std::vector<Routing>& routings() {
    static const std::vector<Routing> list{
        {"spray", Text::tr("Spray"),
         Text::tr("An ideal of adaptive routing: each switch splits evenly, by speed, over its links on "
                  "shortest paths."),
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
         dmodkRouter}};
    return list;
}

std::unique_ptr<Router> routerFor(const Scenario& scenario) {
    return findById(routings(), scenario.routing, Text::tr("routing")).make(scenario);
}

} // namespace espalier
