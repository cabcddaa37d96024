#pragma once

#include "model/Design.h"

namespace espalier::bench {

/// What the guard adds to edits, and how "Fix all" grows. Both designs have room for one more SU.
void measureGuards(const Design& large, const Design& huge);

} // namespace espalier::bench
