#pragma once

#include "render/ScenePainter.h"

namespace espalier {

inline constexpr double legendHeight = 34;

/// Draws the legend with its top left at `at`, in pixels.
void paintLegend(QPainter& painter, QPointF at, const Picture& picture, const PaintOptions& options);
double legendWidth(const Picture& picture, const PaintOptions& options);

/// The whole picture fitted into `area`, with its legend below: a figure for a page or a file.
void paintFigure(QPainter& painter, const QRectF& area, const Picture& picture, PaintOptions options,
                 double detail = 1);

} // namespace espalier
