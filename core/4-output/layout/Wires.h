#pragma once

#include "layout/VisibleGraph.h"

namespace espalier {

/// Puts every link between two devices of the scene into one wire. The boxes must be in place.
void addWires(Scene& scene, const VisibleGraph& graph, const FabricIndex& index);

} // namespace espalier
