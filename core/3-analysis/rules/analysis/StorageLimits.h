#pragma once

#include "model/FabricIndex.h"

namespace espalier {

/// The limits on the rate at which all nodes together read from storage, in GB/s. Links count at their line
/// rate.
struct StorageLimits {
    double appliances = 0;     ///< By their links, and their own figure where the catalog has one.
    double fromAppliances = 0; ///< The part of `appliances` that gets past their leaves.
    double intoNodes = 0;      ///< By the nodes' storage links, and their leaves' uplinks.

    [[nodiscard]] double throughput() const { return std::min(fromAppliances, intoNodes); }
};

StorageLimits storageLimitsOf(const FabricIndex& index);

} // namespace espalier
