#pragma once

#include "catalog/Catalog.h"
#include "model/Group.h"
#include "model/Network.h"

/// The leaves of the storage, in-band and out-of-band networks.
namespace espalier {

/// The model for leaves that take this port: the stated one; or the compute leaves' own, if it is of another
/// maker than the usual one and has such ports; or the first of the usual models that runs the port at its
/// full rate.
HardwarePtr serviceSwitchFor(const PortInfo& port, const Network& network, const HardwarePtr& computeLeaf,
                             const Catalog& catalog);

/// The leaves that an SU needs in `network`; nothing if its nodes have no port for it. They meet the spines
/// as the `standing` ones do, if there are any. Plan out-of-band last: it serves the other networks' switches
/// too.
std::optional<LeafSet> planServiceLeaves(const UnitPlan& unit, const Network& network,
                                         const LeafSet* standing, int powerStripsPerRack,
                                         const Catalog& catalog);

/// The leaves for appliances' `ports` in the services block: at least a pair, which keep the `present` ones'
/// shape if they can.
LeafSet planApplianceLeaves(const std::vector<PortInfo>& ports, const Network& network,
                            const LeafSet* standing, const LeafSet* present, const HardwarePtr& computeLeaf,
                            const Catalog& catalog);

/// What an appliance can deliver, in GB/s: its stated throughput, and at most that of its storage ports.
double readThroughputOf(const Equipment& appliance);

/// A plain host, whose generic ports are for a service network, as an appliance.
HardwarePtr plainHostFor(const Hardware& host, Purpose purpose);

/// The stand-in for the management ports of a rack-scale system that are not on its trays; null if it has
/// none.
HardwarePtr rackManagementOf(const Equipment& tray);

} // namespace espalier
