#include "layout/Layout.h"

#include "base/Numbers.h"
#include "layout/CanvasNotes.h"
#include "layout/Margin.h"
#include "layout/Ordering.h"
#include "layout/Pins.h"
#include "layout/Placement.h"
#include "layout/Spacing.h"
#include "layout/Wires.h"

namespace espalier {
namespace {

void addHostBlock(Scene& scene, Box& box, const HostBlock& block, QPointF topLeft, bool hasBars) {
    for (Cell host : block.hosts) {
        host.rect.translate(topLeft);
        scene.cells[host.device] = host.rect;
        box.hosts.push_back(std::move(host));
    }
    for (const RackFrame& frame : block.racks) {
        box.racks.push_back({frame.rack, frame.rect.translated(topLeft)});
    }
    if (hasBars) {
        for (const double x : block.columns) {
            box.risers.emplace_back(topLeft + QPointF(x, 0), topLeft + QPointF(x, 0));
        }
    }
}

void addBox(Scene& scene, const VisibleGraph& graph, const VisibleItem& item, int depth) {
    Box box = *item.box();
    box.rect = item.rect;
    box.heading = headingOf(box);
    box.depth = depth;
    std::vector<const VisibleItem*> inner;
    for (const std::vector<ItemId>& band : item.bands) {
        for (const ItemId id : band) {
            const VisibleItem& child = graph[id];
            if (const Cell* cell = std::get_if<Cell>(&child.content)) {
                std::vector<Cell>& cells = child.lowest == hostTier ? box.hosts : box.switches;
                cells.push_back({cell->device, child.rect, cell->label, cell->nameEms});
                scene.cells[cell->device] = child.rect;
            } else if (const HostBlock* block = std::get_if<HostBlock>(&child.content)) {
                addHostBlock(scene, box, *block, child.rect.topLeft(),
                             graph.hostLines.at(box.group) == HostLines::RailBars);
            } else if (const Fold* fold = std::get_if<Fold>(&child.content)) {
                scene.folds.push_back(*fold);
                // Several lines of words hang below the dots.
                scene.folds.back().rect = child.rect.adjusted(0, 0, 0, 14.0 * (countOf(fold->lines) - 1));
                scene.bounds |= scene.folds.back().rect;
            } else if (child.box() != nullptr) {
                inner.push_back(&child);
            } else if (std::get<Vacancy>(child.content).isDrawn) {
                box.vacancies.push_back(child.rect);
            }
        }
    }
    // The whole fabric has no frame, and is a box only to hold hosts that belong to no SU.
    if (box.kind != ElementKind::Fabric || !box.hosts.empty()) {
        scene.bounds |= box.rect;
        scene.boxes.push_back(std::move(box));
    }
    for (const VisibleItem* child : inner) {
        addBox(scene, graph, *child, depth + 1);
    }
}

void draw(Scene& scene, const VisibleGraph& graph, const FabricIndex& index) {
    addBox(scene, graph, graph[VisibleGraph::root], 0);
    addWires(scene, graph, index);
}

/// Whether the switches can still be told apart when the whole graph is on a screen.
bool suitsAScreen(VisibleGraph graph) {
    constexpr double widest = 5600;
    place(graph, {});
    return graph[VisibleGraph::root].rect.width() <= widest;
}

} // namespace

Text whyNotFull(const FabricIndex& index, NetworkId network) {
    constexpr int mostPairs = 2048; // Eight SUs of a SuperPOD.
    constexpr int mostSwitches = 1024;
    constexpr int mostHosts = 8192;
    const std::vector<DeviceId>& switches = index.switches(network);
    if (countOf(switches) > mostSwitches) {
        return Text::tr("The full view draws at most %1 switches, and this network has %2.")
            .with(mostSwitches, switches.size());
    }
    std::set<std::pair<DeviceId, DeviceId>> pairs;
    for (const DeviceId id : switches) {
        for (const Attachment& link : index.attachments(id)) {
            if (link.network == network && link.peerTier() != hostTier) {
                pairs.insert(std::minmax(id, link.peer));
            }
        }
    }
    if (countOf(pairs) > mostPairs) {
        return Text::tr("The full view draws at most %1 pairs of joined switches, and this network has %2.")
            .with(mostPairs, pairs.size());
    }
    const auto hosts = std::ranges::count_if(index.design().devices,
                                             [](const Device& device) { return !device.isSwitch(); });
    if (hosts > mostHosts) {
        return Text::tr("The full view draws at most %1 hosts, and this design has %2.")
            .with(mostHosts, hosts);
    }
    return {};
}

namespace {

Scene layOutWithSlots(const FabricIndex& index, NetworkId network, const ViewRequest& request,
                      const FabricHealth& health, const Cancellation& cancellation) {
    Scene scene{.network = network, .isFolded = request.view == FabricView::Folded};
    if (const Text why = scene.isFolded ? Text() : whyNotFull(index, network); !why.empty()) {
        scene.isFolded = true;
        if (request.view == FabricView::Full) {
            scene.notice = Text::tr("%1 It is shown folded instead.").with(why).str();
        }
    }
    const Hierarchy tree = Hierarchy::ofNetwork(index, network);
    if (tree[Hierarchy::root].children.empty()) {
        return scene;
    }
    VisibleGraph graph;
    if (!scene.isFolded) {
        graph = visibleGraphOf(index, tree, Folding::showingAll(tree), false);
        scene.isFolded = request.view == FabricView::Auto && !suitsAScreen(graph);
    }
    int foldedSpots = 0;
    if (scene.isFolded) {
        const Folding folding = fold(index, tree, health, request.unfolding);
        foldedSpots = folding.foldedSpots;
        graph = visibleGraphOf(index, tree, folding, true);
    }
    cancellation.throwIfRequested();
    std::optional<Spans> spans;
    try {
        spans = layOutWithDot(graph, cancellation);
        takeOrder(graph, *spans);
    } catch (const Error& error) {
        scene.notice = Text::tr("%1 The groups are in plain rows instead.").with(error.message()).str();
    }
    place(graph, spans);
    applyPins(graph, index.design(), network);
    draw(scene, graph, index);
    addMargin(scene, index, tree, request.style.captionScale);
    addCanvasNotes(scene, index.design());
    addFooter(scene, index, foldedSpots);
    return scene;
}

} // namespace

Scene layOut(const FabricIndex& index, NetworkId network, const ViewRequest& request,
             const FabricHealth& health, const Cancellation& cancellation) {
    if (request.style.showsEmptySlots) {
        return layOutWithSlots(index, network, request, health, cancellation);
    }
    // A scene holds only ids, so it can be laid out from a copy that plans no more switches than it has.
    Design unplanned = index.design();
    for (const Group& group : index.design().groups) {
        unplanned.groups.edit(group.id).plannedSwitches =
            std::min(group.plannedSwitches, countOf(index.members(group.id)));
    }
    return layOutWithSlots(FabricIndex(unplanned), network, request, health, cancellation);
}

Scene layOutUnit(const FabricIndex& index, NetworkId network, GroupId unit) {
    Scene scene{.network = network};
    const Hierarchy tree = Hierarchy::ofUnit(index, network, unit);
    if (!tree[Hierarchy::root].children.empty()) {
        VisibleGraph graph = visibleGraphOf(index, tree, Folding::showingAll(tree), false);
        place(graph, {});
        draw(scene, graph, index);
    }
    return scene;
}

} // namespace espalier
