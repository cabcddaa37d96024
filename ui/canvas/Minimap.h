#pragma once

#include "canvas/Canvas.h"

namespace espalier {

/// A thumbnail of the design that marks the part in view. Visible only while some of the design is out of
/// view. A click or drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followCanvas();
    [[nodiscard]] Viewport overview() const;

    Canvas& m_canvas;
    QPixmap m_thumbnail; ///< Cached thumbnail; null forces a redraw.
};

} // namespace espalier
