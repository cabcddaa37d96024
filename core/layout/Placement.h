#pragma once

#include "base/Cancellation.h"
#include "layout/Scene.h"

namespace espalier {

/// Breaks each tier into rows of a shape that suits a screen, has Graphviz place the boxes, and puts pinned
/// ones where the user left them. If Graphviz fails the rows are simply centered, and the scene's notice says
/// why.
void placeBoxes(Scene& scene, const Design& design, const Cancellation& cancellation);

} // namespace espalier
