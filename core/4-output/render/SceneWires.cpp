// How ScenePainter draws the lines of the fabric, and the notes and marks on them.

#include "base/Numbers.h"
#include "render/Faceplate.h"
#include "render/Lettering.h"
#include "render/ScenePainter.h"

#include <QPainter>
#include <QPainterPath>
#include <QPen>

namespace espalier {

QPainterPath curveOf(const QLineF& ends) {
    const double middle = ends.center().y() - archOf(ends);
    QPainterPath path(ends.p1());
    path.cubicTo({ends.x1(), middle}, {ends.x2(), middle}, ends.p2());
    return path;
}

/// Paints either the curves or the straight wires. Overloaded wires go on top. Wires with a failed link go
/// over those, outlined, to stand out from the overloads that they cause.
void ScenePainter::paintWires(bool curves) {
    std::vector<const Wire*> overloaded;
    std::vector<const Wire*> failed;
    const auto paintColored = [this](const Wire& wire) {
        paintWire(wire, filtered(m_picture.colorOf(wire, m_options.colorBy, m_theme), wire.rail, wire.plane));
    };
    for (const Wire& wire : m_picture.scene().wires) {
        if ((wire.kind == Wire::Kind::Curve) != curves || !sees(wire.bounds)) {
            continue;
        }
        if (wire.kind != Wire::Kind::RailBar && m_picture.failedLinksIn(wire) > 0) {
            failed.push_back(&wire);
        } else if (m_picture.shadeOf(wire).isOverloaded()) {
            overloaded.push_back(&wire);
        } else {
            paintColored(wire);
        }
    }
    for (const Wire* wire : overloaded) {
        paintColored(*wire);
    }
    if (!curves && m_options.zoom > 0.7) {
        paintStems();
    }
    for (const Wire* wire : failed) {
        if (!curves) {
            m_painter.setPen(QPen(m_theme.text, onScreen(5), Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(wire->lines.front());
        }
        paintWire(*wire, m_theme.error);
    }
}

/// A dense mesh is thin and pale, so that it does not close up. Paleness is mixed into an opaque color, and
/// the width is under a device pixel, because any other pen is several times slower.
void ScenePainter::paintPair(const Wire& wire, const QColor& color) {
    const int fewLines = m_picture.scene().isFolded ? 300 : 100;
    const Shade& shade = m_picture.shadeOf(wire);
    const bool isOverloaded = m_options.colorBy == ColorBy::Load && shade.isOverloaded();
    const bool hasFailed = m_picture.failedLinksIn(wire) > 0;
    const bool isStrayHostLink =
        !m_picture.scene().isFolded &&
        m_picture.index().device(m_picture.design().links[wire.links.front()].a.device).network !=
            m_picture.scene().network;
    QPen pen(color, onScreen(isOverloaded || hasFailed ? 2.4 : 1.3), Qt::SolidLine, Qt::FlatCap);
    if ((isOverloaded ? m_overloadedPairs : m_pairs) > fewLines && !isStrayHostLink && !hasFailed &&
        wire.note.isEmpty()) {
        const double paleness =
            m_picture.scene().isFolded ? 0 : 0.3 + 0.4 * ramp(m_pairs / m_options.zoom, 200, 3000);
        pen.setColor(blend(color, m_theme.canvas, isOverloaded ? paleness / 2 : paleness));
        pen.setWidthF(onScreen(0.75 / m_painter.device()->devicePixelRatio()));
    } else if (shade.load < 0) {
        pen.setStyle(Qt::DashLine);
    }
    m_painter.setPen(pen);
    m_painter.drawLine(wire.lines.front());
}

void ScenePainter::highlightWire(const Wire& wire, const QColor& color) {
    const QPen pen(color,
                   std::max(onScreen(m_picture.scene().isFolded ? 2.6 : 1.8),
                            wire.kind == Wire::Kind::RailBar ? 1.8 : 0),
                   Qt::SolidLine, Qt::FlatCap);
    if (wire.kind == Wire::Kind::Curve) {
        m_painter.strokePath(curveOf(wire.lines.front()), pen);
        return;
    }
    m_painter.setPen(pen);
    m_painter.drawLines(wire.lines.data(), countOf(wire.lines));
}

void ScenePainter::paintUnlinkedPorts(const Box& box) {
    m_painter.setPen(QPen(m_theme.text, 0.8));
    m_painter.setBrush(m_theme.canvas);
    for (const QPointF tap : box.unlinkedPortMarks) {
        m_painter.drawEllipse(tap, 2.2, 2.2);
    }
}

/// Each note sits on its wire, at the first place where it covers nothing else. Notes out of view are placed
/// too, so that panning moves none.
void ScenePainter::paintWireNotes() {
    constexpr int mostNotes = 24;
    const Scene& scene = m_picture.scene();
    std::vector<std::pair<const Wire*, QString>> notes;
    for (const Wire& wire : scene.wires) {
        if (QString note = m_picture.noteOf(wire, m_options.colorBy); !note.isEmpty()) {
            notes.emplace_back(&wire, std::move(note));
        }
    }
    if (notes.empty()) {
        return;
    }
    std::ranges::stable_partition(notes, [](const auto& entry) { return entry.second != entry.first->note; });
    notes.resize(std::min(countOf(notes), mostNotes));
    std::vector<QRectF> taken;
    for (const Box& box : scene.boxes) {
        taken.push_back(box.heading);
    }
    std::ranges::transform(scene.folds, std::back_inserter(taken), &Fold::rect);
    std::ranges::transform(scene.captions, std::back_inserter(taken), &Caption::rect);
    for (const auto& [device, cell] : scene.cells) {
        taken.push_back(cell);
    }
    const double pixels = onScreen(10);
    for (const auto& [wire, note] : notes) {
        QColor color = m_theme.text;
        if (m_picture.failedLinksIn(*wire) > 0) {
            color = m_theme.error;
        } else if (note != wire->note) {
            color = m_picture.colorOf(*wire, ColorBy::Load, m_theme);
        }
        const auto pointAt = [line = wire->lines.back(), kind = wire->kind](double along) {
            return kind == Wire::Kind::Curve ? pointOnCurve(line, along) : line.pointAt(along);
        };
        QRectF pill(0, 0, widthOf(note, pixels) + pixels, pixels * 1.6);
        const auto moveTo = [&](QPointF center) {
            pill.moveCenter(center);
            pill.moveRight(std::min(pill.right(), scene.bounds.right()));
            pill.moveTop(std::max(pill.top(), scene.bounds.top()));
            return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(pill); });
        };
        bool isPlaced = false;
        for (const double along : {0.5, 0.6, 0.4, 0.7, 0.3, 0.76, 0.24, 0.82, 0.18, 0.88, 0.12}) {
            isPlaced = isPlaced || moveTo(pointAt(along));
        }
        // A failure must be named even where its line is short. Its note then stands above, with a pointer.
        constexpr int mostStepsUp = 8;
        for (int step = 1; !isPlaced && step <= mostStepsUp && m_picture.failedLinksIn(*wire) > 0; ++step) {
            isPlaced = moveTo(pointAt(0.5) - QPointF(0, step * pill.height() / 2));
            if (isPlaced) {
                m_painter.setPen(QPen(color, onScreen(1), Qt::DotLine));
                m_painter.drawLine(pill.center(), pointAt(0.5));
            }
        }
        if (isPlaced) {
            taken.push_back(pill);
            fill(pill, color, pixels * 0.8);
            m_painter.setPen(inkOn(color));
            drawLine(m_painter, pill, note, {.pixels = pixels, .alignment = Qt::AlignHCenter});
        }
    }
}

void ScenePainter::paintWire(const Wire& wire, const QColor& color) {
    if (wire.kind == Wire::Kind::Pair) {
        paintPair(wire, color);
        return;
    }
    const Shade& shade = m_picture.shadeOf(wire);
    const bool isBar = wire.kind == Wire::Kind::RailBar;
    double width =
        isBar ? std::clamp(1.8, onScreen(0.5), onScreen(9)) : std::clamp(1.3, onScreen(0.9), onScreen(2.5));
    // An overloaded wire is wider as well as red, and a wire without a working link is dashed.
    if (m_options.colorBy == ColorBy::Load && shade.isOverloaded()) {
        width *= 1.5;
    }
    if (isBar) {
        for (const QLineF& line : wire.lines) {
            m_painter.fillRect(thickened(line, width), color);
        }
        if (m_options.zoom > 0.7) {
            paintTaps(wire, color);
        }
        return;
    }
    const QPen pen(color, width, shade.load < 0 ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap);
    if (wire.kind == Wire::Kind::Curve) {
        m_painter.strokePath(curveOf(wire.lines.front()), pen);
    } else {
        m_painter.setPen(pen);
        m_painter.drawLine(wire.lines.front());
    }
}

/// A leaf's stem bridges the bars of the other rails on its way down, so that it does not seem to join them.
void ScenePainter::paintStems() {
    constexpr double gap = 1.4;
    for (const Wire& wire : m_picture.scene().wires) {
        if (wire.kind == Wire::Kind::RailBar && sees(wire.bounds)) {
            const QLineF& stem = wire.lines.front();
            const double width = std::clamp(1.8, onScreen(0.5), onScreen(9));
            const QLineF bridge(stem.p1(), stem.p2() - QPointF(0, 2.4));
            m_painter.fillRect(
                QRectF(bridge.x1() - width / 2 - gap, bridge.y1(), width + 2 * gap, bridge.dy()),
                m_theme.box);
            m_painter.fillRect(
                thickened(stem, width),
                filtered(m_picture.colorOf(wire, m_options.colorBy, m_theme), wire.rail, wire.plane));
        }
    }
}

void ScenePainter::paintTaps(const Wire& bar, const QColor& color) {
    const double y = bar.lines.back().y1();
    fill({bar.lines.front().x1() - 2.3, y - 2.3, 4.6, 4.6}, color, 2.3);
    if (m_options.zoom <= 1.2) {
        return;
    }
    const double size = 1.8 + 1.4 * ramp(m_options.zoom, 1.2, 2);
    for (const LinkId id : bar.links) {
        const double x = m_picture.scene().cellOf(m_picture.design().links[id].a.device).center().x();
        m_painter.fillRect(QRectF(x - size / 2, y - size / 2, size, size), color);
    }
}

void ScenePainter::paintLink(const Link& link, const QColor& color, double screenPixels) {
    QLineF line = m_picture.scene().lineOf(link);
    if (!line.isNull() && m_options.zoom >= portZoom) {
        const auto atPort = [&](const LinkEnd& end, QPointF otherwise) {
            const Device& device = m_picture.index().device(end.device);
            const int port = device.equipment->indexOf(end.port);
            return port < 0 ? otherwise
                            : Faceplate(*device.equipment,
                                        closeUpOf(device, m_picture.scene().cellOf(end.device)).ports)
                                  .rectOf(port)
                                  .center();
        };
        line = {atPort(link.a, line.p1()), atPort(link.b, line.p2())};
    }
    const QPen pen(color, onScreen(screenPixels), Qt::SolidLine, Qt::FlatCap);
    if (const Wire* wire = m_picture.scene().wireOf(link.id);
        wire != nullptr && wire->joinsTwoDevices() && wire->kind != Wire::Kind::Curve) {
        m_painter.setPen(pen);
        m_painter.drawLine(line);
    } else if (!line.isNull()) {
        m_painter.strokePath(curveOf(line), pen);
    }
}

} // namespace espalier
