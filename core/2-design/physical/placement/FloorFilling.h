#pragma once

#include "physical/placement/RackGraph.h"

namespace espalier {

/// The free places as one path that winds through the rows, and the racks along it. An SU is a block: its
/// racks follow one another on the path, past any pillar.
struct FloorFilling {
    static constexpr int noRack = -1;

    std::vector<FloorSpot> path;
    std::vector<int> rackAt;              ///< By place on the path: a rack's index, or noRack.
    std::vector<std::vector<int>> blocks; ///< Each movable rack is in exactly one block.
    bool blocksMayWrap = false;           ///< From the end of one row into the next.
};

/// A first filling within the halls and their limits. `leafShare` is where an SU's switch racks stand in it:
/// 0 at its end, 0.5 in its middle. Throws, with the positions or kW that are missing, if there is none.
FloorFilling firstFilling(const RackGraph& graph, double leafShare);
/// The free places near enough to be worth trying.
std::vector<FloorSpot> placesToSearch(const RackGraph& graph);

} // namespace espalier
