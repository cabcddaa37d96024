#pragma once

#include "model/FabricIndex.h"

namespace espalier {

using ElementId = Id<struct ElementTag>;

enum class ElementKind : std::uint8_t {
    Fabric,     ///< The whole network.
    PlaneGroup, ///< What one plane has of a pod, an SU or the top tiers.
    Pod,        ///< Under a core tier: spine groups, and the SUs that they serve.
    Unit,
    SwitchGroup, ///< Of spines or cores.
    RailGroup,   ///< A spine group that serves only one SU, together with its leaves.
    Rack,
    Device
};

/// Names an element across edits, which renumber ElementIds.
struct ElementKey {
    ElementKind kind = ElementKind::Fabric;
    GroupId group;
    RackId rack;
    DeviceId device;
    Plane plane;

    auto operator<=>(const ElementKey&) const = default;
};

/// A device, or something that holds devices.
struct Element {
    ElementKind kind = ElementKind::Fabric;
    ElementId parent;
    GroupId group; ///< Its own, or the one that it lies in. For a pod, the first SU.
    RackId rack;
    DeviceId device;
    Plane plane; ///< Invalid for hosts, and for what spans several.
    Tier lowest;
    Tier highest;
    int place = 0;                   ///< Among the siblings of its kind and tier, from 0.
    std::vector<ElementId> children; ///< In natural order.

    [[nodiscard]] ElementKey key() const { return {kind, group, rack, device, plane}; }
};

/// Siblings that stand side by side, because they share a tier.
using Band = std::vector<ElementId>;

/// What holds what in one network. Every device that is in the network, or has a link or a port for it, is in
/// it once. An element comes after its parent.
class Hierarchy {
public:
    static Hierarchy ofNetwork(const FabricIndex& index, NetworkId network);
    /// One SU's leaves and hosts, and nothing else.
    static Hierarchy ofUnit(const FabricIndex& index, NetworkId network, GroupId unit);

    static constexpr ElementId root = ElementId(0);

    [[nodiscard]] const Element& operator[](ElementId id) const { return m_elements[id.value()]; }

    [[nodiscard]] const std::vector<Element>& elements() const { return m_elements; }

    [[nodiscard]] NetworkId network() const { return m_network; }

    /// Invalid for a device or group that is not in this network.
    [[nodiscard]] ElementId elementOf(DeviceId device) const;
    [[nodiscard]] ElementId elementOf(GroupId group) const;
    [[nodiscard]] ElementId elementOf(const ElementKey& key) const;
    /// The children, from the lowest band up.
    [[nodiscard]] std::vector<Band> bandsOf(ElementId parent) const;
    /// All that it holds, at any depth; or the device itself.
    [[nodiscard]] std::vector<DeviceId> devicesIn(ElementId id) const;

private:
    friend class HierarchyBuilder;

    NetworkId m_network;
    std::vector<Element> m_elements;
    IdVector<DeviceId, ElementId> m_ofDevice;
    IdVector<GroupId, ElementId> m_ofGroup;
};

} // namespace espalier
