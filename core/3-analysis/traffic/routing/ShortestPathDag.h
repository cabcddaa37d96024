#pragma once

#include "base/Numbers.h"
#include "traffic/SwitchGraph.h"

namespace espalier {

/// The shortest paths from every switch to one.
class ShortestPathDag {
public:
    /// A switch's arcs that lead nearer.
    struct Ways {
        int firstArc = 0;
        std::span<const int> places; ///< Among its neighbors.
        double gbps = 0;

        [[nodiscard]] int size() const { return countOf(places); }

        [[nodiscard]] Arc operator[](int way) const { return Arc(firstArc + places[way]); }
    };

    explicit ShortestPathDag(const SwitchGraph& graph);

    /// Costs next to nothing for a twin of the last target.
    void aimAt(Vertex target);

    [[nodiscard]] Vertex target() const { return m_target; }

    /// In links; negative where there is no path.
    [[nodiscard]] int distance(Vertex vertex) const { return vertex == m_target ? 0 : m_distance[vertex]; }

    /// Nearest first, from the target's neighbors on. The target itself is among its twins, and has their
    /// ways.
    [[nodiscard]] const std::vector<Vertex>& order() const { return m_order; }

    [[nodiscard]] Ways waysFrom(Vertex vertex) const {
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
    IdVector<Vertex, Run> m_runs; ///< Of m_places.
    std::vector<int> m_places;
    IdVector<Vertex, Vertex> m_searched; ///< By the first of some twins: the last of them that was reached.
};

} // namespace espalier
