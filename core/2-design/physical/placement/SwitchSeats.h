#pragma once

#include "base/Cancellation.h"
#include "model/Design.h"

#include <set>

/// Which spine or core stands in which rack. Like switches trade seats, so no rack's space or weight changes.
namespace espalier {

/// In the order of their ids, from the top of the first rack: a start that does not depend on earlier
/// searches.
void seatSwitchesInOrder(Design& design, const std::set<RackId>& fixed);
/// Brings switches that have many links in common into one rack, and near their leaves.
void searchSwitchSeats(Design& design, const std::set<RackId>& fixed, const Cancellation& cancellation);

} // namespace espalier
