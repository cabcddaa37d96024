// How ScenePainter draws the lines of the fabric, and the counts and marks on them.

#include "base/Numbers.h"
#include "render/Faceplate.h"
#include "render/Lettering.h"
#include "render/ScenePainter.h"

#include <QPainter>
#include <QPainterPath>
#include <QPen>

namespace espalier {

QPainterPath curveOf(const QLineF& ends) {
    const double lift = ends.dy() == 0 ? 20 + std::abs(ends.dx()) / 10 : 0;
    const double middle = ends.center().y() - lift;
    QPainterPath path(ends.p1());
    path.cubicTo({ends.x1(), middle}, {ends.x2(), middle}, ends.p2());
    return path;
}

/// A dense mesh is thin and pale, so that it does not close up. Paleness is mixed into an opaque color, and
/// the width is under a device pixel, because any other pen is several times slower.
void ScenePainter::paintPair(const Wire& wire, const QColor& color) {
    constexpr int fewLines = 100;
    const float load = m_picture.shadeOf(wire).load;
    const bool isOverloaded = m_options.colorBy == ColorBy::Load && load > 1 + tolerance;
    const bool toHost =
        m_picture.index().device(m_picture.design().links[wire.links.front()].a.device).network !=
        m_picture.scene().network;
    QPen pen(color, onScreen(isOverloaded ? 2.2 : 1.4), Qt::SolidLine, Qt::FlatCap);
    if ((isOverloaded ? m_overloadedPairs : m_pairs) > fewLines && !toHost && wire.note.isEmpty()) {
        const double paleness = 0.3 + 0.4 * ramp(m_pairs / m_options.zoom, 200, 3000);
        pen.setColor(blend(color, m_theme.canvas, isOverloaded ? paleness / 2 : paleness));
        pen.setWidthF(onScreen(0.75 / m_painter.device()->devicePixelRatio()));
    } else if (load < 0) {
        pen.setStyle(Qt::DashLine);
    }
    m_painter.setPen(pen);
    m_painter.drawLine(wire.lines.front());
}

void ScenePainter::liftWire(const Wire& wire, const QColor& color) {
    const QPen pen(color, std::max(onScreen(1.8), wire.isStraight() ? 0 : 1.8), Qt::SolidLine, Qt::FlatCap);
    if (wire.kind == Wire::Kind::Curve) {
        m_painter.strokePath(curveOf(wire.lines.front()), pen);
        return;
    }
    m_painter.setPen(pen);
    m_painter.drawLines(wire.lines.data(), countOf(wire.lines));
}

void ScenePainter::paintMissingTaps(const Box& box) {
    m_painter.setPen(QPen(m_theme.text, 0.8));
    m_painter.setBrush(m_theme.canvas);
    for (const QPointF tap : box.missingTaps) {
        m_painter.drawEllipse(tap, 2.2, 2.2);
    }
}

void ScenePainter::paintNote(const Wire& wire) {
    if (wire.note.isEmpty()) {
        return;
    }
    const double pixels = onScreen(10);
    QRectF pill(0, 0, widthOf(wire.note, pixels) + pixels, pixels * 1.6);
    // Lines of one switch meet at their ends, so the note takes the first free place along its own.
    for (const double along : {0.5, 0.62, 0.38, 0.74, 0.26, 0.86, 0.14}) {
        pill.moveCenter(wire.lines.front().pointAt(along));
        if (std::ranges::none_of(m_notes, [&](const QRectF& other) { return other.intersects(pill); })) {
            m_notes.push_back(pill);
            fill(pill, m_theme.text, pixels * 0.8);
            m_painter.setPen(m_theme.canvas);
            drawLine(m_painter, pill, wire.note, {.pixels = pixels, .alignment = Qt::AlignHCenter});
            return;
        }
    }
}

void ScenePainter::paintWire(const Wire& wire, const QColor& color) {
    if (wire.kind == Wire::Kind::Pair) {
        paintPair(wire, color);
        return;
    }
    const Picture::Shade& shade = m_picture.shadeOf(wire);
    const std::array widthByKind{1.3, 1.3, 1.8, 3.2, 3.2, 7.0};
    double width = std::min(widthByKind.at(static_cast<std::size_t>(wire.kind)),
                            onScreen(wire.kind == Wire::Kind::Link ? 2.5 : 9));
    width = std::max(
        width,
        onScreen(wire.kind == Wire::Kind::Trunk ? 2 : (wire.kind == Wire::Kind::HostLane ? 0.5 : 0.9)));
    // Overload is wider as well as red, and what carries nothing is dashed.
    width *= m_options.colorBy == ColorBy::Load && shade.load > 1 + tolerance ? 1.5 : 1;
    if (wire.kind == Wire::Kind::Link || wire.kind == Wire::Kind::Curve) {
        const QPen pen(color, width, shade.load < 0 ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap);
        if (wire.kind == Wire::Kind::Curve) {
            m_painter.strokePath(curveOf(wire.lines.front()), pen);
        } else {
            m_painter.setPen(pen);
            m_painter.drawLine(wire.lines.front());
        }
        return;
    }
    for (const QLineF& line : wire.lines) {
        m_painter.fillRect(thickened(line, width), color);
    }
    if (wire.kind == Wire::Kind::HostLane && m_options.zoom > 0.7) {
        paintTaps(wire, color);
    }
}

void ScenePainter::paintTaps(const Wire& lane, const QColor& color) {
    const double y = lane.lines.back().y1();
    fill({lane.lines.front().x1() - 2.3, y - 2.3, 4.6, 4.6}, color, 2.3);
    const double size = 1.8 + 1.4 * ramp(m_options.zoom, 1.2, 2);
    double previous = 0;
    for (auto link = lane.links.begin(); m_options.zoom > 1.2 && link != lane.links.end(); ++link) {
        const double x = m_picture.scene().cellOf(m_picture.design().links[*link].a.device).center().x();
        if (std::exchange(previous, x) != x) {
            m_painter.fillRect(QRectF(x - size / 2, y - size / 2, size, size), color);
        }
    }
}

void ScenePainter::paintCount(const Wire& wire) {
    const bool isRiser = wire.kind == Wire::Kind::Trunk && wire.lines.front().dx() == 0;
    const bool isBundle = wire.kind == Wire::Kind::Curve || wire.kind == Wire::Kind::Stub;
    if (wire.links.size() < 2 || !(isRiser || (isBundle && m_options.zoom >= 1.45))) {
        return;
    }
    const QString count = Text(wire.links.size()).str();
    const double pixels = isRiser ? std::max(12.0, onScreen(10)) : std::min(6.5, onScreen(12));
    const QLineF& line = wire.lines.front();
    const QPointF at = wire.kind == Wire::Kind::Curve ? pointOnCurve(line, 0.1)
                                                      : (isRiser ? line.pointAt(0.5) : line.pointAt(0.62));
    QRectF pill(0, 0, widthOf(count, pixels) + pixels * 0.6, pixels * 1.45);
    pill.moveCenter(at);
    const std::optional<Severity> mark = m_picture.shadeOf(wire).mark;
    fill(pill, mark ? m_theme.of(*mark) : m_theme.panel, pixels / 2);
    m_painter.setPen(mark ? inkOn(m_theme.of(*mark)) : m_theme.text);
    drawLine(m_painter, pill, count, {.pixels = pixels, .alignment = Qt::AlignHCenter});
}

void ScenePainter::paintLink(const Link& link, const QColor& color, double screenPixels) {
    QLineF line = m_picture.scene().lineOf(link);
    if (!line.isNull() && m_options.zoom >= portZoom) {
        const auto atPort = [&](const LinkEnd& end, QPointF otherwise) {
            const Equipment& equipment = *m_picture.index().device(end.device).equipment;
            const int port = equipment.indexOf(end.port);
            return port < 0 ? otherwise
                            : Faceplate(equipment, faceplateArea(m_picture.scene().cellOf(end.device)))
                                  .rectOf(port)
                                  .center();
        };
        line = {atPort(link.a, line.p1()), atPort(link.b, line.p2())};
    }
    const QPen pen(color, onScreen(screenPixels), Qt::SolidLine, Qt::FlatCap);
    if (const Wire* own = m_picture.scene().wireOf(link.id); own != nullptr && own->isStraight()) {
        m_painter.setPen(pen);
        m_painter.drawLine(line);
    } else if (!line.isNull()) {
        m_painter.strokePath(curveOf(line), pen);
    }
}

} // namespace espalier
