#pragma once

#include "traffic/routing/ShortestPathDag.h"

namespace espalier {

/// How each switch divides its traffic to the target of a ShortestPathDag. Without weights, the split is by
/// speed. With weights, a path gets traffic in proportion to the product of its arcs' weights.
///
/// Example: two arcs of weight 1 lead to switches whose onward() is 1 and 3. The arcs get 1/4 and 3/4.
class PathSplits {
public:
    explicit PathSplits(const SwitchGraph& graph);

    /// Works out the splits toward the DAG's target. Costs nothing for a twin of the last target.
    void follow(const ShortestPathDag& dag);

    /// The share of the switch's traffic that takes one of its next hops.
    [[nodiscard]] double share(Vertex vertex, const ShortestPathDag::NextHops& nextHops, int choice) const;

    // With weights only.
    /// The weight of all paths from the switch to the target.
    [[nodiscard]] double onward(Vertex vertex) const { return m_onward[vertex]; }

    /// onward() before it is clamped to the range of a double, so that the shares always sum to 1.
    [[nodiscard]] double total(Vertex vertex) const { return m_total[vertex]; }

private:
    const SwitchGraph& m_graph;
    Vertex m_twinOfTarget;
    IdVector<Vertex, double> m_onward;
    IdVector<Vertex, double> m_total;
};

} // namespace espalier
