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

    bool isSeenOnlyByNeighbors = false; ///< Imported only from its neighbors' lists.

    // For switches only.
    NetworkId network;
    Plane plane = Plane(0);
    RailSet rails;
    Home home;         ///< Set on each leaf of a pair.
    int downPorts = 0; ///< How many ports are set aside for each direction.
    int upPorts = 0;
    int peerPorts = 0;   ///< For links within the tier. These ports follow the uplinks.
    GroupId uplinkGroup; ///< The switches that its uplinks are spread over.

    bool operator==(const Device&) const = default;

    [[nodiscard]] const Hardware& hardware() const { return equipment->hardware(); }

    [[nodiscard]] bool isSwitch() const { return network.valid(); }

    /// A compute host: not a fabric manager or a PDU.
    [[nodiscard]] bool isNode() const { return hardware().kind == HardwareKind::Node; }

    [[nodiscard]] bool isManager() const { return hardware().kind == HardwareKind::Manager; }

    /// A switch is a host to the network that manages it.
    [[nodiscard]] Tier tierIn(NetworkId which) const { return network == which ? tier : hostTier; }

    /// Whether this leaf matches the rail, plane and home of a host's port.
    [[nodiscard]] bool serves(const PortInfo& port) const {
        return rails.accepts(port.rail) && (!port.plane.valid() || port.plane == plane) &&
               (!port.home.valid() || !home.valid() || port.home == home);
    }

    [[nodiscard]] int firstUpPort() const { return equipment->firstUpPort(downPorts, upPorts + peerPorts); }
};

struct Rack {
    RackId id;
    QString name;
    GroupId group; ///< May be invalid for an empty rack.
    bool forSwitches = false;
    int heightU = 48;
    Watts powerLimit;
    Kilograms weightLimit;
    std::optional<FloorSpot> spot; ///< Unknown for an imported rack.
    bool awaitsSpot = false;       ///< True only during the edit that adds the rack.
    bool isPinned = false;         ///< Arrange moves neither the rack nor its devices.
    bool isKeptEmpty = false;      ///< If false, the rack is removed with its last device.

    bool operator==(const Rack&) const = default;
};

} // namespace espalier
