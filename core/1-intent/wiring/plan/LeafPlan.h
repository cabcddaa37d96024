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

/// `leaves`, with the uplinks that the intent gives a fabric of `units` such SUs. Nothing if the uplinks do
/// not fit beside the down ports.
std::optional<LeafSet> withPlannedUplinks(const LeafSet& leaves, const Network& network, int units,
                                          int leavesInAll);

/// Plans an SU of another node model whose leaves match `existing` toward the spines: the same model,
/// protocol, planes and uplinks. Without `nodes`, the SU has one leaf a rail. Nothing if the NICs cannot be
/// wired to such leaves.
std::optional<UnitPlan> planJoiningUnit(const HardwarePtr& node, const HardwarePtr& nic,
                                        const LeafSet& existing, const Network& network,
                                        std::optional<int> nodes, std::optional<int> railsPerLeaf = {});

/// Leaves for an SU that has no nodes yet.
LeafSet provisionalLeaves(const EquipmentPtr& leaf, const Network& network);

/// Sets the network's target oversubscription: the intended ratio, or the higher ratio of these leaves where
/// a stated count causes it.
void adoptTarget(Network& network, const LeafSet& leaves);

/// The ratio that leaves are built to: the stated ratio, or the default for such a network.
double leafRatioOf(const Network& network);
/// Throws if the model cannot run a stated speed.
SwitchPorts leafPortsFor(const FabricSpec& spec, const HardwarePtr& model, Protocol protocol, Gbps down,
                         std::optional<int> mostDownPerCage = {});
/// The same model and down port mode as `leaf`.
SwitchPorts leafPortsFor(const FabricSpec& spec, const Equipment& leaf);

/// The number of sets of leaves that are not joined to each other: planes, times rails in a rail-only
/// network.
int slicesOf(const FabricSpec& spec, const LeafSet& leaves);
/// The number of leaves in `units` SUs. With top-of-rack leaves, only the racks that `nodes` occupy have any.
qint64 leavesFor(const UnitPlan& unit, int units, int nodes);
/// The needs of each slice, including SUs that are only planned.
FabricNeeds needsOf(const FabricSpec& spec, const LeafSet& leaves, int units, qint64 leavesInAll);

/// Whether a leaf may get more uplinks than its ratio takes, where that saves spines. A leaf that is not
/// split in half can come to an awkward number, and 19 uplinks spread evenly only over 1 or 19 spines.
bool searchesUplinks(const Network& network, int peerPorts);

} // namespace espalier
