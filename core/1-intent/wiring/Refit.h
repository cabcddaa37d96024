#pragma once

#include "model/Design.h"

/// Applies a change of intent to existing switches. Links that are still needed keep their labels: they lose
/// the port at their upper end, and reconcile() plugs them in again.
namespace espalier {

/// Holds the downward links of removed switches until other switches can take them.
class ParkedLinks {
public:
    /// Removes the devices and their links.
    void retire(Design& design, const std::vector<DeviceId>& devices);
    /// Returns the parked links to the design. A link with no switch to go to is dropped.
    void putBack(Design& design);

private:
    std::vector<Link> m_links;
};

enum class Reseat : std::uint8_t { ForEquipment, ForBudgetsToo };

/// For switches that differ from `before`: takes links out of ports that are gone or now serve another
/// direction, and finds a taller model its place in a rack.
void reseatLinks(Design& design, const Table<Device>& before, Reseat reseat);

/// Brings each block's leaves in line with its plan, where that differs from `before`. Leaves that no longer
/// have a place are removed, and missing ones added.
void refitLeaves(Design& design, const Table<Group>& before);

/// Sets hosts up anew, and removes the links of ports that this takes away.
void refitHosts(Design& design, const std::vector<DeviceId>& hosts, const EquipmentPtr& equipment);

} // namespace espalier
