#pragma once

#include "layout/DotLayout.h"

namespace espalier {

/// Puts the bands in dot's order. Dot breaks ties arbitrarily, and would draw rail 3 left of rail 0, so a
/// band keeps its natural order where that adds no crossings.
void takeOrder(VisibleGraph& graph, const Spans& spans);

/// How often lines between neighboring tiers cross, with the bands as they stand.
qint64 countCrossings(const VisibleGraph& graph);

} // namespace espalier
