#pragma once

#include "traffic/Endpoints.h"

namespace espalier {

/// Traffic between two endpoints, given as indices into Endpoints::all.
struct Flow {
    int source = 0;
    int target = 0;
    double gbps = 0;
};

/// An endpoint's part in an all-to-all: it sends to each member of its team outside its own scale-up domain.
struct Membership {
    int team = -1; ///< None if negative.
    double toEach = 0;
};

/// The traffic that a pattern makes the endpoints send. All-to-alls are kept as teams, so that no pair is
/// ever stored.
struct OfferedTraffic {
    std::vector<Flow> flows;         ///< A flow within a scale-up domain is ignored.
    std::vector<Membership> members; ///< By endpoint; empty without teams.
    std::vector<Text> notes;
};

/// The endpoints of each team.
std::vector<std::vector<int>> teamsOf(const OfferedTraffic& offer);
/// By endpoint, how many members of its team are outside its domain.
std::vector<int> remoteMembers(const OfferedTraffic& offer, const Endpoints& endpoints);

} // namespace espalier
