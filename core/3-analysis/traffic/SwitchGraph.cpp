#include "traffic/SwitchGraph.h"

#include "base/Numbers.h"

namespace espalier {

SwitchGraph::SwitchGraph(const FabricIndex& index, NetworkId network, const Failures& failures)
    : m_network(network), m_failures(failures), m_vertexOf(index.design().devices.idLimit()) {
    const std::vector<DeviceId>& switches = index.switches(network);
    for (int at = 0; at < countOf(switches); ++at) {
        m_vertexOf[switches[at]] = Vertex(at);
    }
    IdVector<Vertex, float> capacity(countOf(switches));
    for (const DeviceId id : switches) {
        m_firstArc.push_back(arcs());
        m_tiers.push_back(index.device(id).tier);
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
        const std::span added(m_neighbors.begin() + m_firstArc.back(), m_neighbors.end());
        for (Neighbor& neighbor : added) {
            neighbor.gbps = std::exchange(capacity[neighbor.vertex], 0.0F);
        }
        if (!std::ranges::is_sorted(added, {}, &Neighbor::vertex)) {
            std::ranges::sort(added, {}, &Neighbor::vertex);
        }
    }
    m_firstArc.push_back(arcs());
    m_devices = switches;
    findIslands();
    findTwins();
}

IdVector<Arc, Arc> SwitchGraph::reverseArcs() const {
    // Neighbors are in order, so the arcs into a switch are met in the same order as the arcs out of it.
    std::vector<int> next = m_firstArc;
    IdVector<Arc, Arc> reverse(arcs());
    for (int arc = 0; arc < arcs(); ++arc) {
        reverse[Arc(arc)] = Arc(next[m_neighbors[arc].vertex.value()]++);
    }
    return reverse;
}

void SwitchGraph::setWeights(std::vector<Weight> weights) {
    if (weights != m_weights) {
        m_weights = std::move(weights);
        findTwins();
    }
}

void SwitchGraph::findTwins() {
    const auto less = [this](Vertex left, Vertex right) {
        if (isWeighted() && std::ranges::equal(neighbors(left), neighbors(right))) {
            return std::ranges::lexicographical_compare(weights(left), weights(right));
        }
        return std::ranges::lexicographical_compare(neighbors(left), neighbors(right));
    };
    std::set<Vertex, decltype(less)> firsts(less);
    m_twin = IdVector<Vertex, Vertex>(vertices());
    for (int at = 0; at < vertices(); ++at) {
        const Vertex vertex(at);
        const bool isLikePrevious = at > 0 &&
                                    std::ranges::equal(neighbors(vertex), neighbors(Vertex(at - 1))) &&
                                    std::ranges::equal(weights(vertex), weights(Vertex(at - 1)));
        if (neighbors(vertex).empty()) {
            m_twin[vertex] = vertex;
        } else if (isLikePrevious) {
            m_twin[vertex] = m_twin[Vertex(at - 1)];
        } else {
            m_twin[vertex] = *firsts.insert(vertex).first;
        }
    }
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
