#include "layout/Layout.h"

#include "base/Numbers.h"
#include "layout/Boxes.h"
#include "layout/Margin.h"
#include "layout/Placement.h"
#include "layout/Wires.h"

#include <set>

namespace espalier {
namespace {

/// By ports and not by links, so that the picture keeps its style while a design is being wired.
bool hasFewPorts(const FabricIndex& index, NetworkId network) {
    constexpr int mostSingleLinks = 400;
    int ports = 0;
    for (const DeviceId id : index.switches(network)) {
        const Device& device = index.device(id);
        ports += device.tier == leafTier ? device.equipment->fabricPorts() : device.upPorts;
    }
    return ports <= mostSingleLinks;
}

bool hasFewPairs(const FabricIndex& index, NetworkId network) {
    constexpr std::size_t mostPairs = 2048; // Eight SUs of a SuperPOD.
    if (index.switches(network).size() > mostPairs) {
        return false;
    }
    std::set<std::pair<DeviceId, DeviceId>> pairs;
    for (const DeviceId id : index.switches(network)) {
        for (const Attachment& link : index.attachments(id)) {
            if (link.network == network && link.peerTier() != hostTier) {
                pairs.insert(std::minmax(id, link.peer));
            }
        }
        if (pairs.size() > mostPairs) {
            return false;
        }
    }
    return true;
}

/// Whether each tier can stand in one row, and its switches still be told apart on a screen.
bool fitsSingleRows(const std::vector<Box>& boxes) {
    constexpr double widestRow = 5600;
    std::map<Tier, double> widths;
    for (const Box& box : boxes) {
        widths[box.tier] += box.rect.width();
    }
    return std::ranges::all_of(widths,
                               [](const auto& tierAndWidth) { return tierAndWidth.second <= widestRow; });
}

/// The boxes at the finest detail that the fabric's size allows.
Scene sceneWithBoxes(const FabricIndex& index, NetworkId network) {
    Scene scene{.network = network, .cells = IdVector<DeviceId, QRectF>(index.design().devices.idLimit())};
    if (hasFewPairs(index, network)) {
        scene.detail = hasFewPorts(index, network) ? Detail::EachLink : Detail::EachPair;
        scene.boxes = makeBoxes(index, network, scene.detail);
        if (fitsSingleRows(scene.boxes)) {
            return scene;
        }
    }
    scene.detail = Detail::Bundles;
    scene.boxes = makeBoxes(index, network, scene.detail);
    return scene;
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
    Scene scene = sceneWithBoxes(index, network);
    placeBoxes(scene, index.design(), cancellation);
    for (const Box& box : scene.boxes) {
        for (const Cell& cell : box.switches) {
            scene.cells[cell.device] = cell.rect;
        }
        for (const Cell& cell : box.hosts) {
            scene.cells[cell.device] = cell.rect;
        }
        scene.bounds |= box.rect;
    }
    routeWires(scene, index);
    for (const Wire& wire : scene.wires) {
        scene.bounds |= wire.bounds;
    }
    addPods(scene);
    addMargin(scene, index);
    return scene;
}

} // namespace espalier
