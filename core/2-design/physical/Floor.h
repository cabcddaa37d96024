#pragma once

#include "model/Design.h"

/// The floor's geometry: where a spot lies, and how long the way along the trays is.
namespace espalier {

inline constexpr Metres rackDepth(1.2);

/// The middle of the spot, in metres.
inline QPointF pointOf(FloorSpot spot, const Site& site) {
    return {(spot.slot + 0.5) * site.rackWidth.value(), spot.row * site.rowPitch.value()};
}

/// A spot, made ready for measuring.
struct FloorPoint {
    QPointF at;
    const Hall* hall = nullptr;
    double toFirstHall = 0; ///< Along the trays, to its first corner.
};

FloorPoint floorPointOf(FloorSpot spot, const Site& site);
/// Where cables to other halls leave this one: at the start of its first row.
QPointF doorOf(const Hall& hall, const Site& site);

/// Where a cable between two rows crosses them: at the tray that makes it shortest.
double crossingOf(QPointF from, QPointF to, const Site& site);
/// Along the trays, between the tops of two racks. Between two further halls, the way leads past the first.
Metres trayDistance(const FloorPoint& from, const FloorPoint& to, const Site& site);
/// The corners of that way: one line within a hall, or one in each of two.
std::vector<QList<QPointF>> trayRoute(FloorSpot from, FloorSpot to, const Site& site);

/// Where something is in a rack.
struct Mount {
    RackId rack;
    FloorPoint point;
    double height = 0; ///< Above the floor, in metres.
};

double heightOfU(double u);
/// The middle of its rack, if its U is not known.
double middleUOf(const Design& design, const Device& device);
/// Up, along the trays and down, with the slack.
Metres routeOf(const Mount& from, const Mount& to, const Site& site);

/// The first row and the first place that racks stand in; nothing if none is on the floor.
std::optional<FloorSpot> cornerOf(const Design& design);
/// "row 3, position 7", with the hall if there are several.
Text describe(FloorSpot spot, const Site& site);
/// "row 3", the same way.
Text describeRow(int floorRow, const Site& site);

} // namespace espalier
