#include "traffic/routing/Lanes.h"

#include "base/Numbers.h"

namespace espalier {

LaneTable::LaneTable(const Scenario& scenario) : m_first(scenario.graph.arcs() + 1) {
    const SwitchGraph& graph = scenario.graph;
    IdVector<Vertex, int> arcTo(graph.vertices());
    std::vector<std::pair<int, Entry>> own;
    m_entries.reserve(2 * static_cast<std::size_t>(scenario.design().links.size()));
    for (const DeviceId id : scenario.index.switches(scenario.network)) {
        int arc = graph.firstArc(graph.vertexOf(id)).value();
        for (const SwitchGraph::Neighbor& neighbor : graph.neighbors(graph.vertexOf(id))) {
            arcTo[neighbor.vertex] = arc++;
        }
        own.clear();
        for (const Attachment& link : scenario.index.attachments(id)) {
            if (link.peerTier() != hostTier && graph.works(id, link)) {
                own.emplace_back(arcTo[graph.vertexOf(link.peer)],
                                 Entry{laneOf(link.link, link.side), SwitchGraph::capacityOf(link)});
            }
        }
        if (!std::ranges::is_sorted(own, {}, &std::pair<int, Entry>::first)) {
            std::ranges::stable_sort(own, {}, &std::pair<int, Entry>::first);
        }
        for (const auto& [of, entry] : own) {
            m_entries.push_back(entry);
            m_first[of + 1] = countOf(m_entries);
        }
    }
}

} // namespace espalier
