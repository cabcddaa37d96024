#pragma once

#include "catalog/Equipment.h"
#include "model/Hall.h"
#include "model/Ids.h"
#include "model/RailSet.h"

namespace espalier {

struct Device {
    DeviceId id;
    QString name;
    EquipmentPtr equipment;
    Tier tier = hostTier;
    GroupId group;
    RackId rack;
    int rackU = 0;   ///< Its lowest U, from 1; 0 if unknown.
    DomainId domain; ///< Unset for a host that is its own scale-up domain.
    std::uint64_t guid = 0;
    QString notes;
    QString canvasNote; ///< Shown in the picture, tied to the device.

    bool isSeenOnlyByNeighbors = false; ///< It was imported from their lists, and had none of its own.

    // For switches only.
    NetworkId network;
    Plane plane = Plane(0);
    RailSet rails;
    Home home;         ///< Set on each leaf of a pair.
    int downPorts = 0; ///< How many ports are set aside for each direction.
    int upPorts = 0;
    int peerPorts = 0;   ///< For links within its tier. They follow the uplinks.
    GroupId uplinkGroup; ///< The switches that its uplinks are spread over.

    bool operator==(const Device&) const = default;

    [[nodiscard]] const Hardware& hardware() const { return equipment->hardware(); }

    [[nodiscard]] bool isSwitch() const { return network.valid(); }

    /// A compute host: not a fabric manager or a PDU.
    [[nodiscard]] bool isNode() const { return hardware().kind == HardwareKind::Node; }

    [[nodiscard]] bool isManager() const { return hardware().kind == HardwareKind::Manager; }

    /// A switch is a host to the network that manages it.
    [[nodiscard]] Tier tierIn(NetworkId which) const { return network == which ? tier : hostTier; }

    /// Whether this leaf is a right one for a host's port.
    [[nodiscard]] bool serves(const PortInfo& port) const {
        return rails.accepts(port.rail) && (!port.plane.valid() || port.plane == plane) &&
               (!port.home.valid() || !home.valid() || port.home == home);
    }

    [[nodiscard]] int firstUpPort() const { return equipment->firstUpPort(downPorts, upPorts + peerPorts); }
};

struct Rack {
    RackId id;
    QString name;
    GroupId group; ///< Invalid for some that are empty.
    bool forSwitches = false;
    int heightU = 48;
    Watts powerLimit;
    Kilograms weightLimit;
    std::optional<FloorSpot> spot; ///< Unknown for one that was imported.
    bool awaitsSpot = false;       ///< Only in the middle of the edit that made it.
    bool isPinned = false;         ///< Arrange leaves it, and what is in it, alone.
    bool isKeptEmpty = false;      ///< Others go with their last device.

    bool operator==(const Rack&) const = default;
};

} // namespace espalier
