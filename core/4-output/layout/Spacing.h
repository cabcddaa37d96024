#pragma once

#include "layout/Scene.h"

#include <QMarginsF>

/// The picture's measures, in pixels at 100 %.
namespace espalier::spacing {

inline constexpr double cellHeight = 28;
inline constexpr double betweenCells = 4;
inline constexpr double betweenBoxes = 10;
inline constexpr double betweenPlanes = 26;
inline constexpr double betweenBars = 5;
inline constexpr double titlePixels = 13;
inline constexpr double subtitlePixels = 11;
inline constexpr double smallPixels = 10;
inline constexpr double headingLine = 17;

} // namespace espalier::spacing

namespace espalier {

/// The room between a box's frame and its contents. The heading lies in this room.
QMarginsF paddingOf(const Box& box);
/// The least width that the heading needs.
double headingWidthOf(const Box& box);
/// The heading's rectangle in a placed box.
QRectF headingOf(const Box& box);

} // namespace espalier
