#pragma once

#include "layout/Scene.h"

namespace espalier {

/// Writes beside each tier how many switches it has, how their ports are used, and what a line above it
/// carries. The few lines that carry something else get a note. The wires must be in place.
void addMargin(Scene& scene, const FabricIndex& index);

/// "2 × 400 Gb/s", or "2 links" if their speeds differ or are not known.
Text describeCarried(const Design& design, const std::vector<LinkId>& links);

} // namespace espalier
