#pragma once

#include "physical/Cables.h"

namespace espalier {

/// What the lengths, parts and power of this design rest on that no maker has published, a sentence each.
std::vector<Text> assumptionsOf(const Design& design, const Cables& cables);

} // namespace espalier
