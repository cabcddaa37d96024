#pragma once

#include "model/Design.h"

namespace espalier {

using Devices = std::vector<DeviceId>;

/// Removes the devices and their links. Nothing is rewired.
Design removeDevices(Design design, const Devices& devices);

Design setNotes(Design design, const Devices& devices, const QString& notes);
Design setRails(Design design, const Devices& leaves, RailSet rails);
Design setPlane(Design design, const Devices& switches, Plane plane);
/// Sets how many ports of each switch are set aside for each direction.
Design setPortBudget(Design design, const Devices& switches, int down, int up);
/// Sets the mode of every cage of a switch, or every NIC of a node. Links stay on their cages and ports.
Design setMode(Design design, const Devices& devices, const PortMode& mode);
Design setCageMode(Design design, DeviceId device, int cage, const PortMode& mode);
/// Puts another model in the switches' place. Links keep their order on the faceplate and their direction.
Design replaceSwitches(Design design, const Devices& switches, const EquipmentPtr& equipment);
/// replaceSwitches(), with the new model in a mode that matches the old model's ports, if it has such a mode.
Design replaceSwitchModel(Design design, const Devices& switches, const HardwarePtr& model);

/// Gives switches another network or tier; an invalid argument leaves that property unchanged. Links in a
/// network that a switch leaves are removed.
Design reassignSwitches(Design design, const Devices& switches, NetworkId network, Tier tier);

/// Moves hosts, with the other devices in their racks, to an SU and its leaves. An invalid `unit` means a new
/// SU, with `newPlan` or else the plan of the hosts' SU.
Design moveHosts(Design design, const Devices& hosts, GroupId unit,
                 const std::optional<UnitPlan>& newPlan = {});

} // namespace espalier
