#pragma once

#include "layout/Scene.h"

namespace espalier {

/// Places the user's notes in a row above the fabric and a row below, each note near its subject.
void addCanvasNotes(Scene& scene, const Design& design);

} // namespace espalier
