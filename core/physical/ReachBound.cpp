#include "physical/ReachBound.h"

#include "catalog/Catalog.h"
#include "physical/Floor.h"

#include <QPointF>
#include <QSet>

namespace espalier {
namespace {

Metres longestPossibleRoute(const Design& design) {
    constexpr double overMetresPerU = 0.05;
    IdVector<DeviceId, QPointF> points(design.devices.idLimit());
    int topU = 0;
    for (const Device& device : design.devices) {
        const Rack* rack = design.racks.find(device.rack);
        points[device.id] = rack != nullptr && rack->spot ? pointOf(*rack->spot, design.site) : QPointF();
        topU =
            std::max(topU, rack != nullptr && device.rackU <= 0 ? rack->heightU
                                                                : device.rackU + device.hardware().heightU());
    }
    double farthest = 0;
    for (const Link& link : design.links) {
        farthest = std::max(farthest, (points[link.a.device] - points[link.b.device]).manhattanLength());
    }
    const Site& site = design.site;
    return Metres(farthest) + site.rackWidth * site.crossTrayEvery +
           (site.trayHeight + Metres(topU * overMetresPerU)) * 2 + site.slack;
}

/// Of each link, one that its medium has to take.
QSet<QString> connectorsIn(const Design& design) {
    QSet<QString> connectors;
    const CageBank* last = nullptr;
    for (const Link& link : design.links) {
        for (const LinkEnd* end : {&link.b, &link.a}) {
            const PortInfo* port = design.portAt(*end);
            const CageBank* bank =
                port != nullptr ? &design.devices[end->device].hardware().banks[port->bank] : nullptr;
            if (bank != nullptr && !bank->connector.isEmpty()) {
                if (std::exchange(last, bank) != bank) {
                    connectors << bank->connector;
                }
                break;
            }
        }
    }
    return connectors;
}

bool fitsWherever(const Medium& fiber, const Medium& other) {
    return fiber.form == CableForm::Fiber && fiber.connectors == other.connectors &&
           fiber.leastSpeed <= other.leastSpeed && fiber.mostSpeed >= other.mostSpeed;
}

} // namespace

bool everyLinkSurelyReaches(const Design& design) {
    if (!design.cableChoices.empty()) {
        return false;
    }
    const Metres longest = longestPossibleRoute(design);
    const QSet<QString> connectors = connectorsIn(design);
    const std::vector<HardwarePtr> media = Catalog::builtIn().choices(HardwareKind::Medium);
    return std::ranges::all_of(media, [&](const HardwarePtr& entry) {
        const auto serves = [&](const HardwarePtr& other) {
            return (other == entry || fitsWherever(other->medium, entry->medium)) &&
                   other->figure(FigureKind::Reach) >= longest.value() &&
                   (design.media == Media::Auto || design.media == other->medium.family);
        };
        return std::ranges::none_of(
                   entry->medium.connectors,
                   [&](const QString& connector) { return connectors.contains(connector); }) ||
               std::ranges::any_of(media, serves);
    });
}

} // namespace espalier
