#include "physical/Floor.h"

#include <cmath>

namespace espalier {
namespace {

double distanceInHall(QPointF from, QPointF to, const Site& site) {
    const double turn = from.y() == to.y() ? from.x() : crossingOf(from, to, site);
    return std::abs(from.x() - turn) + std::abs(from.y() - to.y()) + std::abs(turn - to.x());
}

QList<QPointF> routeInHall(QPointF from, QPointF to, const Site& site) {
    const double turn = from.y() == to.y() ? from.x() : crossingOf(from, to, site);
    return {from, {turn, from.y()}, {turn, to.y()}, to};
}

} // namespace

QPointF doorOf(const Hall& hall, const Site& site) {
    return {hall.origin.slot * site.rackWidth.value(), hall.origin.row * site.rowPitch.value()};
}

FloorPoint floorPointOf(FloorSpot spot, const Site& site) {
    FloorPoint point{pointOf(spot, site), site.hallAt(spot.row)};
    if (site.halls.size() > 1) {
        point.toFirstHall =
            distanceInHall(point.at, doorOf(*point.hall, site), site) + point.hall->distance.value();
    }
    return point;
}

double crossingOf(QPointF from, QPointF to, const Site& site) {
    const double spacing = site.crossTrayEvery * site.rackWidth.value();
    return std::round((from.x() + to.x()) / 2 / spacing) * spacing;
}

Metres trayDistance(const FloorPoint& from, const FloorPoint& to, const Site& site) {
    return Metres(from.hall == to.hall ? distanceInHall(from.at, to.at, site)
                                       : from.toFirstHall + to.toFirstHall);
}

std::vector<QList<QPointF>> trayRoute(FloorSpot from, FloorSpot to, const Site& site) {
    const FloorPoint start = floorPointOf(from, site);
    const FloorPoint end = floorPointOf(to, site);
    if (start.hall == end.hall) {
        return {routeInHall(start.at, end.at, site)};
    }
    return {routeInHall(start.at, doorOf(*start.hall, site), site),
            routeInHall(doorOf(*end.hall, site), end.at, site)};
}

double heightOfU(double u) {
    constexpr double metresPerU = 0.04445;
    constexpr double plinth = 0.1;
    return plinth + u * metresPerU;
}

double middleUOf(const Design& design, const Device& device) {
    if (device.rackU == 0 && device.rack.valid()) {
        return design.racks[device.rack].heightU / 2.0;
    }
    return device.rackU + device.hardware().heightU() / 2.0 - 1;
}

Metres routeOf(const Mount& from, const Mount& to, const Site& site) {
    if (from.rack == to.rack) {
        return Metres(std::max(0.1, std::abs(from.height - to.height))) + site.slack;
    }
    return Metres(std::abs(site.trayHeight.value() - from.height) +
                  std::abs(site.trayHeight.value() - to.height)) +
           trayDistance(from.point, to.point, site) + site.slack;
}

std::optional<FloorSpot> cornerOf(const Design& design) {
    std::optional<FloorSpot> corner;
    for (const Rack& rack : design.racks) {
        if (rack.spot) {
            const FloorSpot least = corner.value_or(*rack.spot);
            corner = {std::min(least.row, rack.spot->row), std::min(least.slot, rack.spot->slot)};
        }
    }
    return corner;
}

Text describeRow(int floorRow, const Site& site) {
    const Hall* hall = site.hallAt(floorRow);
    if (hall == nullptr) {
        return Text::tr("row %1").with(floorRow);
    }
    return Text::join({site.halls.size() > 1 ? hall->name : QString(),
                       Text::tr("row %1").with(hall->rowName(hall->placeOf({floorRow, 0}).row))},
                      ", ");
}

Text describe(FloorSpot spot, const Site& site) {
    const Hall* hall = site.hallAt(spot.row);
    return Text::tr("%1, position %2")
        .with(describeRow(spot.row, site), hall != nullptr ? hall->placeOf(spot).position : spot.slot);
}

} // namespace espalier
