#pragma once

#include "base/Numbers.h"
#include "traffic/SwitchGraph.h"

namespace espalier {

/// The shortest paths from every switch to one target, found by breadth-first search.
///
/// Example: leaves A, B and C are each on spines S and T. Aimed at A, order() is S, T, A, B, C. The spines
/// are at distance 1 with one next hop, and B and C at distance 2 with two. Aiming at B, a twin of A, changes
/// only the spines' next hops.
class ShortestPathDag {
public:
    /// A switch's arcs that lead nearer to the target.
    struct NextHops {
        int firstArc = 0;
        std::span<const int> places; ///< Indices into the switch's neighbors.
        double gbps = 0;

        [[nodiscard]] int size() const { return countOf(places); }

        [[nodiscard]] Arc operator[](int choice) const { return Arc(firstArc + places[choice]); }
    };

    explicit ShortestPathDag(const SwitchGraph& graph);

    /// Costs next to nothing for a twin of the last target.
    void aimAt(Vertex target);

    [[nodiscard]] Vertex target() const { return m_target; }

    /// In links; negative where there is no path.
    [[nodiscard]] int distance(Vertex vertex) const { return vertex == m_target ? 0 : m_distance[vertex]; }

    /// Nearest first, from the target's neighbors on. The target itself is among its twins, and has their
    /// next hops.
    [[nodiscard]] const std::vector<Vertex>& order() const { return m_order; }

    [[nodiscard]] NextHops nextHopsFrom(Vertex vertex) const {
        const Run& run = m_runs[vertex];
        return {m_graph.firstArc(vertex).value(),
                {m_places.data() + run.first, m_places.data() + run.end},
                run.gbps};
    }

private:
    struct Run {
        int first = 0;
        int end = 0;
        double gbps = 0;
    };

    void search();

    const SwitchGraph& m_graph;
    Vertex m_target;
    IdVector<Vertex, int> m_distance;
    std::vector<Vertex> m_order;
    IdVector<Vertex, Run> m_runs; ///< Each switch's range in m_places.
    std::vector<int> m_places;
    IdVector<Vertex, Vertex> m_searched; ///< By twinOf(): the twin that was searched last.
};

} // namespace espalier
