#include "layout/Ordering.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

void numberFromTheLeft(const VisibleGraph& graph, ItemId id, IdVector<ItemId, int>& places, int& next) {
    places[id] = next++;
    for (const std::vector<ItemId>& band : graph[id].bands) {
        for (const ItemId child : band) {
            numberFromTheLeft(graph, child, places, next);
        }
    }
}

/// Dots stand for what lies between their neighbors, so a band that has any is never reordered.
bool hasFolds(const VisibleGraph& graph, const std::vector<ItemId>& band) {
    return std::ranges::any_of(band,
                               [&](ItemId id) { return std::holds_alternative<Fold>(graph[id].content); });
}

/// Siblings with the same neighbors (twins) can swap places freely, so they are put in natural order, which
/// is the order of their ids.
void sortTwins(const VisibleGraph& graph, std::vector<ItemId>& band) {
    std::map<ItemId, std::vector<ItemId>> neighbors;
    for (const auto& [upper, lower] : graph.edges) {
        neighbors[upper].push_back(lower);
        neighbors[lower].push_back(upper);
    }
    std::map<std::vector<ItemId>, std::set<ItemId>> twins;
    for (const ItemId id : band) {
        if (graph[id].box() == nullptr) {
            twins[neighbors[id]].insert(id);
        }
    }
    for (ItemId& id : band) {
        if (graph[id].box() == nullptr) {
            std::set<ItemId>& waiting = twins[neighbors[id]];
            id = waiting.extract(waiting.begin()).value();
        }
    }
}

} // namespace

qint64 countCrossings(const VisibleGraph& graph) {
    IdVector<ItemId, int> places(countOf(graph.items));
    int next = 0;
    numberFromTheLeft(graph, VisibleGraph::root, places, next);
    std::map<Tier, std::vector<std::pair<int, int>>> linesAbove;
    for (const auto& [upper, lower] : graph.edges) {
        if (graph[upper].lowest == tierAbove(graph[lower].lowest)) {
            linesAbove[graph[lower].lowest].emplace_back(places[upper], places[lower]);
        }
    }
    qint64 crossings = 0;
    for (auto& [tier, lines] : linesAbove) {
        // Sorted by upper end, a line crosses every earlier line whose lower end is further right. With lower
        // ends 7, 5, 6, the second and third lines each cross the first: 2 crossings.
        std::ranges::sort(lines);
        std::vector<int> lowerEnds;
        for (const auto& [upper, lower] : lines) {
            const auto place = std::ranges::upper_bound(lowerEnds, lower);
            crossings += lowerEnds.end() - place;
            lowerEnds.insert(place, lower);
        }
    }
    return crossings;
}

void takeOrder(VisibleGraph& graph, const Spans& spans) {
    // An order that saves fewer than this share of the crossings is not worth the names being out of order.
    constexpr double leastSaving = 0.15;
    const qint64 naturalCrossings = countCrossings(graph);
    std::vector<std::pair<std::vector<ItemId>*, std::vector<ItemId>>> naturalOrders;
    for (VisibleItem& item : graph.items) {
        for (std::vector<ItemId>& band : item.bands) {
            const auto byDot = [&](ItemId id) { return spans[id].middle(); };
            if (!hasFolds(graph, band) && !std::ranges::is_sorted(band, {}, byDot)) {
                naturalOrders.emplace_back(&band, band);
                std::ranges::stable_sort(band, {}, byDot);
            }
        }
    }
    qint64 crossings = countCrossings(graph);
    const bool savesEnough =
        static_cast<double>(crossings) < static_cast<double>(naturalCrossings) * (1 - leastSaving);
    // Restore each band's natural order. Go back to dot's order only where that avoids crossings.
    for (auto& [band, otherOrder] : naturalOrders) {
        band->swap(otherOrder);
        if (!savesEnough) {
            continue;
        }
        if (const qint64 now = countCrossings(graph); now <= crossings) {
            crossings = now;
        } else {
            band->swap(otherOrder);
            sortTwins(graph, *band);
        }
    }
}

} // namespace espalier
