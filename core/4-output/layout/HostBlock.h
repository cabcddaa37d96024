#pragma once

#include "layout/Scene.h"

namespace espalier {

/// In a full view, hosts packed into columns, a rack to a column. Its rectangles count from its top left.
struct HostBlock {
    QSizeF size;
    std::vector<Cell> hosts;
    std::vector<RackFrame> racks;
    std::vector<double> columns; ///< The middle of each.
};

/// Packs a band of racks and hosts so that it spreads over about `width`.
HostBlock packHosts(const FabricIndex& index, const Hierarchy& tree, const Band& band, double width);

} // namespace espalier
