#pragma once

#include "layout/DotLayout.h"

namespace espalier {

/// Gives every item its rectangle, with a row for each tier and the first SU at the origin. Bands are
/// spaced as in `spans`. Without spans they are packed and centered.
void place(VisibleGraph& graph, const std::optional<Spans>& spans);

/// Moves the item and its contents.
void moveBy(VisibleGraph& graph, ItemId id, QPointF by);

} // namespace espalier
