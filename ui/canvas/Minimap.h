#pragma once

#include "canvas/Canvas.h"

namespace espalier {

/// The whole design in small, with the part in view marked. It shows only while some of the design is out of
/// view, and a click or drag on it moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    [[nodiscard]] Viewport overview() const;

    Canvas& m_canvas;
    QPixmap m_map; ///< Null when it has to be drawn again.
};

} // namespace espalier
