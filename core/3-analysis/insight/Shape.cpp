#include "insight/Shape.h"

#include "traffic/MaxFlow.h"
#include "traffic/routing/Lanes.h"
#include "traffic/routing/ShortestPathDag.h"

#include <numeric>

namespace espalier {
namespace {

Bisection acrossCut(const Scenario& scenario, const std::vector<int>& order) {
    const SwitchGraph& graph = scenario.graph;
    const int source = graph.vertices();
    FlowGraph flows;
    std::array<std::map<Vertex, double>, 2> halves;
    std::array<double, 2> rates{};
    for (int at = 0; at < countOf(order); ++at) {
        const int half = at < countOf(order) / 2 ? 0 : 1;
        rates.at(half) += scenario.endpoints.all[order[at]].gbps;
        for (const AccessLink& accessLink :
             scenario.endpoints.accessLinksOf(scenario.endpoints.all[order[at]])) {
            halves.at(half)[accessLink.at] += accessLink.gbps;
        }
    }
    for (const auto& [leaf, gbps] : halves.front()) {
        flows.add(source, leaf.value(), gbps);
    }
    for (const auto& [leaf, gbps] : halves.back()) {
        flows.add(leaf.value(), source + 1, gbps);
    }
    for (int from = 0; from < graph.vertices(); ++from) {
        for (const SwitchGraph::Neighbor& neighbor : graph.neighbors(Vertex(from))) {
            flows.add(from, neighbor.vertex.value(), neighbor.gbps);
        }
    }
    const Gbps bandwidth = flows.maxFlow(source, source + 1);
    return {bandwidth, bandwidth.known() ? bandwidth.value() / std::ranges::min(rates) : 0};
}

} // namespace

void forEachSwitchPair(const Scenario& scenario,
                       const std::function<void(Vertex target, std::span<const Amount> sources)>& take) {
    const SwitchGraph& graph = scenario.graph;
    const Demand& demand = scenario.demand;
    std::map<std::pair<Vertex, Vertex>, std::vector<std::pair<const Demand::Pool*, double>>> targets;
    for (const AccessLink& accessLink : scenario.endpoints.accessLinks) {
        targets[{graph.twinOf(accessLink.at), accessLink.at}];
    }
    for (const Demand::Pool& pool : demand.pools) {
        for (const Amount& target : pool.targets) {
            targets[{graph.twinOf(target.at), target.at}].emplace_back(&pool, target.value);
        }
    }
    IdVector<Vertex, double> sums(graph.vertices());
    std::vector<Amount> sources;
    for (const auto& [key, pools] : targets) {
        for (const auto& [pool, weight] : pools) {
            for (const Amount& source : pool->sources) {
                sums[source.at] += weight * source.value;
            }
        }
        for (const Amount& source : demand.into[key.second]) {
            sums[source.at] += source.value;
        }
        sources.clear();
        for (int at = 0; at < graph.vertices(); ++at) {
            if (const double gbps = std::exchange(sums[Vertex(at)], 0.0); gbps > tolerance) {
                sources.push_back({Vertex(at), gbps});
            }
        }
        take(key.second, sources);
    }
}

Hops hopsOf(const Scenario& scenario, const Cancellation& cancellation) {
    const SwitchGraph& graph = scenario.graph;
    const LaneTable lanes(scenario);
    ShortestPathDag dag(graph);
    IdVector<Vertex, double> paths(graph.vertices());
    std::vector<double> byDistance(graph.vertices() + 1);
    Hops hops;
    double gbpsBetweenLeaves = 0;
    forEachSwitchPair(scenario, [&](Vertex target, std::span<const Amount> sources) {
        cancellation.throwIfRequested();
        const Vertex last = dag.target();
        dag.aimAt(target);
        if (!last.valid() || graph.twinOf(last) != graph.twinOf(target)) {
            for (const Vertex vertex : dag.order()) {
                const ShortestPathDag::NextHops nextHops = dag.nextHopsFrom(vertex);
                paths[vertex] = 0;
                for (int choice = 0; choice < nextHops.size(); ++choice) {
                    paths[vertex] +=
                        countOf(lanes.of(nextHops[choice])) *
                        (dag.distance(vertex) == 1 ? 1 : paths[graph.headOf(nextHops[choice]).vertex]);
                }
            }
        }
        for (const Amount& source : sources) {
            byDistance[dag.distance(source.at)] += source.value;
            if (source.at != target) {
                if (gbpsBetweenLeaves == 0 || paths[source.at] < hops.fewestPaths) {
                    hops.fewestPaths = paths[source.at];
                }
                hops.mostPaths = std::max(hops.mostPaths, paths[source.at]);
                hops.meanPaths += paths[source.at] * source.value;
                gbpsBetweenLeaves += source.value;
            }
        }
    });
    if (gbpsBetweenLeaves > 0) {
        hops.meanPaths /= gbpsBetweenLeaves;
    }
    for (int distance = 0; distance < countOf(byDistance); ++distance) {
        if (byDistance[distance] > 0) {
            hops.shares[distance + 1] = byDistance[distance] / (gbpsBetweenLeaves + byDistance.front());
            hops.mean += hops.shares[distance + 1] * (distance + 1);
        }
    }
    return hops;
}

Bisection bisectionOf(const Scenario& scenario) {
    std::vector<int> order(scenario.endpoints.all.size());
    std::iota(order.begin(), order.end(), 0);
    const Bisection byName = acrossCut(scenario, order);
    std::ranges::stable_sort(order, {}, [&](int at) { return scenario.endpoints.all[at].rail; });
    return std::ranges::is_sorted(order)
               ? byName
               : std::ranges::min(byName, acrossCut(scenario, order), {}, &Bisection::bandwidth);
}

Text bisectionMethod() {
    return Text::tr(
        "Bisection bandwidth is estimated as the maximum flow from one half of the endpoints to the other, "
        "halved by name and by rail, whichever is less. Another cut could be narrower.");
}

} // namespace espalier
