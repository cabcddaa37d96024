#pragma once

#include "physical/placement/RackSearch.h"

namespace espalier {

/// Lets alike SUs trade places until their numbers rise along the rows, wherever that takes no more cable. A
/// crew can then find them, and the SUs of a phase stand together.
RackPlacement withUnitsInOrder(const RackGraph& graph, RackPlacement placement);

} // namespace espalier
