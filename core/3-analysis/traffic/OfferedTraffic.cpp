#include "traffic/OfferedTraffic.h"

#include "base/Numbers.h"

namespace espalier {

std::vector<std::vector<int>> teamsOf(const OfferedTraffic& offer) {
    std::vector<std::vector<int>> teams;
    for (int at = 0; at < countOf(offer.members); ++at) {
        if (const int team = offer.members[at].team; team >= 0) {
            teams.resize(std::max(countOf(teams), team + 1));
            teams[team].push_back(at);
        }
    }
    return teams;
}

std::vector<int> remoteMembers(const OfferedTraffic& offer, const Endpoints& endpoints) {
    std::vector<int> remote(endpoints.all.size());
    if (offer.members.empty()) {
        return remote;
    }
    // Indexed by team + 1, since -1 is no team.
    std::vector<int> sizes(std::ranges::max(offer.members, {}, &Membership::team).team + 2);
    const auto count = [&](int first, int end, int change) {
        for (int at = first; at < end; ++at) {
            sizes[offer.members[at].team + 1] += change;
        }
    };
    count(0, countOf(remote), 1);
    for (int domain = 0; domain < endpoints.domains(); ++domain) {
        const int first = endpoints.domainStart[domain];
        const int end = endpoints.domainStart[domain + 1];
        count(first, end, -1);
        for (int at = first; at < end; ++at) {
            remote[at] = offer.members[at].team < 0 ? 0 : sizes[offer.members[at].team + 1];
        }
        count(first, end, 1);
    }
    return remote;
}

} // namespace espalier
