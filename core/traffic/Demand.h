#pragma once

#include "traffic/Endpoints.h"

namespace espalier {

/// Gb/s, or a share, at one switch.
struct Amount {
    Vertex at;
    double value = 0;
};

/// Traffic from switch to switch, in a form whose size grows with the switches and not with their pairs.
struct Demand {
    /// Switch s sends sources[s] × targets[t] to switch t.
    struct Pool {
        std::vector<Amount> sources;
        std::vector<Amount> targets;
    };

    Demand(const SwitchGraph& graph, const Endpoints& endpoints)
        : into(graph.vertices()), sent(endpoints.taps.size()), received(endpoints.taps.size()) {}

    std::vector<Pool> pools;
    /// By target, on top of the pools; negative where it takes some of theirs back.
    IdVector<Vertex, std::vector<Amount>> into;

    std::vector<double> sent; ///< By tap.
    std::vector<double> received;
    double offered = 0;
    double routable = 0; ///< The part of what is offered that has a path.
    qint64 unreachablePairs = 0;
};

/// How the traffic of one pair of endpoints divides over their taps: by speed, among the planes that join
/// them.
double sourceShare(const SwitchGraph& graph, std::span<const Tap> source, const Tap& tap,
                   std::span<const Tap> target);
/// The share of what arrives through `tap`'s plane that takes this tap.
double targetShare(const SwitchGraph& graph, std::span<const Tap> target, const Tap& tap);

/// Adds what one endpoint sends to another.
void addFlow(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints, const Endpoint& source,
             const Endpoint& target, double gbps);

} // namespace espalier
