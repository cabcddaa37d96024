#pragma once

#include "model/Group.h"
#include "wiring/plan/SwitchPorts.h"

namespace espalier {

/// The switches that spines and cores are made of.
struct UpperPorts {
    SwitchPorts spine;
    SwitchPorts core;
};

/// `speed` is the speed of the leaves' uplinks. Throws if a stated model cannot run its speed.
UpperPorts upperPortsFor(const FabricSpec& spec, const HardwarePtr& leafModel, Protocol protocol, Gbps speed);

/// The demands on the tiers above one set of leaves. A set is a plane, or one rail of a rail-only plane.
struct FabricNeeds {
    FabricSpec spec;
    UpperPorts ports;
    int leaves = 0;
    int uplinks = 0; ///< Of each leaf.
    int leavesPerUnit = 1;
    bool leavesHavePeers = false;
    int leastTiers = 1;
    int mostTiers = 3;
    std::optional<int> groupLeaves; ///< Leaves to a pod, where that is settled.

    // Existing structure that the plan must keep.
    int leastGroups = 0; ///< Groups of spines.
    int leastTop = 0;    ///< Switches in a group of the top tier.
    std::optional<int> coreGroups;
};

/// The needs of a new fabric. SUs whose leaves stand in racks may have fewer than `leavesPerUnit`.
FabricNeeds needsOf(const FabricSpec& spec, const UpperPorts& ports, int units, int leavesPerUnit, int leaves,
                    int uplinks);

/// The most leaves that any counts of these switches could join in the tiers allowed.
int mostLeaves(const FabricNeeds& needs);
/// The down ports of a spine that is the top tier, and of one that has links to cores or other pods too.
int topSpinePorts(const FabricNeeds& needs);
int podSpinePorts(const FabricNeeds& needs);
/// The down ports of a core that is the top tier.
int topCorePorts(const FabricNeeds& needs);

} // namespace espalier
