#pragma once

#include "model/FabricIndex.h"
#include "traffic/Failures.h"

#include <set>

namespace espalier {

/// A switch's place in a SwitchGraph.
using Vertex = Id<struct VertexTag>;
/// One direction of all the working links between two switches.
using Arc = Id<struct ArcTag>;

/// The switches of one network, and the links between them that can carry traffic.
class SwitchGraph {
public:
    struct Neighbor {
        Vertex vertex;
        float gbps = 0;

        auto operator<=>(const Neighbor&) const = default;
    };

    /// How much a routing favors the two directions of an arc.
    struct Weight {
        float out = 0;
        float back = 0;
        auto operator<=>(const Weight&) const = default;
    };

    SwitchGraph(const FabricIndex& index, NetworkId network, const Failures& failures);

    [[nodiscard]] int vertices() const { return static_cast<int>(m_firstArc.size()) - 1; }

    [[nodiscard]] int arcs() const { return static_cast<int>(m_neighbors.size()); }

    /// Invalid for a host.
    [[nodiscard]] Vertex vertexOf(DeviceId device) const { return m_vertexOf[device]; }

    [[nodiscard]] DeviceId deviceOf(Vertex vertex) const { return m_devices[vertex.value()]; }

    /// The first switch with the same neighbors at the same speeds. Such switches are called twins. Every
    /// path to a twin is a path to those neighbors and one more hop, so one search serves them all.
    [[nodiscard]] Vertex twinOf(Vertex vertex) const { return m_twin[vertex]; }

    /// In order of vertex. Neighbor i is at the end of arc firstArc() + i.
    [[nodiscard]] std::span<const Neighbor> neighbors(Vertex vertex) const {
        return {m_neighbors.data() + m_firstArc[vertex.value()],
                m_neighbors.data() + m_firstArc[vertex.value() + 1]};
    }

    [[nodiscard]] Arc firstArc(Vertex vertex) const { return Arc(m_firstArc[vertex.value()]); }

    [[nodiscard]] const Neighbor& headOf(Arc arc) const { return m_neighbors[arc.value()]; }

    [[nodiscard]] Tier tierOf(Vertex vertex) const { return m_tiers[vertex.value()]; }

    /// For each arc, the one that leads the other way.
    [[nodiscard]] IdVector<Arc, Arc> reverseArcs() const;

    /// By arc; empty for none. Switches stay twins only if their weights are the same too.
    void setWeights(std::vector<Weight> weights);

    [[nodiscard]] bool isWeighted() const { return !m_weights.empty(); }

    /// In the order of neighbors(); empty without weights.
    [[nodiscard]] std::span<const Weight> weights(Vertex vertex) const {
        if (!isWeighted()) {
            return {};
        }
        return std::span(m_weights).subspan(m_firstArc[vertex.value()], neighbors(vertex).size());
    }

    /// The first switch of the vertex's connected component.
    [[nodiscard]] Vertex islandOf(Vertex vertex) const { return m_island[vertex]; }

    [[nodiscard]] bool works(DeviceId device, const Attachment& link) const {
        return link.network == m_network && link.plugged() && !link.withManager && link.peer != device &&
               !m_failures.stops(device, link);
    }

    /// Links of unknown speed count as equal to each other.
    static float capacityOf(const Attachment& link) { return link.gbps > 0 ? link.gbps : 100; }

private:
    void findIslands();
    void findTwins();

    NetworkId m_network;
    Failures m_failures;
    IdVector<DeviceId, Vertex> m_vertexOf;
    std::vector<int> m_firstArc;
    std::vector<Neighbor> m_neighbors;
    IdVector<Vertex, Vertex> m_island;
    IdVector<Vertex, Vertex> m_twin;
    std::vector<DeviceId> m_devices;
    std::vector<Tier> m_tiers;
    std::vector<Weight> m_weights;
};

} // namespace espalier
