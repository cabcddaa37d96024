#pragma once

#include "physical/Cables.h"

namespace espalier {

/// The unpublished assumptions behind the design's lengths, parts and power, one sentence each.
std::vector<Text> assumptionsOf(const Design& design, const Cables& cables);

} // namespace espalier
