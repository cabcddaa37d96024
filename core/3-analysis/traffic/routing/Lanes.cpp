#include "traffic/routing/Lanes.h"

#include "base/Numbers.h"

namespace espalier {

LaneTable::LaneTable(const Scenario& scenario) : m_first(scenario.graph.arcs() + 1) {
    const SwitchGraph& graph = scenario.graph;
    IdVector<Vertex, int> arcTo(graph.vertices());
    std::vector<std::pair<int, Entry>> ofSwitch;
    m_entries.reserve(2 * static_cast<std::size_t>(scenario.design().links.size()));
    for (const DeviceId id : scenario.index.switches(scenario.network)) {
        int arc = graph.firstArc(graph.vertexOf(id)).value();
        for (const SwitchGraph::Neighbor& neighbor : graph.neighbors(graph.vertexOf(id))) {
            arcTo[neighbor.vertex] = arc++;
        }
        ofSwitch.clear();
        for (const Attachment& link : scenario.index.attachments(id)) {
            if (link.peerTier() != hostTier && graph.works(id, link)) {
                ofSwitch.emplace_back(arcTo[graph.vertexOf(link.peer)],
                                      Entry{laneOf(link.link, link.side), SwitchGraph::capacityOf(link)});
            }
        }
        if (!std::ranges::is_sorted(ofSwitch, {}, &std::pair<int, Entry>::first)) {
            std::ranges::stable_sort(ofSwitch, {}, &std::pair<int, Entry>::first);
        }
        for (const auto& [laneArc, entry] : ofSwitch) {
            m_entries.push_back(entry);
            m_first[laneArc + 1] = countOf(m_entries);
        }
    }
}

} // namespace espalier
