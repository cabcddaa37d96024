#pragma once

#include "base/Cancellation.h"
#include "layout/VisibleGraph.h"

namespace espalier {

/// From where to where an item reaches across the picture.
struct Span {
    double left = 0;
    double right = 0;

    [[nodiscard]] double middle() const { return (left + right) / 2; }

    [[nodiscard]] double width() const { return right - left; }
};

using Spans = IdVector<ItemId, Span>;

/// Boxes are nested clusters in it, other items nodes, and every line is an edge. It holds no names.
QByteArray dotOf(const VisibleGraph& graph);
/// Where dot puts each item that has a sibling beside it. Throws if it fails.
Spans layOutWithDot(const VisibleGraph& graph, const Cancellation& cancellation);

} // namespace espalier
