#include "traffic/routing/ShortestPathDag.h"

namespace espalier {

ShortestPathDag::ShortestPathDag(const SwitchGraph& graph)
    : m_graph(graph), m_distance(graph.vertices(), -1), m_runs(graph.vertices()),
      m_places(graph.arcs() + graph.vertices() + 1), m_searched(graph.vertices()) {}

void ShortestPathDag::aimAt(Vertex target) {
    const Vertex before = std::exchange(m_target, target);
    if (before == target) {
        return;
    }
    if (!before.valid() || m_graph.twinOf(before) != m_graph.twinOf(target)) {
        search();
    }
    // Only the last hop differs among twins. The start of m_places is reserved for that hop.
    int at = 0;
    for (const SwitchGraph::Neighbor& neighbor : m_graph.neighbors(target)) {
        const auto heads = m_graph.neighbors(neighbor.vertex);
        m_places[at] = static_cast<int>(
            std::ranges::lower_bound(heads, target, {}, &SwitchGraph::Neighbor::vertex) - heads.begin());
        m_runs[neighbor.vertex] = {at, at + 1, neighbor.gbps};
        ++at;
    }
}

void ShortestPathDag::search() {
    for (const Vertex vertex : m_order) {
        m_distance[vertex] = -1;
        m_searched[m_graph.twinOf(vertex)] = {};
    }
    m_order.clear();
    for (const SwitchGraph::Neighbor& neighbor : m_graph.neighbors(m_target)) {
        m_distance[neighbor.vertex] = 1;
        m_order.push_back(neighbor.vertex);
    }
    int used = countOf(m_order);
    for (std::size_t next = 0; next < m_order.size(); ++next) {
        const Vertex vertex = m_order[next];
        const int distance = m_distance[vertex];
        // A twin at the same distance has found all that this one would.
        const Vertex twin = std::exchange(m_searched[m_graph.twinOf(vertex)], vertex);
        if (twin.valid() && m_distance[twin] == distance) {
            m_runs[vertex] = m_runs[twin];
            continue;
        }
        Run run{.first = used};
        int place = 0;
        for (const SwitchGraph::Neighbor& neighbor : m_graph.neighbors(vertex)) {
            int& neighborDistance = m_distance[neighbor.vertex];
            if (neighborDistance < 0) {
                neighborDistance = distance + 1;
                m_order.push_back(neighbor.vertex);
            } else if (neighborDistance < distance) {
                m_places[used++] = place;
                run.gbps += neighbor.gbps;
            }
            ++place;
        }
        run.end = used;
        m_runs[vertex] = run;
    }
}

} // namespace espalier
