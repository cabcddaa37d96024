#include "base/Numbers.h"
#include "traffic/patterns/Patterns.h"

namespace espalier {
namespace {

OfferedTraffic inTeams(const Endpoints& endpoints, bool byRail) {
    OfferedTraffic offer;
    offer.members.reserve(endpoints.all.size());
    for (const Endpoint& endpoint : endpoints.all) {
        offer.members.push_back({byRail ? endpoint.rail.value() + 1 : 0});
    }
    const std::vector<int> destinations = remoteMembers(offer, endpoints);
    for (int at = 0; at < countOf(destinations); ++at) {
        offer.members[at].toEach = destinations[at] > 0 ? endpoints.all[at].gbps / destinations[at] : 0;
    }
    return offer;
}

} // namespace

OfferedTraffic allToAll(const PatternInput& input) {
    return inTeams(input.endpoints, false);
}

OfferedTraffic railAllToAll(const PatternInput& input) {
    return inTeams(input.endpoints, true);
}

} // namespace espalier
