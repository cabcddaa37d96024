#pragma once

#include "base/Cancellation.h"
#include "physical/placement/FloorFilling.h"

namespace espalier {

struct RackPlacement {
    std::vector<FloorSpot> spots; ///< By the graph's racks.
    double cost = 0;
};

/// Improves a filling by moving whole blocks: two trade places, one passes its neighbor, or one turns round.
/// Once it is stopped, it returns what it has.
RackPlacement annealRacks(const RackGraph& graph, FloorFilling filling, const Cancellation& cancellation);

/// So many racks that may move are few enough to try every placement.
inline constexpr int mostRacksToTryAll = 8;

/// The best placement on these places, or `known` if none is better. It leaves out what cannot beat the best
/// so far. Above ten places it may give up before it has tried all.
RackPlacement tryAllPlacements(const RackGraph& graph, const std::vector<FloorSpot>& places,
                               RackPlacement known);

} // namespace espalier
