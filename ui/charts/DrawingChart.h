#pragma once

#include "charts/Chart.h"
#include "lab/Drawing.h"

namespace espalier {

/// Shows a lab page's drawing. As a chart, it can be saved like the plots.
class DrawingChart : public Chart {
    Q_OBJECT
public:
    explicit DrawingChart(const QString& name);

    void showDrawing(const Drawing& drawing, const Theme& theme);
    /// Where a point of the drawing is in this widget.
    [[nodiscard]] QPoint mapFromDrawing(QPointF point) const;

signals:
    void shapeClicked(const Settings& changes);

private:
    class Layer;

    Layer* m_layer;
};

} // namespace espalier
