#pragma once

#include "model/FabricIndex.h"

namespace espalier {

/// Plugs and unplugs the links of a design, and tracks which ports are taken. No device may be added while a
/// Patchboard exists.
class Patchboard {
public:
    explicit Patchboard(Design& design);
    /// For a few changes to a large design: a device's links are read from `index` when first needed.
    /// `design` must start as a copy of the index's design.
    Patchboard(Design& design, const FabricIndex& index);

    [[nodiscard]] const Design& design() const { return m_design; }

    /// The group's devices, in the order in which they were added.
    [[nodiscard]] const std::vector<DeviceId>& members(GroupId group) const {
        return m_index != nullptr ? m_index->members(group) : m_members[group];
    }

    /// The links with an end on the device.
    [[nodiscard]] std::vector<LinkId> linksOf(DeviceId device) const { return socketsOf(device).links; }

    [[nodiscard]] bool isTaken(DeviceId device, int portIndex) const {
        const int firstPort = socketsOf(device).firstPort;
        return m_linksOnPort[firstPort + portIndex] > 0;
    }

    /// How many of the switch's fabric ports hold links in this direction. A fabric manager's links count as
    /// level.
    [[nodiscard]] int plugged(DeviceId device, Direction direction) const {
        return socketsOf(device).plugged.at(static_cast<std::size_t>(direction));
    }

    /// A fabric port among those set aside for the direction if one is free, else any; else unassigned.
    [[nodiscard]] Port freePort(DeviceId device, Direction direction) const;
    /// As freePort(), but unassigned too when the direction's budget is used up.
    [[nodiscard]] Port portInBudget(DeviceId device, Direction direction) const;
    /// A down port in the budget for this port of a host. On a leaf with down ports of several speeds, the
    /// result has the host's speed.
    [[nodiscard]] Port downPortFor(DeviceId leaf, const PortInfo& hostPort) const;
    /// A port for a link within the tier; unassigned if all such ports are taken.
    [[nodiscard]] Port peerPort(DeviceId device) const;
    [[nodiscard]] Port freePort(DeviceId device, Purpose purpose) const;

    /// The link gets its network's next label. Throws past the limit on links.
    LinkId connect(NetworkId network, LinkEnd lower, LinkEnd upper);
    /// Side b goes to `end`, and auto-wire owns the link from now on.
    void moveUpperEnd(LinkId link, LinkEnd end);

    void unplugUpperEnd(LinkId link) { moveUpperEnd(link, {m_design.links[link].b.device, {}}); }

    /// Moves one end of a link to another port of the same device.
    void setPort(LinkId link, Side side, Port port);
    void remove(LinkId link);

private:
    static constexpr int notLoaded = -1;

    struct Sockets {
        int firstPort = notLoaded;    ///< The index of the device's first port in m_linksOnPort.
        std::array<int, 3> plugged{}; ///< By Direction.
        std::vector<LinkId> links;
    };

    Sockets& socketsOf(DeviceId device) const {
        if (m_sockets[device].firstPort == notLoaded) {
            load(device);
        }
        return m_sockets[device];
    }

    void load(DeviceId device) const;
    void countEnd(const Link& link, Side side, int change) const;
    void count(const Link& link, int change);

    Design& m_design;
    const FabricIndex* m_index = nullptr;
    IdVector<GroupId, std::vector<DeviceId>> m_members; ///< Unused with an index.
    // Mutable, because devices are loaded on demand.
    mutable IdVector<DeviceId, Sockets> m_sockets;
    mutable std::vector<std::int16_t> m_linksOnPort;
    /// By port: 1 if the port holds a link. A string, because find() searches many bytes at a time.
    mutable std::string m_taken;
};

} // namespace espalier
