#pragma once

#include "layout/VisibleGraph.h"

namespace espalier {

/// Moves the groups that the user has pinned to where they were left, and others out of their way.
void applyPins(VisibleGraph& graph, const Design& design, NetworkId network);

} // namespace espalier
