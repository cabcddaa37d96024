#include "canvas/Minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace espalier {

Minimap::Minimap(Canvas& canvas) : m_canvas(canvas) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setFixedSize(190, 116);
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&canvas, &Canvas::viewportChanged, this, &Minimap::followCanvas);
    connect(&canvas, &Canvas::pictureChanged, this, [this] {
        m_thumbnail = {};
        followCanvas();
    });
}

void Minimap::followCanvas() {
    const Picture* picture = m_canvas.picture();
    setVisible(picture != nullptr && !picture->scene().boxes.empty() &&
               !m_canvas.viewport().visible().contains(picture->scene().bounds));
    update();
}

Viewport Minimap::overview() const {
    Viewport whole{.size = size()};
    whole.fit(m_canvas.picture()->scene().bounds, {7, 7, 7, 7}, 1);
    return whole;
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_canvas.document().theme();
    const Picture& picture = *m_canvas.picture();
    const Viewport whole = overview();
    if (m_thumbnail.isNull()) {
        m_thumbnail = QPixmap(size() * devicePixelRatioF());
        m_thumbnail.setDevicePixelRatio(devicePixelRatioF());
        m_thumbnail.fill(theme.canvas);
        QPainter painter(&m_thumbnail);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Box& box : picture.scene().boxes) {
            const std::optional<Severity> mark = picture.markOf(box);
            const double shade = box.kind == ElementKind::SwitchGroup ? 0.9 : 0.2 * (box.depth - 1);
            painter.fillRect(whole.toWidget(box.rect),
                             mark ? theme.of(*mark) : blend(theme.line, theme.wire, shade));
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_thumbnail);
    painter.setPen(theme.wire);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(QPen(theme.accent, 2));
    painter.drawRect(whole.toWidget(m_canvas.viewport().visible()).adjusted(-1, -1, 1, 1) &
                     QRectF(rect()).adjusted(1, 1, -1, -1));
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    m_canvas.centerOn(overview().toScene(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace espalier
