#include "traffic/Spray.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

/// Switches with the same neighbors are twins: every path to one of them is a path to those neighbors and one
/// more hop. So one search serves them all, and only the last hop is worked out for each.
class Sprayer {
public:
    Sprayer(const SwitchGraph& graph, const Demand& demand)
        : m_graph(graph), m_demand(demand), m_loads(graph.arcs()), m_poolsInto(graph.vertices()),
          m_twinOf(graph.vertices()), m_distance(graph.vertices(), -1), m_hops(graph.vertices()),
          m_searched(graph.vertices()), m_flow(graph.vertices()) {
        for (int pool = 0; pool < countOf(demand.pools); ++pool) {
            for (const Amount& target : demand.pools[pool].targets) {
                m_poolsInto[target.at].emplace_back(pool, target.value);
            }
        }
        findTwins();
    }

    IdVector<Arc, double> run(const Cancellation& cancellation) {
        for (const auto& [first, targets] : m_targets) {
            cancellation.throwIfRequested();
            search(first);
            routeTo(targets);
            for (const Vertex vertex : m_order) {
                m_distance[vertex] = -1;
                m_searched[m_twinOf[vertex]] = {};
            }
        }
        return std::move(m_loads);
    }

private:
    /// By neighbor of the targets, in the order of their arcs.
    using Arrivals = std::vector<double>;

    struct Hops {
        int first = 0;
        int end = 0;
        double gbps = 0;
    };

    void findTwins() {
        const auto less = [this](Vertex left, Vertex right) {
            return std::ranges::lexicographical_compare(m_graph.neighbors(left), m_graph.neighbors(right));
        };
        std::set<Vertex, decltype(less)> firsts(less);
        for (Vertex vertex(0); vertex.value() < m_graph.vertices(); vertex = Vertex(vertex.value() + 1)) {
            const bool isTarget = !m_poolsInto[vertex].empty() || !m_demand.into[vertex].empty();
            m_twinOf[vertex] = *firsts.insert(vertex).first;
            if (isTarget && !m_graph.neighbors(vertex).empty()) {
                m_targets[m_twinOf[vertex]].push_back(vertex);
            }
        }
    }

    /// Breadth first from the target's neighbors, noting each switch's arcs toward them.
    void search(Vertex target) {
        m_order.clear();
        m_ways.clear();
        for (const SwitchGraph::Neighbor& neighbor : m_graph.neighbors(target)) {
            m_distance[neighbor.vertex] = 0;
            m_order.push_back(neighbor.vertex);
        }
        m_lastHops = countOf(m_order);
        for (std::size_t next = 0; next < m_order.size(); ++next) {
            const Vertex vertex = m_order[next];
            const int distance = m_distance[vertex];
            // A twin at the same distance has found all that this one would.
            const Vertex twin = std::exchange(m_searched[m_twinOf[vertex]], vertex);
            if (twin.valid() && m_distance[twin] == distance) {
                m_hops[vertex] = m_hops[twin];
                continue;
            }
            Hops hops{.first = countOf(m_ways)};
            int way = 0;
            for (const SwitchGraph::Neighbor& neighbor : m_graph.neighbors(vertex)) {
                int& theirs = m_distance[neighbor.vertex];
                if (theirs < 0) {
                    theirs = distance + 1;
                    m_order.push_back(neighbor.vertex);
                } else if (theirs < distance) {
                    m_ways.push_back(way);
                    hops.gbps += neighbor.gbps;
                }
                ++way;
            }
            hops.end = countOf(m_ways);
            m_hops[vertex] = hops;
        }
    }

    /// Moves what is in m_flow to the targets' neighbors, and leaves m_flow empty.
    template <bool Record>
    Arrivals drain() {
        for (int at = countOf(m_order) - 1; at >= m_lastHops; --at) {
            const double flow = std::exchange(m_flow[m_order[at]], 0.0);
            if (flow == 0) {
                continue;
            }
            const Hops& hops = m_hops[m_order[at]];
            const double perGbps = flow / hops.gbps;
            const int firstArc = m_graph.firstArc(m_order[at]).value();
            for (int hop = hops.first; hop < hops.end; ++hop) {
                const Arc arc(firstArc + m_ways[hop]);
                const SwitchGraph::Neighbor& head = m_graph.headOf(arc);
                m_flow[head.vertex] += perGbps * head.gbps;
                if constexpr (Record) {
                    m_loads[arc] += perGbps * head.gbps;
                }
            }
        }
        Arrivals arrivals(m_lastHops);
        for (int at = 0; at < m_lastHops; ++at) {
            arrivals[at] = std::exchange(m_flow[m_order[at]], 0.0);
        }
        return arrivals;
    }

