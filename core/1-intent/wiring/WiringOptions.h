#pragma once

#include "model/Design.h"

#include <set>

namespace espalier {

/// How far reconcile() may go. The order matters: each extent includes the extents before it.
enum class Extent : std::uint8_t {
    Links,         ///< Adds and moves links among the switches at hand.
    Groups,        ///< Shapes the groups of spines and cores; missing switches stay as empty places.
    UpperSwitches, ///< Adds the missing spines and cores.
    AllSwitches,   ///< Adds the missing leaves too.
    Exact          ///< Plans as for a new design, and refits or removes the switches that differ from it.
};

constexpr bool shapesGroups(Extent extent) {
    return extent >= Extent::Groups;
}

constexpr bool addsUpperSwitches(Extent extent) {
    return extent >= Extent::UpperSwitches;
}

constexpr bool addsLeaves(Extent extent) {
    return extent >= Extent::AllSwitches;
}

struct WiringOptions {
    /// The hosts and switches whose upward links are wired; empty: all.
    std::set<DeviceId> only;
    /// A fix may move what the user made by hand.
    bool moveHandMade = false;
    /// Make every uplink, even where the tier above has no port for it.
    bool overfill = false;
    /// Leave leaves and hosts' links as they are, and work only above them.
    bool uplinksOnly = false;
    /// Move hosts' links that are wrong, and wire none of their empty ports.
    bool keepEmptyHostPorts = false;

    [[nodiscard]] bool covers(DeviceId device) const { return only.empty() || only.contains(device); }

    [[nodiscard]] bool mayMove(const Design& design, const Link& link) const {
        return (!link.locked || design.mayMoveLockedLinks) && (moveHandMade || !link.handMade);
    }
};

} // namespace espalier
