#pragma once

#include "layout/Scene.h"

namespace espalier {

/// The hosts of a full view, packed into columns, one rack per column. Rectangles are relative to the block's
/// top left.
struct HostBlock {
    QSizeF size;
    std::vector<Cell> hosts;
    std::vector<RackFrame> racks;
    std::vector<double> columns; ///< The x of each column's center.
};

/// Packs a band of racks and hosts so that it spreads over about `width`.
HostBlock packHosts(const FabricIndex& index, const Hierarchy& tree, const Band& band, double width);

} // namespace espalier
