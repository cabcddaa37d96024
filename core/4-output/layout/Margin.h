#pragma once

#include "layout/Scene.h"

namespace espalier {

/// Writes beside each tier how many switches it has, shown or folded, how their ports are used, and what a
/// line below it carries. The few lines that carry something else get a note. The wires must be in place.
void addMargin(Scene& scene, const FabricIndex& index, const Hierarchy& tree, double captionScale);

/// Says under the picture what is folded, and what its rings mean.
void addFooter(Scene& scene, const FabricIndex& index, int foldedSpots);

/// Text around a picture grows with it, so that it can be read when the whole is in view.
double textScaleOf(const QRectF& picture);

/// "2 × 400 Gb/s", or "2 links" if their speeds differ or are not known.
Text describeCarried(const Design& design, const std::vector<LinkId>& links);

} // namespace espalier
