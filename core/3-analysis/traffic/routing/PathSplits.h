#pragma once

#include "traffic/routing/ShortestPathDag.h"

namespace espalier {

/// How each switch divides what it sends to a DAG's target. Without weights, that is by speed. With
/// them, a path gets traffic in proportion to the product of its arcs' weights.
class PathSplits {
public:
    explicit PathSplits(const SwitchGraph& graph);

    /// Costs nothing for a twin of the last target.
    void follow(const ShortestPathDag& dag);

    /// The share of what the switch sends that takes one of its ways.
    [[nodiscard]] double share(Vertex vertex, const ShortestPathDag::Ways& ways, int way) const;

    // With weights only.
    /// The weight of all paths from the switch to the target.
    [[nodiscard]] double onward(Vertex vertex) const { return m_onward[vertex]; }

    /// The same before it is kept within the range of a double, so that the shares always sum to 1.
    [[nodiscard]] double total(Vertex vertex) const { return m_total[vertex]; }

private:
    const SwitchGraph& m_graph;
    Vertex m_twinOfTarget;
    IdVector<Vertex, double> m_onward;
    IdVector<Vertex, double> m_total;
};

} // namespace espalier
