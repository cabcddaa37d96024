#pragma once

#include "layout/Scene.h"

namespace espalier {

/// Gives every link of the scene's network a wire, alone or in a bundle. The boxes must be in place.
void routeWires(Scene& scene, const FabricIndex& index);

} // namespace espalier
