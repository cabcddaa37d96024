#pragma once

#include "layout/Scene.h"

namespace espalier {

/// Sets the users' notes in a row above the fabric and one below it, each as near as it can be to its
/// subject.
void addCanvasNotes(Scene& scene, const Design& design);

} // namespace espalier
