#pragma once

#include "model/Design.h"

namespace espalier {

/// Notes on consequences of the intent that may surprise the architect: a ratio that follows from a count, or
/// a setting that has no effect.
std::vector<Text> notesOnIntent(const Design& design);

} // namespace espalier
