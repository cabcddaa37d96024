#pragma once

#include "model/Design.h"

#include <span>

namespace espalier {

enum class Direction : std::uint8_t { Down, Level, Up };

/// A link as one of its devices sees it.
struct Attachment {
    LinkId link;
    DeviceId peer;
    NetworkId network;
    float gbps = 0;         ///< The link's speed; 0 if unknown.
    std::int16_t port = -1; ///< Index into the device's ports; -1 if the end has no port.
    std::int16_t peerPort = -1;
    std::int8_t peerLevel = 0;
    Direction direction = Direction::Level;
    Side side = Side::A;
    bool withManager = false; ///< A fabric manager's link carries no traffic and is outside the budgets.

    [[nodiscard]] Gbps speed() const { return Gbps(gbps); }

    [[nodiscard]] Tier peerTier() const { return Tier(peerLevel); }

    /// Whether both ends have a port, so that the link can be built.
    [[nodiscard]] bool plugged() const { return port >= 0 && peerPort >= 0; }
};

/// How a switch's ports are used in its own network.
struct PortUse {
    int down = 0; ///< Links, with or without a port.
    int up = 0;
    int other = 0; ///< To a fabric manager, or within the tier.
    int unassigned = 0;
    int used = 0; ///< Fabric ports with a link in them.
    Gbps downRate;
    Gbps upRate;

    /// Down ÷ up, by links where no speed is known; 0 without uplinks.
    [[nodiscard]] double ratio() const {
        if (upRate.known()) {
            return downRate / upRate;
        }
        return up > 0 && !downRate.known() ? 1.0 * down / up : 0;
    }
};

/// A design with the flat arrays that rules, traffic and layout run over. It is built in one pass, so
/// nothing is kept up to date between edits.
class FabricIndex {
public:
    explicit FabricIndex(Design design);

    [[nodiscard]] const Design& design() const { return m_design; }

    [[nodiscard]] const Device& device(DeviceId id) const { return m_design.devices[id]; }

    [[nodiscard]] std::span<const Attachment> attachments(DeviceId id) const {
        return {m_attachments.data() + m_start[id], m_attachments.data() + m_start[DeviceId(id.value() + 1)]};
    }

    [[nodiscard]] const PortUse& portUse(DeviceId id) const { return m_portUse[id]; }

    /// A group's devices, in the order in which they were added.
    [[nodiscard]] const std::vector<DeviceId>& members(GroupId id) const { return m_members[id]; }

    [[nodiscard]] const std::vector<DeviceId>& switches(NetworkId id) const { return m_switches[id]; }

private:
    void attach(const Link& link, IdVector<DeviceId, int>& next);
    void countPorts(const Device& device);

    Design m_design;
    IdVector<DeviceId, int> m_start; ///< Each device's first index in `m_attachments`.
    std::vector<Attachment> m_attachments;
    IdVector<DeviceId, PortUse> m_portUse;
    IdVector<GroupId, std::vector<DeviceId>> m_members;
    IdVector<NetworkId, std::vector<DeviceId>> m_switches;
};

/// Sorts by name, "node2" before "node11".
void sortByName(const Design& design, std::vector<DeviceId>& devices);

} // namespace espalier
