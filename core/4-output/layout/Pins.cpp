#include "layout/Pins.h"

#include "base/Numbers.h"
#include "layout/Placement.h"
#include "layout/Spacing.h"

namespace espalier {
namespace {

class PinPlacer {
public:
    explicit PinPlacer(VisibleGraph& graph) : m_graph(graph) {}

    void pin(ItemId id, QPointF topLeft) {
        moveBy(m_graph, id, topLeft - m_graph[id].rect.topLeft());
        m_pinned.insert(id);
        m_taken.push_back(id);
    }

    /// Moves items out from under pinned groups, pushing their neighbors along. A pod or plane grows to fit.
    void clearTheWay(ItemId parent) {
        constexpr double gap = spacing::betweenBoxes;
        for (const std::vector<ItemId>& band : m_graph[parent].bands) {
            double pushedTo = std::numeric_limits<double>::lowest();
            for (const ItemId id : band) {
                if (m_pinned.contains(id)) {
                    continue;
                }
                const QRectF before = m_graph[id].rect;
                push(id, std::max(0.0, pushedTo - before.left()));
                if (const Box* box = m_graph[id].box();
                    box != nullptr && !box->isGroup() && box->kind != ElementKind::Rack) {
                    clearTheWay(id);
                } else {
                    stepClear(id);
                }
                if (m_graph[id].rect.right() > before.right()) {
                    pushedTo = m_graph[id].rect.right() + gap;
                }
                m_graph[parent].rect |= m_graph[id].rect.marginsAdded(paddingOf(*m_graph[parent].box()));
            }
        }
    }

private:
    /// Moves the item and its contents to the right, except for pinned items.
    void push(ItemId id, double by) {
        if (m_pinned.contains(id)) {
            return;
        }
        m_graph[id].rect.translate(by, 0);
        for (const std::vector<ItemId>& band : m_graph[id].bands) {
            for (const ItemId child : band) {
                push(child, by);
            }
        }
    }

    /// Moves the item off all placed items: up if the obstacle is in a lower tier, to stay over the devices
    /// that the item serves, and otherwise to the right.
    void stepClear(ItemId id) {
        constexpr double roomForLines = 56;
        const VisibleItem& item = m_graph[id];
        for (;;) {
            const auto blocker = std::ranges::find_if(
                m_taken, [&](ItemId other) { return m_graph[other].rect.intersects(item.rect); });
            if (blocker == m_taken.end()) {
                break;
            }
            const QRectF& taken = m_graph[*blocker].rect;
            if (m_graph[*blocker].highest < item.lowest) {
                moveBy(m_graph, id, {0, taken.top() - roomForLines - item.rect.bottom()});
            } else {
                moveBy(m_graph, id, {taken.right() + spacing::betweenBoxes - item.rect.left(), 0});
            }
        }
        m_taken.push_back(id);
    }

    VisibleGraph& m_graph;
    std::set<ItemId> m_pinned;
    std::vector<ItemId> m_taken;
};

} // namespace

void applyPins(VisibleGraph& graph, const Design& design, NetworkId network) {
    PinPlacer placer(graph);
    bool hasPins = false;
    for (int at = 0; at < countOf(graph.items); ++at) {
        const Box* box = graph.items[at].box();
        if (box != nullptr && box->isGroup() && design.groups[box->group].pinnedAt.contains(network)) {
            placer.pin(ItemId(at), design.groups[box->group].pinnedAt.at(network));
            hasPins = true;
        }
    }
    if (hasPins) {
        placer.clearTheWay(VisibleGraph::root);
    }
}

} // namespace espalier
