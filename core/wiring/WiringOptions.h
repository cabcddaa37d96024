#pragma once

#include "model/Link.h"

#include <set>

namespace espalier {

struct WiringOptions {
    /// The hosts and switches whose upward links are wired; empty: all.
    std::set<DeviceId> only;
    /// A fix may move what the user made by hand. Nothing moves a locked link.
    bool moveHandMade = false;
    /// Make every uplink, even where the tier above has no port for it.
    bool overfill = false;

    [[nodiscard]] bool covers(DeviceId device) const { return only.empty() || only.contains(device); }

    [[nodiscard]] bool mayMove(const Link& link) const {
        return !link.locked && (moveHandMade || !link.handMade);
    }
};

} // namespace espalier
