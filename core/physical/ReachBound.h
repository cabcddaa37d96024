#pragma once

#include "model/Design.h"

namespace espalier {

/// True only if no cable can have a fault, which is told much faster than the cables are worked out: whatever
/// fits some link's cages, an allowed medium fits as well that would span the whole floor.
bool everyLinkSurelyReaches(const Design& design);

} // namespace espalier
