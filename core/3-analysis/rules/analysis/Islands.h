#pragma once

#include "rules/analysis/LinkFaults.h"

namespace espalier {

/// Which leaves of a network cannot reach those that they should. A link that still lacks a port counts as
/// present, because port-budget reports it.
struct Islands {
    /// The leaves outside the largest island of their plane, or all of them where that is no majority.
    std::vector<DeviceId> cutOff;
    int most = 1;               ///< Islands in the worst plane.
    bool railsUnjoined = false; ///< In a rail-only network, where that is no partition.

    [[nodiscard]] bool partitioned() const { return !cutOff.empty(); }
};

Islands findIslands(const FabricIndex& index, NetworkId network, const LinkFaults& faults);

} // namespace espalier
