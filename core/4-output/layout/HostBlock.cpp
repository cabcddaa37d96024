#include "layout/HostBlock.h"

#include "base/Numbers.h"
#include "layout/Titles.h"

#include <cmath>

namespace espalier {
namespace {

struct HostColumn {
    RackId rack;
    Band hosts;
};

std::vector<HostColumn> columnsOf(const Hierarchy& tree, const Band& band) {
    std::vector<HostColumn> columns;
    Band loose;
    for (const ElementId id : band) {
        if (tree[id].kind == ElementKind::Rack) {
            columns.push_back({tree[id].rack, tree[id].children});
        } else {
            loose.push_back(id);
        }
    }
    const int perColumn =
        std::max(divideUp(countOf(loose), 18), static_cast<int>(std::sqrt(countOf(loose) / 2.0)));
    for (int at = 0; at < countOf(loose); at += perColumn) {
        columns.push_back(
            {{}, {loose.begin() + at, loose.begin() + std::min(countOf(loose), at + perColumn)}});
    }
    return columns;
}

} // namespace

HostBlock packHosts(const FabricIndex& index, const Hierarchy& tree, const Band& band, double width) {
    constexpr double rackHeight = 68;
    constexpr double columnGap = 3;
    const std::vector<HostColumn> columns = columnsOf(tree, band);
    const double pitch = std::clamp((width + columnGap) / countOf(columns), 11.0, 72.0);
    HostBlock block;
    double x = 0;
    for (const HostColumn& column : columns) {
        const int count = countOf(column.hosts);
        const bool isRack = column.rack.valid();
        const double slot = isRack ? std::min(27.0, (rackHeight - 4) / count) : 14;
        const double inset = isRack ? 1.5 : 0;
        const QRectF frame(x, 0, pitch - columnGap, isRack ? rackHeight : slot * count);
        if (isRack) {
            block.racks.push_back({column.rack, frame});
        }
        for (int at = 0; at < count; ++at) {
            // A rack fills from the bottom.
            const double y = isRack ? frame.bottom() - 1 - (at + 1) * slot : at * slot;
            const ElementId host = column.hosts[at];
            block.hosts.push_back({tree[host].device,
                                   {x + inset, y, frame.width() - 2 * inset, slot - std::min(3.0, slot / 4)},
                                   labelOf(index, tree, host)});
        }
        block.columns.push_back(frame.center().x());
        block.size = block.size.expandedTo({frame.right(), frame.bottom()});
        x += pitch;
    }
    return block;
}

} // namespace espalier
