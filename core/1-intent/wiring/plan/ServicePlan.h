#pragma once

#include "catalog/Catalog.h"
#include "model/Group.h"
#include "model/Network.h"

/// The leaves of the storage, in-band and out-of-band networks.
namespace espalier {

/// The model for leaves that take this port. In order: the stated model; the compute leaves' model, if it has
/// such ports and another maker than the default model; the first default model that runs the port at its
/// full rate.
HardwarePtr serviceSwitchFor(const PortInfo& port, const Network& network, const HardwarePtr& computeLeaf,
                             const Catalog& catalog);

/// The leaves that an SU needs in `network`; nothing if its nodes have no port for that network. Their
/// uplinks match those of the `existing` leaves, if any. Plan out-of-band last: it serves the other networks'
/// switches too.
std::optional<LeafSet> planServiceLeaves(const UnitPlan& unit, const Network& network,
                                         const LeafSet* existing, int powerStripsPerRack,
                                         const Catalog& catalog);

/// The leaves for appliances' `ports` in the services block: at least a pair, in the shape of the block's
/// `present` leaves if possible.
LeafSet planApplianceLeaves(const std::vector<PortInfo>& ports, const Network& network,
                            const LeafSet* existing, const LeafSet* present, const HardwarePtr& computeLeaf,
                            const Catalog& catalog);

/// An appliance's read throughput in GB/s: the stated figure, capped by the rate of its storage ports.
double readThroughputOf(const Equipment& appliance);

/// A plain host, whose generic ports are for a service network, as an appliance.
HardwarePtr plainHostFor(const Hardware& host, Purpose purpose);

/// The stand-in for the management ports of a rack-scale system that are not on its trays; null if it has
/// none.
HardwarePtr rackManagementOf(const Equipment& tray);

} // namespace espalier
