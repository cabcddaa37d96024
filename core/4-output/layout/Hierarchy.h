#pragma once

#include "model/FabricIndex.h"

namespace espalier {

using ElementId = Id<struct ElementTag>;

enum class ElementKind : std::uint8_t {
    Fabric,     ///< The whole network.
    PlaneGroup, ///< One plane's part of a pod, an SU or the top tiers.
    Pod,        ///< Under a core tier: spine groups, and the SUs that they serve.
    Unit,
    SwitchGroup, ///< A group of spines or cores.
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

/// A device, or a container of devices.
struct Element {
    ElementKind kind = ElementKind::Fabric;
    ElementId parent;
    GroupId group; ///< The element's group, or the enclosing group. For a pod, the first SU.
    RackId rack;
    DeviceId device;
    Plane plane; ///< Invalid for hosts, and for elements that span several planes.
    Tier lowest;
    Tier highest;
    int place = 0;                   ///< Index among the siblings of the same kind and tier.
    std::vector<ElementId> children; ///< In natural order.

    [[nodiscard]] ElementKey key() const { return {kind, group, rack, device, plane}; }
};

/// Siblings that stand side by side, because they share a tier.
using Band = std::vector<ElementId>;

/// The containment tree of one network. Every device that belongs to the network, or has a link or a port for
/// it, appears once. An element comes after its parent.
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
    /// The devices in the element, at any depth. For a device's element, that device.
    [[nodiscard]] std::vector<DeviceId> devicesIn(ElementId id) const;

private:
    friend class HierarchyBuilder;

    NetworkId m_network;
    std::vector<Element> m_elements;
    IdVector<DeviceId, ElementId> m_ofDevice;
    IdVector<GroupId, ElementId> m_ofGroup;
};

} // namespace espalier
