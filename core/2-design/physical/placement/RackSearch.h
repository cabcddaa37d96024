#pragma once

#include "base/Cancellation.h"
#include "physical/placement/FloorFilling.h"

namespace espalier {

struct RackPlacement {
    std::vector<FloorSpot> spots; ///< By the graph's racks.
    double cost = 0;
};

/// Improves a filling by moving whole blocks: two swap places, or a block passes its neighbor or is reversed.
/// If cancelled, returns the placement reached so far.
RackPlacement annealRacks(const RackGraph& graph, FloorFilling filling, const Cancellation& cancellation);

/// The most movable racks for which every placement is tried.
inline constexpr int mostRacksToTryAll = 8;

/// The best placement on these places, or `known` if none is better. With more than ten places, the search
/// may give up before it has tried every placement.
RackPlacement tryAllPlacements(const RackGraph& graph, const std::vector<FloorSpot>& places,
                               RackPlacement known);

} // namespace espalier
