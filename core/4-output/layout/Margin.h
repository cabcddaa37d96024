#pragma once

#include "layout/Scene.h"

namespace espalier {

/// Writes beside each tier its switch count (shown or folded), their port use, and what a line below the tier
/// carries. The few lines that carry something else get a note. Call after addWires().
void addMargin(Scene& scene, const FabricIndex& index, const Hierarchy& tree, double captionScale);

/// Adds the sentences under the picture that explain folding and the rings on unlinked ports.
void addFooter(Scene& scene, const FabricIndex& index, int foldedSpots);

/// The factor by which text around a picture grows, to stay readable when the whole picture is in view.
double textScaleOf(const QRectF& picture);

/// "2 × 400 Gb/s", or "2 links" if their speeds differ or are not known.
Text describeCarried(const Design& design, const std::vector<LinkId>& links);

} // namespace espalier
