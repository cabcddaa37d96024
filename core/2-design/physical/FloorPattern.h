#pragma once

#include "model/Design.h"

namespace espalier {

/// Gives a spot to each rack that awaits one, and moves no other. Spines and cores go as near the middle as
/// they can; an SU gets a stretch of one row around them, with its switches in its own middle. In a stated
/// hall, racks take its free places, and stand outside it once there are none.
void placeNewRacks(Design& design);
/// Clears every rack's spot, and places all racks as placeNewRacks() does.
void arrangeFloor(Design& design);

} // namespace espalier
