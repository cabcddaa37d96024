#include "traffic/routing/PathSplits.h"

namespace espalier {

PathSplits::PathSplits(const SwitchGraph& graph)
    : m_graph(graph), m_onward(graph.vertices()), m_total(graph.vertices()) {}

void PathSplits::follow(const ShortestPathDag& dag) {
    const Vertex twin = m_graph.twinOf(dag.target());
    if (!m_graph.isWeighted() || m_twinOfTarget == twin) {
        return;
    }
    m_twinOfTarget = twin;
    Vertex previous;
    for (const Vertex vertex : dag.order()) {
        const Vertex alike = m_graph.twinOf(vertex);
        double sum = 0;
        if (dag.distance(vertex) == 1) {
            sum = m_graph.weights(vertex)[dag.nextHopsFrom(vertex).places.front()].out;
        } else if (previous.valid() && m_graph.twinOf(previous) == alike) {
            sum = m_total[previous];
        } else {
            const auto heads = m_graph.neighbors(alike);
            const auto weights = m_graph.weights(alike);
            for (const int place : dag.nextHopsFrom(vertex).places) {
                sum += weights[place].out * m_onward[heads[place].vertex];
            }
        }
        m_total[vertex] = sum;
        m_onward[vertex] = std::clamp(sum, 1e-200, 1e200);
        previous = vertex;
    }
}

double PathSplits::share(Vertex vertex, const ShortestPathDag::NextHops& nextHops, int choice) const {
    const SwitchGraph::Neighbor& head = m_graph.headOf(nextHops[choice]);
    if (!m_graph.isWeighted() || nextHops.size() == 1) {
        return head.gbps / nextHops.gbps;
    }
    return m_graph.weights(vertex)[nextHops.places[choice]].out * m_onward[head.vertex] / m_total[vertex];
}

} // namespace espalier
