#pragma once

#include "render/FloorColors.h"

namespace espalier {

inline constexpr double floorKeyHeight = 22;

/// Paints halls, racks and trays from above, for the window and for paper. The painter must map the room's
/// coordinates. A null `visible` means the whole floor.
void paintFloor(QPainter& painter, const RackScene& room, const FloorColors& colors, const Theme& theme,
                double zoom, const QRectF& visible = {});
/// Paints the color key, in one line.
void paintFloorKey(QPainter& painter, const QRectF& line, const FloorColors& colors, const Theme& theme);
/// The whole floor fitted into `area`, with its key below.
void paintFloorFigure(QPainter& painter, const QRectF& area, const RackScene& room, const FloorColors& colors,
                      const Theme& theme);

} // namespace espalier
