#include "traffic/routing/Sprayer.h"

#include "base/Parallel.h"
#include "traffic/routing/PathSplits.h"
#include "traffic/routing/ShortestPathDag.h"

namespace espalier {
namespace {

using PoolsInto = IdVector<Vertex, std::vector<std::pair<int, double>>>;

/// Routes to a set of twins at a time. Only the last hop is worked out for each twin.
///
/// Example: leaf A sends 100 Gb/s to leaf B and 300 to B's twin C, over two equal spines. One pass moves all
/// 400 to the spines, 200 to each. Each spine's last hops then get 50 to B and 150 to C.
class Sprayer {
public:
    Sprayer(const SwitchGraph& graph, const Demand& demand, const PoolsInto& poolsInto,
            IdVector<Arc, double>& loads)
        : m_graph(graph), m_demand(demand), m_poolsInto(poolsInto), m_loads(loads), m_dag(graph),
          m_splits(graph), m_flow(graph.vertices()), m_overEveryArc(graph.vertices()) {}

    void routeTo(const std::vector<Vertex>& targets) {
        m_dag.aimAt(targets.front());
        m_splits.follow(m_dag);
        m_lastHops = countOf(m_graph.neighbors(targets.front()));
        std::map<int, double> poolWeights;
        for (const Vertex target : targets) {
            for (const auto& [pool, weight] : m_poolsInto[target]) {
                poolWeights[pool] += weight;
                m_flow[target] -= weight * sourceIn(pool, target); // Local traffic takes no link.
            }
            for (const Amount& source : m_demand.into[target]) {
                if (source.at != target) {
                    m_flow[source.at] += source.value;
                }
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
            m_dag.aimAt(target);
            const Arrivals arrivals = targets.size() == 1 ? all : arrivalsFor(target);
            for (int at = 0; at < m_lastHops; ++at) {
                m_loads[m_dag.nextHopsFrom(m_dag.order()[at])[0]] += arrivals[at];
            }
        }
    }

    void finish() {
        for (Vertex vertex(0); vertex.value() < m_graph.vertices(); vertex = Vertex(vertex.value() + 1)) {
            int arc = m_graph.firstArc(vertex).value();
            for (const SwitchGraph::Neighbor& head : m_graph.neighbors(vertex)) {
                m_loads[Arc(arc++)] += m_overEveryArc[vertex] * head.gbps;
            }
        }
    }

private:
    /// The Gb/s that reach each neighbor of the targets, in the order of their arcs.
    using Arrivals = std::vector<double>;

    template <bool Record>
    void splitBySpeed(Vertex vertex, double flow) {
        const ShortestPathDag::NextHops nextHops = m_dag.nextHopsFrom(vertex);
        const double perGbps = flow / nextHops.gbps;
        // This loop waits for memory, so twins read one list of neighbors between them.
        const auto heads = m_graph.neighbors(m_graph.twinOf(vertex));
        const bool everyArc = nextHops.size() == countOf(heads);
        if (Record && everyArc) {
            m_overEveryArc[vertex] += perGbps;
        }
        for (int choice = 0; choice < nextHops.size(); ++choice) {
            const SwitchGraph::Neighbor& head = heads[nextHops.places[choice]];
            m_flow[head.vertex] += perGbps * head.gbps;
            if (Record && !everyArc) {
                m_loads[nextHops[choice]] += perGbps * head.gbps;
            }
        }
    }

    template <bool Record>
    void splitByWeight(Vertex vertex, double flow) {
        const ShortestPathDag::NextHops nextHops = m_dag.nextHopsFrom(vertex);
        const double perWeight = flow / m_splits.total(vertex);
        const auto heads = m_graph.neighbors(m_graph.twinOf(vertex));
        const auto weights = m_graph.weights(m_graph.twinOf(vertex));
        for (const int place : nextHops.places) {
            const Vertex head = heads[place].vertex;
            const double part = perWeight * weights[place].out * m_splits.onward(head);
            m_flow[head] += part;
            if (Record) {
                m_loads[Arc(nextHops.firstArc + place)] += part;
            }
        }
    }

    /// Moves what is in m_flow to the targets' neighbors, and leaves m_flow empty.
    template <bool Record>
    Arrivals drain() {
        const std::vector<Vertex>& order = m_dag.order();
        for (int at = countOf(order) - 1; at >= m_lastHops; --at) {
            const double flow = std::exchange(m_flow[order[at]], 0.0);
            if (flow == 0) {
                continue;
            }
            if (m_graph.isWeighted()) {
                splitByWeight<Record>(order[at], flow);
            } else {
                splitBySpeed<Record>(order[at], flow);
            }
        }
        Arrivals arrivals(m_lastHops);
        for (int at = 0; at < m_lastHops; ++at) {
            arrivals[at] = std::exchange(m_flow[order[at]], 0.0);
        }
        return arrivals;
    }

    [[nodiscard]] double sourceIn(int pool, Vertex vertex) const {
        const std::vector<Amount>& sources = m_demand.pools[pool].sources;
        const auto found = std::ranges::lower_bound(sources, vertex, {}, &Amount::at);
        return found != sources.end() && found->at == vertex ? found->value : 0;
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

    /// Traffic from twins spreads alike, so one twin stands in for all, unless they are the targets'
    /// neighbors.
    [[nodiscard]] Vertex standInFor(Vertex source) const {
        return m_dag.distance(source) == 1 ? source : m_graph.twinOf(source);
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

    const SwitchGraph& m_graph;
    const Demand& m_demand;
    const PoolsInto& m_poolsInto;
    IdVector<Arc, double>& m_loads;
    ShortestPathDag m_dag;
    PathSplits m_splits;
    int m_lastHops = 0;
    IdVector<Vertex, double> m_flow;
    /// The load per Gb/s of capacity that every arc of a switch carries; finish() adds it to m_loads.
    IdVector<Vertex, double> m_overEveryArc;
    std::map<int, Arrivals> m_fromPool;
    std::map<Vertex, Arrivals> m_fromSwitch;
};

} // namespace

IdVector<Arc, double> sprayOverArcs(const SwitchGraph& graph, const Demand& demand,
                                    const Cancellation& cancellation) {
    PoolsInto poolsInto(graph.vertices());
    for (int pool = 0; pool < countOf(demand.pools); ++pool) {
        for (const Amount& target : demand.pools[pool].targets) {
            poolsInto[target.at].emplace_back(pool, target.value);
        }
    }
    std::map<Vertex, std::vector<Vertex>> twins;
    for (Vertex vertex(0); vertex.value() < graph.vertices(); vertex = Vertex(vertex.value() + 1)) {
        if ((!poolsInto[vertex].empty() || !demand.into[vertex].empty()) &&
            !graph.neighbors(vertex).empty()) {
            twins[graph.twinOf(vertex)].push_back(vertex);
        }
    }
    constexpr double worthThreads = 2e7;
    const int workers = 1.0 * countOf(twins) * graph.arcs() > worthThreads ? workerCount() : 1;
    std::vector<IdVector<Arc, double>> loads(workers);
    inParallel(workers, [&](int worker) {
        loads[worker] = IdVector<Arc, double>(graph.arcs());
        Sprayer sprayer(graph, demand, poolsInto, loads[worker]);
        int turn = 0;
        for (const auto& [first, targets] : twins) {
            cancellation.throwIfRequested();
            if (turn++ % workers == worker) {
                sprayer.routeTo(targets);
            }
        }
        sprayer.finish();
    });
    for (int worker = 1; worker < workers; ++worker) {
        for (int arc = 0; arc < graph.arcs(); ++arc) {
            loads.front()[Arc(arc)] += loads[worker][Arc(arc)];
        }
    }
    return std::move(loads.front());
}

} // namespace espalier
