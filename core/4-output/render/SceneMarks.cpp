// What ScenePainter draws over the fabric: failures, and the marks of findings.

#include "base/Numbers.h"
#include "render/ScenePainter.h"

#include <QPainter>
#include <QPen>
#include <QPolygonF>

namespace espalier {

void ScenePainter::paintCross(QPointF at, double screenRadius) {
    const double reach = onScreen(screenRadius);
    for (const auto& [color, width] : {std::pair(m_theme.canvas, 0.9), {m_theme.text, 0.42}}) {
        m_painter.setPen(QPen(color, reach * width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(at - QPointF(reach, reach), at + QPointF(reach, reach));
        m_painter.drawLine(at - QPointF(reach, -reach), at + QPointF(reach, -reach));
    }
}

/// Greys out and crosses out failed devices and links. Very many failed links get no crosses: the loads say
/// enough.
void ScenePainter::paintFailures() {
    constexpr int mostCrosses = 64;
    const Failures& failures = m_picture.loads().failures;
    for (const DeviceId id : failures.devices) {
        if (const QRectF cell = m_picture.scene().cellOf(id); !cell.isEmpty() && sees(cell)) {
            fill(cell, m_theme.line, 3);
            const double size = std::min(cell.width(), cell.height()) * m_options.zoom;
            if (size > 8 || countOf(failures.devices) <= mostCrosses) {
                paintCross(cell.center(), std::clamp(size / 4, 3.5, 14.0));
            }
        }
    }
    if (countOf(failures.links) > mostCrosses) {
        return;
    }
    // paintWires() already turns a wire between two devices red. A failed link within a bar or a line to a
    // rack needs a line of its own.
    for (const LinkId id : failures.links) {
        const Wire* wire = m_picture.scene().wireOf(id);
        if (wire != nullptr && !wire->joinsTwoDevices()) {
            const Link& link = m_picture.design().links[id];
            paintLink(link, m_theme.error, 1.6);
            paintCross(m_picture.scene().lineOf(link).p1(), 4);
        }
    }
}

void ScenePainter::paintMarks() {
    const Scene& scene = m_picture.scene();
    const Shading& shading = *m_picture.shading();
    const bool isZoomedIn = m_options.zoom > 0.3;
    for (const auto& [id, severity] : shading.markedLinks) {
        if (isZoomedIn && scene.wireOf(id) != nullptr) {
            paintLink(m_picture.design().links[id], m_theme.of(severity), 1.8);
        }
    }
    for (const Box& box : scene.boxes) {
        const std::optional<Severity> mark = sees(box.rect) ? m_picture.markOf(box) : std::nullopt;
        if (!mark) {
            continue;
        }
        bool badged = false;
        for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
            for (const Cell& cell : *cells) {
                const auto badge = shading.badges.find(cell.device);
                if (isZoomedIn && badge != shading.badges.end()) {
                    paintBadge(cell.rect.topRight(), badge->second);
                    badged = true;
                }
            }
        }
        if (!badged) {
            paintBadge(box.rect.topRight(), *mark);
        }
    }
}

/// An error is round and a warning a triangle, so that they differ in more than color.
void ScenePainter::paintBadge(QPointF at, Severity severity) {
    const double radius = onScreen(std::clamp(7 * m_options.zoom, 4.0, 7.5));
    m_painter.setPen(QPen(m_theme.canvas, radius / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(m_theme.of(severity));
    if (severity == Severity::Error) {
        m_painter.drawEllipse(at, radius, radius);
    } else {
        m_painter.drawPolygon(QPolygonF({at + QPointF(0, -1.3) * radius, at + QPointF(1.2, 0.85) * radius,
                                         at + QPointF(-1.2, 0.85) * radius}));
    }
    m_painter.fillRect(QRectF(at + QPointF(-0.11, -0.55) * radius, QSizeF(0.22, 0.65) * radius),
                       m_theme.canvas);
    m_painter.fillRect(QRectF(at + QPointF(-0.11, 0.28) * radius, QSizeF(0.22, 0.22) * radius),
                       m_theme.canvas);
}

} // namespace espalier
