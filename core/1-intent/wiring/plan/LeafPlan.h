#pragma once

#include "model/Network.h"
#include "wiring/plan/Fitting.h"
#include "wiring/plan/UpperPlan.h"

namespace espalier {

/// How large the fabric is to be, as far as that is known.
struct UnitDemand {
    std::optional<int> nodes;
    std::optional<int> units;
    std::optional<int> nodesPerRack; ///< In place of the node's usual number.
};

/// The SU that the intent gives for these nodes, with its leaves in `network`. Throws, with the arithmetic
/// and the nearest that works, if a leaf cannot hold what is stated.
UnitPlan planUnit(const Fitting& fitting, const Network& network, const UnitDemand& demand = {});

/// The same leaves with the uplinks that the intent gives `units` such SUs. Nothing if stated ones do not fit
/// beside their down ports.
std::optional<LeafSet> withPlannedUplinks(const LeafSet& leaves, const Network& network, int units,
                                          int leavesInAll);

/// An SU of other nodes whose leaves are like `standing` toward the spines: the same model, protocol, planes
/// and uplinks. Without `nodes` it has one leaf a rail. Nothing if the NICs cannot meet such leaves.
std::optional<UnitPlan> planJoiningUnit(const HardwarePtr& node, const HardwarePtr& nic,
                                        const LeafSet& standing, const Network& network,
                                        std::optional<int> nodes, std::optional<int> railsPerLeaf = {});

/// Leaves for an SU that has no nodes yet.
LeafSet provisionalLeaves(const EquipmentPtr& leaf, const Network& network);

/// Sets the network's target to what the intent accepts with these leaves.
void adoptTarget(Network& network, const LeafSet& leaves);

/// The ratio that leaves are built to: the stated one, or the usual one for such a network.
double leafRatioOf(const Network& network);
/// Throws if the model cannot run a stated speed.
SwitchPorts leafPortsFor(const FabricSpec& spec, const HardwarePtr& model, Protocol protocol, Gbps down,
                         std::optional<int> mostDownPerCage = {});
/// With its down ports as `leaf` has them.
SwitchPorts leafPortsFor(const FabricSpec& spec, const Equipment& leaf);

/// The sets of leaves that are not joined to each other: planes, times rails where those are left unjoined.
int slicesOf(const FabricSpec& spec, const LeafSet& leaves);
/// Those of `nodes` in whole SUs. By rack, only racks that are there have leaves.
qint64 leavesFor(const UnitPlan& unit, int units, int nodes);
/// Of each slice, with the SUs that are only planned.
FabricNeeds needsOf(const FabricSpec& spec, const LeafSet& leaves, int units, qint64 leavesInAll);

/// Whether a leaf may get more uplinks than its ratio takes, where that saves spines. A leaf that is not
/// split in half can come to an awkward number, and 19 uplinks spread evenly only over 1 or 19 spines.
bool searchesUplinks(const Network& network, int peerPorts);

} // namespace espalier