    [[nodiscard]] double sourceIn(int pool, Vertex vertex) const {
        const std::vector<Amount>& sources = m_demand.pools[pool].sources;
        const auto found = std::ranges::lower_bound(sources, vertex, {}, &Amount::at);
        return found != sources.end() && found->at == vertex ? found->value : 0;
    }

    void routeTo(const std::vector<Vertex>& targets) {
        std::map<int, double> poolWeights;
        for (const Vertex target : targets) {
            for (const auto& [pool, weight] : m_poolsInto[target]) {
                poolWeights[pool] += weight;
                m_flow[target] -= weight * sourceIn(pool, target); // What stays on one switch takes no link.
            }
            for (const Amount& source : m_demand.into[target]) {
                m_flow[source.at] += source.at == target ? 0 : source.value;
            }
        }
        for (const auto& [pool, weight] : poolWeights) {
            for (const Amount& source : m_demand.pools[pool].sources) {
                m_flow[source.at] += weight * source.value;
            }
        }
        const Arrivals all = drain<true>();
        m_fromPool.clear();
        m_fromSwitch.clear();
        for (const Vertex target : targets) {
            addLastHops(target, targets.size() == 1 ? all : arrivalsFor(target));
        }
    }

    Arrivals arrivalsFor(Vertex target) {
        Arrivals total(m_lastHops);
        const auto add = [&](const Arrivals& part, double factor) {
            for (int at = 0; at < m_lastHops; ++at) {
                total[at] += part[at] * factor;
            }
        };
        for (const auto& [pool, weight] : m_poolsInto[target]) {
            add(fromPool(pool), weight);
            add(fromSwitch(target), -weight * sourceIn(pool, target));
        }
        for (const Amount& source : m_demand.into[target]) {
            if (source.at != target) {
                add(fromSwitch(source.at), source.value);
            }
        }
        return total;
    }

    const Arrivals& fromPool(int pool) {
        Arrivals& arrivals = m_fromPool[pool];
        if (arrivals.empty()) {
            for (const Amount& source : m_demand.pools[pool].sources) {
                m_flow[standInFor(source.at)] += source.value;
            }
            arrivals = drain<false>();
        }
        return arrivals;
    }

    /// What twins send arrives alike, unless they are themselves where it arrives.
    [[nodiscard]] Vertex standInFor(Vertex source) const {
        return m_distance[source] == 0 ? source : m_twinOf[source];
    }

    const Arrivals& fromSwitch(Vertex source) {
        const Vertex twin = standInFor(source);
        Arrivals& arrivals = m_fromSwitch[twin];
        if (arrivals.empty()) {
            m_flow[twin] = 1;
            arrivals = drain<false>();
        }
        return arrivals;
    }

    void addLastHops(Vertex target, const Arrivals& arrivals) {
        for (int at = 0; at < m_lastHops; ++at) {
            const auto neighbors = m_graph.neighbors(m_order[at]);
            const auto toTarget =
                std::ranges::lower_bound(neighbors, target, {}, &SwitchGraph::Neighbor::vertex);
            m_loads[Arc(m_graph.firstArc(m_order[at]).value() +
                        static_cast<int>(toTarget - neighbors.begin()))] += arrivals[at];
        }
    }

    const SwitchGraph& m_graph;
    const Demand& m_demand;
    IdVector<Arc, double> m_loads;
    IdVector<Vertex, std::vector<std::pair<int, double>>> m_poolsInto;
    IdVector<Vertex, Vertex> m_twinOf;
    std::map<Vertex, std::vector<Vertex>> m_targets; ///< By the first of the twins.

    // For the twins at hand.
    IdVector<Vertex, int> m_distance;
    std::vector<Vertex> m_order; ///< Nearest first, which starts with their m_lastHops neighbors.
    int m_lastHops = 0;
    IdVector<Vertex, Hops> m_hops;
    IdVector<Vertex, Vertex> m_searched; ///< By the first of some twins: the last of them that was reached.
    std::vector<int> m_ways;             ///< Places among a switch's neighbors; Hops are runs of these.
    IdVector<Vertex, double> m_flow;
    std::map<int, Arrivals> m_fromPool;
    std::map<Vertex, Arrivals> m_fromSwitch;
};

} // namespace

IdVector<Arc, double> spray(const SwitchGraph& graph, const Demand& demand,
                            const Cancellation& cancellation) {
    return Sprayer(graph, demand).run(cancellation);
}

} // namespace espalier
