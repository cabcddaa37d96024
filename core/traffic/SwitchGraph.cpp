#include "traffic/SwitchGraph.h"

#include "base/Numbers.h"

namespace espalier {

void Failures::add(const Design& design, const QString& deviceAndPort) {
    const LinkEnd end = design.endNamed(deviceAndPort);
    const Device& device = design.devices[end.device];
    if (!end.port.assigned()) {
        devices.insert(end.device);
        return;
    }
    const auto link = std::ranges::find_if(
        design.links, [&](const Link& candidate) { return candidate.a == end || candidate.b == end; });
    if (link == design.links.end()) {
        throw Error(Text::tr("%1 %2 has no link.").with(device.name, design.portName(end)));
    }
    links.insert(link->id);
}

SwitchGraph::SwitchGraph(const FabricIndex& index, NetworkId network, const Failures& failures)
    : m_network(network), m_failures(failures), m_vertexOf(index.design().devices.idLimit()) {
    const std::vector<DeviceId>& switches = index.switches(network);
    for (int at = 0; at < countOf(switches); ++at) {
        m_vertexOf[switches[at]] = Vertex(at);
    }
    IdVector<Vertex, float> capacity(countOf(switches));
    for (const DeviceId id : switches) {
        m_firstArc.push_back(arcs());
        for (const Attachment& link : index.attachments(id)) {
            if (link.peerTier() == hostTier || !works(id, link)) {
                continue;
            }
            const Vertex peer = m_vertexOf[link.peer];
            if (capacity[peer] == 0) {
                m_neighbors.push_back({peer});
            }
            capacity[peer] += capacityOf(link);
        }
        const std::span own(m_neighbors.begin() + m_firstArc.back(), m_neighbors.end());
        for (Neighbor& neighbor : own) {
            neighbor.gbps = std::exchange(capacity[neighbor.vertex], 0.0F);
        }
        if (!std::ranges::is_sorted(own, {}, &Neighbor::vertex)) {
            std::ranges::sort(own, {}, &Neighbor::vertex);
        }
    }
    m_firstArc.push_back(arcs());
    findIslands();
}

void SwitchGraph::findIslands() {
    m_island = IdVector<Vertex, Vertex>(vertices());
    for (int first = 0; first < vertices(); ++first) {
        if (m_island[Vertex(first)].valid()) {
            continue;
        }
        m_island[Vertex(first)] = Vertex(first);
        for (std::vector open{Vertex(first)}; !open.empty();) {
            const Vertex at = open.back();
            open.pop_back();
            for (const Neighbor& neighbor : neighbors(at)) {
                if (!m_island[neighbor.vertex].valid()) {
                    m_island[neighbor.vertex] = Vertex(first);
                    open.push_back(neighbor.vertex);
                }
            }
        }
    }
}

} // namespace espalier
