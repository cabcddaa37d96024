#include "layout/Layout.h"

#include "base/Numbers.h"
#include "layout/Boxes.h"
#include "layout/Placement.h"
#include "layout/Wires.h"
#include "model/Words.h"

namespace espalier {
namespace {

/// Where rows are wrapped, the tiers are no longer told apart by their place alone.
void addCaptions(Scene& scene) {
    if (std::ranges::find(scene.wires, Wire::Kind::Trunk, &Wire::kind) == scene.wires.end()) {
        return;
    }
    std::map<Tier, std::pair<QRectF, int>> tiers;
    for (const Box& box : scene.boxes) {
        tiers[box.tier].first |= box.rect;
        tiers[box.tier].second += box.tier == leafTier ? 1 : countOf(box.switches);
    }
    const double width = scene.bounds.width() / 13;
    for (const auto& [tier, found] : tiers) {
        scene.captions.push_back(
            {{scene.bounds.left() - width, found.first.top(), width * 0.92, found.first.height()},
             (tier == leafTier ? words::units(found.second) : words::switches(found.second, tier)).str()});
    }
    scene.bounds.setLeft(scene.bounds.left() - width);
}

void addPods(Scene& scene) {
    const double widest = std::max(2000.0, scene.bounds.width() / 5);
    for (int at = 0; at < countOf(scene.boxes); ++at) {
        const Box& box = scene.boxes[at];
        if (at == 0 || box.row != scene.boxes[at - 1].row ||
            (scene.pods.back().rect | box.rect).width() > widest) {
            scene.pods.push_back({.firstBox = at});
        }
        Pod& pod = scene.pods.back();
        pod.rect |= box.rect;
        pod.endBox = at + 1;
        pod.title = at == pod.firstBox
                        ? box.title
                        : Text::tr("%1 – %2").with(scene.boxes[pod.firstBox].title, box.shortTitle).str();
    }
}

} // namespace

Scene layOut(const FabricIndex& index, NetworkId network, const Cancellation& cancellation) {
    const Design& design = index.design();
    int ports = 0;
    for (const DeviceId id : index.switches(network)) {
        ports += index.device(id).tier == leafTier ? index.device(id).equipment->fabricPorts()
                                                   : index.device(id).upPorts;
    }
    // By ports and not by links, so that the picture keeps its style while a design is being wired.
    const bool singleLinks = ports <= mostSingleLinks;
    Scene scene{.network = network,
                .boxes = makeBoxes(index, network, singleLinks),
                .cells = IdVector<DeviceId, QRectF>(design.devices.idLimit())};
    placeBoxes(scene, design, cancellation);
    for (const Box& box : scene.boxes) {
        for (const Cell& cell : box.switches) {
            scene.cells[cell.device] = cell.rect;
        }
        for (const Cell& cell : box.hosts) {
            scene.cells[cell.device] = cell.rect;
        }
        scene.bounds |= box.rect;
    }
    routeWires(scene, index, singleLinks);
    for (const Wire& wire : scene.wires) {
        scene.bounds |= wire.bounds;
    }
    addPods(scene);
    addCaptions(scene);
    return scene;
}

} // namespace espalier
