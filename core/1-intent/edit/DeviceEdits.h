#pragma once

#include "model/Design.h"

namespace espalier {

using Devices = std::vector<DeviceId>;

/// With their links; nothing is rewired.
Design removeDevices(Design design, const Devices& devices);

Design setNotes(Design design, const Devices& devices, const QString& notes);
Design setRails(Design design, const Devices& leaves, RailSet rails);
Design setPlane(Design design, const Devices& switches, Plane plane);
/// How many ports of each switch are set aside for each direction.
Design setPortBudget(Design design, const Devices& switches, int down, int up);
/// Of every cage of a switch, or every NIC of a node. Links stay on their cages and ports.
Design setMode(Design design, const Devices& devices, const PortMode& mode);
/// Of one cage of a switch.
Design setCageMode(Design design, DeviceId device, int cage, const PortMode& mode);
/// Puts another model in the switches' place. Links keep their order on the faceplate and their direction.
Design replaceSwitches(Design design, const Devices& switches, const EquipmentPtr& equipment);
/// The same, in the mode of the new model that meets the old one's ports, if it has one.
Design replaceSwitchModel(Design design, const Devices& switches, const HardwarePtr& model);

/// Gives switches another network or tier; an invalid one stays as it is. Links in a network that a switch
/// leaves are removed.
Design reassignSwitches(Design design, const Devices& switches, NetworkId network, Tier tier);

/// Moves hosts, with the others in their racks, to an SU and its leaves. An invalid `unit` is a new SU like
/// their own, or of `newPlan`.
Design moveHosts(Design design, const Devices& hosts, GroupId unit,
                 const std::optional<UnitPlan>& newPlan = {});

} // namespace espalier
