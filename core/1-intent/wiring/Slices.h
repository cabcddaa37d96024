#pragma once

#include "model/Design.h"
#include "wiring/plan/UpperPlan.h"

namespace espalier {

/// The place of a switch in the plan; empty while the switch is only planned.
using Slot = std::optional<DeviceId>;

/// Leaves that must reach each other, and the switches above them: a plane, or one rail of a plane in a
/// rail-only network.
struct Slice {
    NetworkId network;
    Plane plane;
    RailSet rails;
    bool oneOfSeveralPlanes = false;
    bool podsAreUnits = false;   ///< Each pod is whole SUs, so a leaf's slot decides its pod.
    std::vector<Slot> leaves;    ///< In the order of their spine groups.
    std::vector<GroupId> groups; ///< The groups of spines and cores.
    FabricNeeds needs;
    std::optional<int> builtGroupLeaves; ///< Leaves in each existing pod.
};

enum class Built : std::uint8_t {
    Keep,  ///< The plan keeps the existing tiers, pods and breakouts, so that growth moves little.
    Ignore ///< The plan is that of a new design.
};

std::vector<Slice> slicesOf(const Design& design, NetworkId network, Built built = Built::Keep);

/// Throws, with the arithmetic and the nearest that works, if the intent cannot hold the leaves.
FabricPlan planSlice(const Slice& slice);

} // namespace espalier
