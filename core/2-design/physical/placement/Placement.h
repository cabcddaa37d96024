#pragma once

#include "base/Cancellation.h"
#include "model/Design.h"

namespace espalier {

/// Searches for the places of racks, and the racks of spines and cores, that need the least cable. Pinned
/// racks and those with issued links stay. The design's own placement is kept if it is sound and no worse.
///
/// Every rack must have a spot. A search that is stopped returns its best so far. Throws if the hall is too
/// small.
Design searchPlacement(const Design& design, const Cancellation& cancellation);

} // namespace espalier
