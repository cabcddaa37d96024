#pragma once

#include "model/Design.h"

#include <set>

namespace espalier {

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
        return (!link.locked || design.locksYield) && (moveHandMade || !link.handMade);
    }
};

} // namespace espalier
