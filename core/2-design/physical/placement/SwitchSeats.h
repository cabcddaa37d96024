#pragma once

#include "base/Cancellation.h"
#include "model/Design.h"

#include <set>

/// Chooses the seat (rack and U) of each spine and core. Only identical switches swap seats, so no rack's
/// space or weight changes.
namespace espalier {

/// Seats the switches by id, from the top of the first rack: a start that does not depend on earlier
/// searches.
void seatSwitchesInOrder(Design& design, const std::set<RackId>& fixed);
/// Brings switches that have many links in common into one rack, and near their leaves.
void searchSwitchSeats(Design& design, const std::set<RackId>& fixed, const Cancellation& cancellation);

} // namespace espalier
