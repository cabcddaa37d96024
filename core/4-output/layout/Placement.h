#pragma once

#include "layout/DotLayout.h"

namespace espalier {

/// Gives every item its rectangle, with a row for each tier and the first SU at the origin. Bands are
/// spaced as in `spans`; without those they are packed and centered.
void place(VisibleGraph& graph, const std::optional<Spans>& spans);

/// Moves it with all that is in it.
void moveBy(VisibleGraph& graph, ItemId id, QPointF by);

} // namespace espalier
