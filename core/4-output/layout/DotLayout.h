#pragma once

#include "base/Cancellation.h"
#include "layout/VisibleGraph.h"

namespace espalier {

/// An item's horizontal extent.
struct Span {
    double left = 0;
    double right = 0;

    [[nodiscard]] double middle() const { return (left + right) / 2; }

    [[nodiscard]] double width() const { return right - left; }
};

using Spans = IdVector<ItemId, Span>;

/// The graph as DOT text: boxes are nested clusters, other items nodes, and lines edges. Holds no device or
/// group names.
QByteArray dotOf(const VisibleGraph& graph);
/// The span that dot gives each node and cluster. Throws an Error if Graphviz fails.
Spans layOutWithDot(const VisibleGraph& graph, const Cancellation& cancellation);

} // namespace espalier
