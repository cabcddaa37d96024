#include "layout/Placement.h"

#include "base/Numbers.h"
#include "layout/Spacing.h"

#include <cmath>
#include <numeric>

namespace espalier {
namespace {

double leastGapBetween(const VisibleItem& left, const VisibleItem& right) {
    if (left.box() == nullptr && right.box() == nullptr) {
        return spacing::betweenCells;
    }
    if (left.box() == nullptr || right.box() == nullptr) {
        return spacing::betweenCells + 2;
    }
    const bool areUpperPlanes = left.box()->kind == ElementKind::PlaneGroup && left.lowest > leafTier;
    return areUpperPlanes ? spacing::betweenPlanes : spacing::betweenBoxes;
}

/// The gap before each member of a band. Dot spreads switch groups over the devices that they serve. Those
/// gaps are kept as far as there is `room`, and made equal in a folded view. Other bands are packed tight.
///
/// Example: dot wants two gaps 30 and 90 wider than the minimum, and 60 pixels are spare. The gaps grow by 15
/// and 45, or by 30 each in a folded view.
std::vector<double> gapsIn(const VisibleGraph& graph, const std::vector<ItemId>& band,
                           const std::optional<Spans>& spans, double room) {
    std::vector<double> gaps;
    double spare = room;
    for (std::size_t at = 0; at < band.size(); ++at) {
        gaps.push_back(at == 0 ? 0 : leastGapBetween(graph[band[at - 1]], graph[band[at]]));
        spare -= gaps.back() + graph[band[at]].rect.width();
    }
    const auto isUpperBox = [&](ItemId id) {
        return graph[id].box() != nullptr && graph[id].lowest > leafTier;
    };
    if (!spans || spare <= 0 || std::ranges::none_of(band, isUpperBox)) {
        return gaps;
    }
    // The n-th gap is dot's n-th gap, even if the siblings have been reordered since.
    std::vector<Span> byDot;
    std::ranges::transform(band, std::back_inserter(byDot), [&](ItemId id) { return (*spans)[id]; });
    std::ranges::sort(byDot, {}, &Span::left);
    std::vector<double> extraGaps{0};
    for (std::size_t at = 1; at < band.size(); ++at) {
        extraGaps.push_back(std::max(0.0, byDot[at].left - byDot[at - 1].right - gaps[at]));
    }
    const double wanted = std::accumulate(extraGaps.begin(), extraGaps.end(), 0.0);
    for (std::size_t at = 1; at < band.size() && wanted > 0; ++at) {
        const double share = graph.isFolded ? 1.0 / (countOf(band) - 1) : extraGaps[at] / wanted;
        gaps[at] += std::floor(share * std::min(wanted, spare));
    }
    return gaps;
}

/// Lays a band out from x = 0, and returns its width.
double packBand(VisibleGraph& graph, const std::vector<ItemId>& band, const std::vector<double>& gaps) {
    double x = 0;
    for (std::size_t at = 0; at < band.size(); ++at) {
        moveBy(graph, band[at], {x + gaps[at] - graph[band[at]].rect.left(), 0});
        x = graph[band[at]].rect.right();
    }
    return x;
}

void placeAcross(VisibleGraph& graph, const std::optional<Spans>& spans) {
    for (auto item = graph.items.rbegin(); item != graph.items.rend(); ++item) {
        if (item->box() == nullptr) {
            item->rect = {{}, item->size};
            continue;
        }
        std::vector<double> widths;
        double inside = item->size.width();
        for (const std::vector<ItemId>& band : item->bands) {
            widths.push_back(packBand(graph, band, gapsIn(graph, band, spans, inside)));
            inside = std::max(inside, widths.back());
        }
        const QMarginsF padding = paddingOf(*item->box());
        item->rect = {0, 0, padding.left() + inside + padding.right(), 0};
        for (std::size_t at = 0; at < widths.size(); ++at) {
            for (const ItemId child : item->bands[at]) {
                moveBy(graph, child, {padding.left() + std::round((inside - widths[at]) / 2), 0});
            }
        }
    }
}

/// A tier's row, and the room that the frames and headings around it take above and below.
struct TierRow {
    double height = 0;
    double above = 0;
    double below = 0;
    double top = 0;
};

std::map<Tier, TierRow> rowsOf(const VisibleGraph& graph) {
    std::map<Tier, TierRow> rows;
    for (const VisibleItem& item : graph.items) {
        if (item.box() != nullptr) {
            continue;
        }
        double above = 0;
        double below = 0;
        for (ItemId id = item.parent; id.valid(); id = graph[id].parent) {
            const QMarginsF padding = paddingOf(*graph[id].box());
            if (graph[id].highest == item.lowest) {
                above += padding.top();
            }
            if (graph[id].lowest == item.lowest) {
                below += padding.bottom();
            }
        }
        TierRow& row = rows[item.lowest];
        row = {std::max(row.height, item.size.height()), std::max(row.above, above),
               std::max(row.below, below)};
    }
    return rows;
}

/// The height that the lines between the leaves and the hosts need.
double roomForHostLines(const VisibleGraph& graph) {
    std::map<ItemId, int> barsOfBlock;
    double room = 40;
    for (const auto& [upper, lower] : graph.edges) {
        const Box* unit = graph[graph[lower].parent].box();
        if (graph[lower].lowest != hostTier) {
            continue;
        }
        const auto lines = graph.hostLines.find(unit->group);
        if (lines != graph.hostLines.end() && lines->second == HostLines::RailBars) {
            const int bars = ++barsOfBlock[lower];
            room = std::max(room, 22 + bars * spacing::betweenBars);
        } else {
            room = std::max(room, 64.0);
        }
    }
    return room;
}

/// Lines that cross a wide picture need more height, or they lie too flat to follow. The user's unfolding is
/// ignored, so that a click moves nothing up or down.
double roomForLinesBelow(const VisibleGraph& graph, Tier tier) {
    const bool isTopTier = tier == graph[VisibleGraph::root].highest;
    if (graph.isFolded) {
        const double stretch = std::clamp(graph.foldedWidth / 1100, 1.0, 2.2);
        if (tier == leafTier) {
            return std::round(64 * stretch);
        }
        return std::round((isTopTier ? 120 : 84) * stretch);
    }
    if (tier == leafTier) {
        return roomForHostLines(graph);
    }
    return std::round(
        std::clamp(graph[VisibleGraph::root].rect.width() / (isTopTier ? 5.5 : 9), 100.0, 700.0));
}

void placeDown(VisibleGraph& graph) {
    std::map<Tier, TierRow> rows = rowsOf(graph);
    double y = 0;
    for (auto entry = rows.rbegin(); entry != rows.rend(); ++entry) {
        TierRow& row = entry->second;
        row.top = y + row.above;
        y = row.top + row.height + row.below + roomForLinesBelow(graph, entry->first);
    }
    for (auto item = graph.items.rbegin(); item != graph.items.rend(); ++item) {
        if (item->box() == nullptr) {
            item->rect.moveTop(rows[item->lowest].top);
            continue;
        }
        double top = std::numeric_limits<double>::max();
        double bottom = std::numeric_limits<double>::lowest();
        for (const std::vector<ItemId>& band : item->bands) {
            for (const ItemId id : band) {
                const VisibleItem& child = graph[id];
                top = std::min(top, child.rect.top());
                bottom =
                    std::max(bottom, child.box() != nullptr ? child.rect.bottom()
                                                            : child.rect.top() + rows[child.lowest].height);
            }
        }
        const QMarginsF padding = paddingOf(*item->box());
        item->rect.setTop(top - padding.top());
        item->rect.setBottom(bottom + padding.bottom());
    }
}

} // namespace

void moveBy(VisibleGraph& graph, ItemId id, QPointF by) {
    graph[id].rect.translate(by);
    for (const std::vector<ItemId>& band : graph[id].bands) {
        for (const ItemId child : band) {
            moveBy(graph, child, by);
        }
    }
}

void place(VisibleGraph& graph, const std::optional<Spans>& spans) {
    placeAcross(graph, spans);
    placeDown(graph);
    // The first SU is the origin, so that pins stay valid when tiers are added or removed above it.
    const auto first = std::ranges::find_if(graph.items, [](const VisibleItem& item) {
        return item.box() != nullptr && item.box()->kind == ElementKind::Unit;
    });
    if (first != graph.items.end()) {
        moveBy(graph, VisibleGraph::root, -first->rect.topLeft());
    }
}

} // namespace espalier
