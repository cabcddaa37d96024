#pragma once

#include "traffic/Endpoints.h"
#include "traffic/OfferedTraffic.h"

namespace espalier {

/// Gb/s, or a share, at one switch.
struct Amount {
    Vertex at;
    double value = 0;
};

/// The part of a flow that enters the fabric at one access link and leaves it at another.
struct Leg {
    Vertex at;     ///< Where it enters.
    int from = -1; ///< None if it stands for all that enters at the switch.
    int to = 0;
    int flow = -1; ///< Its place in the offer; none for a team's traffic.
    double gbps = 0;
};

/// An offer as the fabric sees it, in a form whose size grows with the switches and not with their pairs.
struct Demand {
    /// Switch s sends sources[s] × targets[t] to switch t.
    struct Pool {
        std::vector<Amount> sources;
        std::vector<Amount> targets;
    };

    Demand(const SwitchGraph& graph, const Endpoints& endpoints, const OfferedTraffic& offer);

    /// Those of single flows.
    [[nodiscard]] std::span<const Leg> legsInto(int accessLink) const {
        const auto found = std::ranges::equal_range(legs, accessLink, {}, &Leg::to);
        return {found.begin(), found.end()};
    }

    std::vector<Pool> pools;
    /// By target, on top of the pools; negative where it takes some of theirs back.
    IdVector<Vertex, std::vector<Amount>> into;
    std::vector<Leg> legs;    ///< By the access link that they leave at.
    std::vector<double> sent; ///< By access link, as the next two.
    std::vector<double> received;
    std::vector<int> poolOf; ///< Negative outside the teams.
    double offered = 0;
    double routable = 0; ///< The part of what is offered that has a path.
    qint64 unreachablePairs = 0;
};

/// How the traffic of one pair of endpoints divides over their access links: by speed and by the weights
/// of the two ends, among the planes that join them.
double sourceShare(const SwitchGraph& graph, std::span<const AccessLink> source, const AccessLink& accessLink,
                   std::span<const AccessLink> target);
/// The share of what arrives through `access link`'s plane that takes this access link.
double targetShare(const SwitchGraph& graph, std::span<const AccessLink> target,
                   const AccessLink& accessLink);

/// Adds the legs by which what `source` sends to the endpoint of `access link` arrives at that access link.
void addLegs(std::vector<Leg>& legs, const SwitchGraph& graph, const Endpoints& endpoints, int source,
             int accessLink, double gbps);
/// Adds what the offer's teams send.
void addTeams(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints,
              const OfferedTraffic& offer);

} // namespace espalier
