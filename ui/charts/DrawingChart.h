#pragma once

#include "charts/Chart.h"
#include "lab/Drawing.h"

namespace espalier {

/// Shows a lab page's drawing. Derives from Chart so that drawings can be saved like plots.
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
