#pragma once

#include "model/Design.h"

namespace espalier {

/// What the architect may not expect of what they stated: a ratio that follows from a count, or a setting
/// that has no effect.
std::vector<Text> notesOnIntent(const Design& design);

} // namespace espalier
