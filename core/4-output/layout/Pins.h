#pragma once

#include "layout/VisibleGraph.h"

namespace espalier {

/// Moves pinned groups to where the user left them, and other items out of their way.
void applyPins(VisibleGraph& graph, const Design& design, NetworkId network);

} // namespace espalier
