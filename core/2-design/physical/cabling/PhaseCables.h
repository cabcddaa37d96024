#pragma once

#include "physical/Cables.h"

namespace espalier {

/// The whole design's cables, without what only the links that `built` lacks need. A trunk, panel or splitter
/// that is needed at all is there in full.
Cables cablesBuiltIn(const Design& built, const Design& whole, Cables cables);

} // namespace espalier
