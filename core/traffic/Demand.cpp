#include "traffic/Demand.h"

namespace espalier {

double sourceShare(const SwitchGraph& graph, std::span<const Tap> source, const Tap& tap,
                   std::span<const Tap> target) {
    const auto reaches = [&](const Tap& from) {
        return std::ranges::any_of(
            target, [&](const Tap& to) { return graph.islandOf(to.at) == graph.islandOf(from.at); });
    };
    if (!reaches(tap)) {
        return 0;
    }
    double usable = 0;
    for (const Tap& other : source) {
        usable += reaches(other) ? other.gbps : 0;
    }
    return tap.gbps / usable;
}

double targetShare(const SwitchGraph& graph, std::span<const Tap> target, const Tap& tap) {
    double usable = 0;
    for (const Tap& other : target) {
        usable += graph.islandOf(other.at) == graph.islandOf(tap.at) ? other.gbps : 0;
    }
    return tap.gbps / usable;
}

void addFlow(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints, const Endpoint& source,
             const Endpoint& target, double gbps) {
    const std::span<const Tap> from = endpoints.tapsOf(source);
    const std::span<const Tap> to = endpoints.tapsOf(target);
    bool reachable = false;
    for (int out = 0; out < source.tapCount; ++out) {
        const double leaving = gbps * sourceShare(graph, from, from[out], to);
        for (int in = 0; in < target.tapCount; ++in) {
            if (graph.islandOf(to[in].at) != graph.islandOf(from[out].at)) {
                continue;
            }
            const double part = leaving * targetShare(graph, to, to[in]);
            demand.into[to[in].at].push_back({from[out].at, part});
            demand.sent[source.firstTap + out] += part;
            demand.received[target.firstTap + in] += part;
            reachable = true;
        }
    }
    demand.offered += gbps;
    demand.routable += reachable ? gbps : 0;
    demand.unreachablePairs += reachable ? 0 : 1;
}

} // namespace espalier
