#pragma once

#include "model/Design.h"

/// The floor's geometry: where a spot lies, and how long the way along the trays is.
namespace espalier {

inline constexpr Metres rackDepth(1.2);

/// The middle of the spot, in metres.
inline QPointF pointOf(FloorSpot spot, const Site& site) {
    return {(spot.slot + 0.5) * site.rackWidth.value(), spot.row * site.rowPitch.value()};
}

/// A spot in metres, with its hall, for measuring distances.
struct FloorPoint {
    QPointF at;
    const Hall* hall = nullptr;
    double toFirstHall = 0; ///< Tray length to the first hall's first corner.
};

FloorPoint floorPointOf(FloorSpot spot, const Site& site);
/// Where cables to other halls leave this one: at the start of its first row.
QPointF doorOf(const Hall& hall, const Site& site);

/// The x of the cross tray that gives a cable between two rows its shortest route.
double crossingOf(QPointF from, QPointF to, const Site& site);
/// The tray length between the tops of two racks. A route between two other halls passes the first hall.
Metres trayDistance(const FloorPoint& from, const FloorPoint& to, const Site& site);
/// The corners of the tray route: one polyline within a hall, or one in each of two halls.
std::vector<QList<QPointF>> trayRoute(FloorSpot from, FloorSpot to, const Site& site);

/// Where something is in a rack.
struct Mount {
    RackId rack;
    FloorPoint point;
    double height = 0; ///< Above the floor, in metres.
};

double heightOfU(double u);
/// The U at the device's middle; the middle of its rack if its U is unknown.
double middleUOf(const Design& design, const Device& device);
/// The length of a cable's route: up, along the trays and down, plus the slack.
Metres routeOf(const Mount& from, const Mount& to, const Site& site);

/// The first row and the first place that racks stand in; nothing if none is on the floor.
std::optional<FloorSpot> cornerOf(const Design& design);
/// "row 3, position 7", with the hall if there are several.
Text describe(FloorSpot spot, const Site& site);
/// "row 3", with the hall if there are several.
Text describeRow(int floorRow, const Site& site);

} // namespace espalier
