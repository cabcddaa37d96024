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
    Vertex at;     ///< The switch where the leg enters.
    int from = -1; ///< An access link; -1 if the leg stands for all that enter at the switch.
    int to = 0;    ///< An access link.
    int flow = -1; ///< Index into the offer's flows; -1 for a team's traffic.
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

    /// The legs of single flows that end at an access link.
    [[nodiscard]] std::span<const Leg> legsInto(int accessLink) const {
        const auto found = std::ranges::equal_range(legs, accessLink, {}, &Leg::to);
        return {found.begin(), found.end()};
    }

    std::vector<Pool> pools;
    /// Traffic by target switch, on top of the pools. A negative amount cancels part of a pool's traffic.
    IdVector<Vertex, std::vector<Amount>> into;
    std::vector<Leg> legs;    ///< Sorted by Leg::to.
    std::vector<double> sent; ///< By access link, as are `received` and `poolOf`.
    std::vector<double> received;
    std::vector<int> poolOf; ///< Negative outside the teams.
    double offered = 0;
    double routable = 0; ///< The part of `offered` that has a path.
    qint64 unreachablePairs = 0;
};

/// How the traffic of one pair of endpoints divides over their access links: by speed and by the weights
/// of the two ends, among the planes that join them.
double sourceShare(const SwitchGraph& graph, std::span<const AccessLink> source, const AccessLink& accessLink,
                   std::span<const AccessLink> target);
/// The share that `accessLink` takes of the traffic that reaches `target` through that link's plane.
double targetShare(const SwitchGraph& graph, std::span<const AccessLink> target,
                   const AccessLink& accessLink);

/// Adds the legs of a flow from the endpoint `source` that arrive over `accessLink`. `gbps` is the whole
/// flow.
void addLegs(std::vector<Leg>& legs, const SwitchGraph& graph, const Endpoints& endpoints, int source,
             int accessLink, double gbps);
/// Adds the all-to-all traffic of the offer's teams.
void addTeams(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints,
              const OfferedTraffic& offer);

} // namespace espalier
