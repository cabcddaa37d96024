#pragma once

#include "model/Design.h"
#include "wiring/Sizing.h"

namespace espalier {

/// Leaves that are to reach each other, and what stands above them: a plane, or one rail of a plane in a
/// rail-only network.
struct Slice {
    NetworkId network;
    Plane plane;
    RailSet rails;
    bool oneOfSeveralPlanes = false;
    std::vector<DeviceId> leaves; ///< In the order of their spine groups, with an invalid id in place of each
                                  ///< that is only planned.
    std::vector<GroupId> groups;  ///< Of spines and cores.
    EquipmentPtr upperModel;      ///< For new spines and cores.
    FabricNeeds needs;
    int builtGroupLeaves = 0; ///< The size of the spine groups that stand under a core tier.
};

std::vector<Slice> slicesOf(const Design& design, NetworkId network);

/// The needs that follow from a network's targets alone.
FabricNeeds needsOf(const Network& network, const Equipment& upperModel, int leaves, int uplinks);

/// Keeps the spine groups that stand if it can. Throws, with the most that fit, if the tiers cannot hold the
/// leaves.
FabricPlan planSlice(const Slice& slice);

} // namespace espalier
