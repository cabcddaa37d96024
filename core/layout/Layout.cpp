#include "layout/Layout.h"

#include "base/Numbers.h"
#include "layout/Boxes.h"
#include "layout/Placement.h"
#include "layout/Wires.h"
#include "model/Words.h"

#include <set>

namespace espalier {
namespace {

/// Where rows are wrapped, the tiers are no longer told apart by their place alone.
void addCaptions(Scene& scene) {
    if (std::ranges::find(scene.wires, Wire::Kind::Trunk, &Wire::kind) == scene.wires.end()) {
        return;
    }
    // Planes that have rows of their own are named one by one.
    std::map<int, std::set<Plane>> planesOfRow;
    for (const Box& box : scene.boxes) {
        planesOfRow[box.row].insert(box.plane);
    }
    const bool severalPlanes =
        std::ranges::any_of(scene.boxes, [](const Box& box) { return box.plane > Plane(0); });
    std::map<std::pair<Tier, Plane>, std::pair<QRectF, int>> bands;
    for (const Box& box : scene.boxes) {
        auto& [rect, count] =
            bands[{box.tier, severalPlanes && planesOfRow[box.row].size() == 1 ? box.plane : Plane()}];
        rect |= box.rect;
        count += box.tier == leafTier ? 1 : countOf(box.switches);
    }
    const double width = scene.bounds.width() / 13;
    for (const auto& [band, found] : bands) {
        const auto [tier, plane] = band;
        const QRectF rect(scene.bounds.left() - width, found.first.top(), width * 0.92, found.first.height());
        const double lift = plane.valid() ? width / 12 : 0;
        scene.captions.push_back(
            {rect.translated(0, -lift),
             (tier == leafTier ? words::units(found.second) : words::switches(found.second, tier)).str()});
        if (plane.valid()) {
            scene.captions.push_back(
                {rect.translated(0, lift), Text::tr("plane %1").with(plane.value()).str()});
        }
    }
    scene.bounds.setLeft(scene.bounds.left() - width);
}

void addPods(Scene& scene) {
    const double widest = std::max(2000.0, scene.bounds.width() / 5);
    for (int at = 0; at < countOf(scene.boxes); ++at) {
        const Box& box = scene.boxes[at];
        if (at == 0 || box.row != scene.boxes[at - 1].row || box.plane != scene.boxes[at - 1].plane ||
            (scene.pods.back().rect | box.rect).width() > widest) {
            scene.pods.push_back({.firstBox = at});
        }
        Pod& pod = scene.pods.back();
        pod.rect |= box.rect;
        pod.endBox = at + 1;
        const QString& first = scene.boxes[pod.firstBox].title;
        pod.title = at == pod.firstBox ? first : first.section(',', 0, 0) + "–" + box.shortTitle;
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
