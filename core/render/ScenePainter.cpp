#include "render/ScenePainter.h"

#include "base/Numbers.h"
#include "render/Faceplate.h"
#include "render/Lettering.h"

#include <QPainter>
#include <QPen>
#include <Qt>

namespace espalier {
namespace {

constexpr double smallestText = 6.5; // On the screen.
constexpr double titlePixels = 13;
constexpr double hostZoom = 0.33; // Below it a rack is one block.
constexpr double podZoom = 0.07;  // Below it neighboring groups are one pod.

} // namespace

double ScenePainter::ramp(double value, double from, double to) {
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

QRectF ScenePainter::thickened(const QLineF& line, double width) {
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-width / 2, -width / 2, width / 2, width / 2);
}

ScenePainter::ScenePainter(QPainter& painter, const Picture& picture, const PaintOptions& options)
    : m_painter(painter), m_picture(picture), m_options(options), m_theme(*options.theme) {
    for (const Wire& wire : picture.scene().wires) {
        if (wire.kind == Wire::Kind::Pair) {
            ++m_pairs;
            m_overloadedPairs += picture.shadeOf(wire).load > 1 + tolerance ? 1 : 0;
        }
    }
}

void ScenePainter::paint() {
    const Scene& scene = m_picture.scene();
    m_painter.setRenderHint(QPainter::Antialiasing);
    const double detail = ramp(m_options.zoom, podZoom, podZoom * 1.2);
    if (detail > 0) {
        paintBoxesAndWires();
    }
    if (detail < 1) {
        m_painter.setOpacity(1 - detail);
        for (const Wire& wire : scene.wires) {
            if (wire.kind != Wire::Kind::HostLane && wire.kind != Wire::Kind::Stub) {
                paintWire(wire, m_picture.colorOf(wire, m_options.colorBy, m_theme));
            }
        }
        for (const Pod& pod : scene.pods) {
            paintPod(pod);
        }
        m_painter.setOpacity(1);
    }
    paintCaptions();
    paintFailures();
    paintMarks();
}

void ScenePainter::paintCaptions() {
    for (const Caption& caption : m_picture.scene().captions) {
        m_painter.setPen(m_theme.text);
        if (caption.style != Caption::Style::Title) {
            m_painter.setPen(caption.style == Caption::Style::Lines ? m_theme.accent : m_theme.muted);
        }
        drawLine(m_painter, caption.rect, caption.text,
                 {.pixels = caption.pixels,
                  .weight = caption.style == Caption::Style::Ports ? QFont::Normal : QFont::DemiBold,
                  .leastShare = 0.5});
    }
}

void ScenePainter::paintPod(const Pod& pod) {
    float load = -1;
    for (int at = pod.firstBox; at < pod.endBox; ++at) {
        for (const Cell& cell : m_picture.scene().boxes[at].switches) {
            load = std::max(load, m_picture.shadeOf(cell.device).load);
        }
    }
    const QColor color =
        load >= 0 && m_options.colorBy == ColorBy::Load ? m_theme.ofLoad(load) : m_theme.device;
    m_painter.fillRect(pod.rect, color);
    const double pixels = std::min(pod.rect.height() * 0.9, onScreen(12));
    m_painter.setPen(inkOn(color));
    if (pixels * m_options.zoom >= smallestText) {
        drawLine(
            m_painter, pod.rect, pod.title,
            {.pixels = pixels, .weight = QFont::DemiBold, .alignment = Qt::AlignHCenter, .leastShare = 0.7});
    }
}

void ScenePainter::paintBoxesAndWires() {
    const Scene& scene = m_picture.scene();
    std::map<Tier, const Box*> longest;
    for (const Box& box : scene.boxes) {
        const Box*& known = longest.try_emplace(box.tier, &box).first->second;
        known = box.title.size() > known->title.size() ? &box : known;
    }
    for (const auto& [tier, box] : longest) {
        m_titleWidths[tier] = widthOf(box->title, titlePixels, QFont::DemiBold);
    }
    for (const Box& box : scene.boxes) {
        if (sees(box.rect)) {
            paintFrame(box);
        }
    }
    // Overloaded wires go on top.
    for (const bool overloaded : {false, true}) {
        for (const Wire& wire : scene.wires) {
            if (sees(wire.bounds) && (m_picture.shadeOf(wire).load > 1 + tolerance) == overloaded) {
                paintWire(wire, filtered(m_picture.colorOf(wire, m_options.colorBy, m_theme), wire.rail,
                                         wire.plane));
            }
        }
    }
    for (const Box& box : scene.boxes) {
        if (!sees(box.rect)) {
            continue;
        }
        paintMissingTaps(box);
        paintHosts(box);
        for (const Cell& cell : box.switches) {
            if (sees(cell.rect)) {
                paintSwitch(cell);
            }
        }
        paintHeading(box);
    }
    for (const Wire& wire : scene.wires) {
        if (sees(wire.bounds)) {
            paintCount(wire);
        }
        paintNote(wire); // Also out of view, so that a pan finds each in the same place.
    }
}

QColor ScenePainter::filtered(const QColor& color, Rail rail, Plane plane) const {
    const bool otherRail = m_options.onlyRail.valid() && rail.valid() && rail != m_options.onlyRail;
    const bool otherPlane = m_options.onlyPlane.valid() && plane.valid() && plane != m_options.onlyPlane;
    return otherRail || otherPlane ? blend(color, m_theme.box, 0.88) : color;
}

void ScenePainter::fill(const QRectF& rect, const QColor& color, double radius) {
    if (radius * m_options.zoom < 1.6) { // Too small to see, and ten times slower.
        m_painter.fillRect(rect, color);
        return;
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(rect, radius, radius);
}

void ScenePainter::paintFrame(const Box& box) {
    const double rim = onScreen(1);
    fill(box.rect, m_theme.line, 9);
    fill(box.rect.adjusted(rim, rim, -rim, -rim), m_theme.box, std::max(0.0, 9 - rim));
    if (m_options.zoom > hostZoom) {
        const QColor color = blend(m_theme.box, m_theme.line, ramp(m_options.zoom, hostZoom, 0.6));
        for (const QLineF& riser : box.risers) {
            m_painter.fillRect(thickened(riser, std::min(1.0, onScreen(2))), color);
        }
    }
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(m_theme.wire, rim, m_options.zoom > hostZoom ? Qt::DashLine : Qt::SolidLine));
    for (const QRectF& vacancy : box.vacancies) {
        m_painter.drawRect(vacancy);
    }
}

void ScenePainter::paintHosts(const Box& box) {
    const double zoom = m_options.zoom;
    const QColor block = blend(m_theme.box, m_theme.device, 0.42);
    if (zoom < rackZoom && !box.hosts.empty()) {
        const QRectF all = box.racks.empty() ? box.hosts.front().rect | box.hosts.back().rect
                                             : box.racks.front().rect | box.racks.back().rect;
        m_painter.fillRect(all, blend(m_theme.box, block, 0.75));
        return;
    }
    const double shown = ramp(zoom, hostZoom, hostZoom + 0.15);
    const double rim = std::min(0.7, onScreen(1.2));
    for (const RackFrame& frame : box.racks) {
        m_painter.fillRect(frame.rect, block);
        if (shown > 0) {
            m_painter.fillRect(frame.rect.adjusted(rim, rim, -rim, -rim),
                               blend(block, m_theme.canvas, shown));
        }
        if (zoom > 2.2 && sees(frame.rect)) {
            m_painter.setPen(blend(m_theme.box, m_theme.muted, ramp(zoom, 2.2, 2.8)));
            drawLine(m_painter, {frame.rect.left() - 1, frame.rect.bottom(), frame.rect.width() + 2, 6},
                     m_picture.design().racks[frame.rack].name,
                     {.pixels = 4, .alignment = Qt::AlignHCenter, .leastShare = 0.5});
        }
    }
    for (auto cell = box.hosts.begin(); (shown > 0 || box.racks.empty()) && cell != box.hosts.end(); ++cell) {
        if (!sees(cell->rect)) {
            continue;
        }
        const QColor color = blend(
            block, m_picture.colorOf(m_picture.index().device(cell->device), m_options.colorBy, m_theme),
            shown);
        m_painter.fillRect(cell->rect, color);
        if (zoom >= portZoom) {
            paintPorts(*cell, color);
        }
    }
}

void ScenePainter::paintSwitch(const Cell& cell) {
    const Device& device = m_picture.index().device(cell.device);
    const Rail rail = device.rails.contains(m_options.onlyRail) ? m_options.onlyRail : device.rails.lowest();
    const QColor color = filtered(m_picture.colorOf(device, m_options.colorBy, m_theme), rail, device.plane);
    fill(cell.rect, color, 3);
    const double zoom = m_options.zoom;
    if (zoom >= portZoom) {
        paintPorts(cell, color);
        return;
    }
    const double pixels = std::min(12.0, cell.rect.height() * 0.45);
    if (pixels * zoom < smallestText) {
        return;
    }
    const QColor ink =
        blend(color, inkOn(color), ramp(pixels * zoom, smallestText - 0.5, smallestText + 1.5));
    // The bar is the leaf's rail, or the share of an upper switch's ports that is used.
    QRectF bar(cell.rect.left() + 3, cell.rect.bottom() - 6, cell.rect.width() - 6, 3);
    if (device.tier > leafTier) {
        m_painter.fillRect(bar, blend(color, ink, 0.25));
        bar.setWidth(bar.width() * m_picture.index().portUse(device.id).used /
                     device.equipment->fabricPorts());
        m_painter.fillRect(bar, blend(color, ink, 0.8));
    }
    m_painter.setPen(ink);
    const bool named =
        zoom > 2 && widthOf(device.name, onScreen(10), QFont::DemiBold) < cell.rect.width() - 2;
    const bool withPlane = !named && !cell.sublabel.isEmpty();
    if (withPlane) {
        drawLine(m_painter, cell.rect.adjusted(1, cell.rect.height() * 0.58, -1, -1), cell.sublabel,
                 {.pixels = pixels * 0.66, .alignment = Qt::AlignHCenter, .leastShare = 0.7});
    }
    drawLine(m_painter, cell.rect.adjusted(1, 0, -1, withPlane ? -9 : (device.tier > leafTier ? -5 : 0)),
             named ? device.name : cell.label,
             {.pixels = pixels,
              .weight = QFont::DemiBold,
              .alignment = Qt::AlignHCenter,
              .leastShare = named ? 0.1 : 0.6});
}

void ScenePainter::paintPorts(const Cell& cell, const QColor& color) {
    const Device& device = m_picture.index().device(cell.device);
    const QRectF area = faceplateArea(cell.rect);
    m_painter.setOpacity(ramp(m_options.zoom, portZoom - 0.2, portZoom + 0.8));
    if (area.height() * m_options.zoom > 12) {
        Faceplate(*device.equipment, area)
            .paint(m_painter, m_picture.index(), device.id, m_theme, m_options.zoom);
    }
    m_painter.setOpacity(1);
    const QRectF name(area.left(), cell.rect.top(), area.width(), area.top() - cell.rect.top());
    m_painter.setPen(inkOn(color));
    if (name.height() * m_options.zoom > 8) {
        drawLine(m_painter, name, device.name,
                 {.pixels = name.height() * 0.6,
                  .weight = QFont::DemiBold,
                  .alignment = Qt::AlignHCenter,
                  .leastShare = 0.4});
    }
}

/// Seen from afar the title grows, to stay readable, over details that are too small to matter by then.
void ScenePainter::paintHeading(const Box& box) {
    constexpr double subtitlePixels = 11;
    const bool twoLines = box.heading.height() > 30;
    const double wanted =
        std::clamp(onScreen(10), titlePixels,
                   std::max(titlePixels, box.rect.height() * (box.tier == leafTier ? 0.42 : 0.32)));
    const double fitting = titlePixels * box.heading.width() / m_titleWidths[box.tier];
    const bool shorten = std::min(wanted, fitting) * m_options.zoom < smallestText + 1 && fitting < wanted;
    const QString& title = shorten ? box.shortTitle : box.title;
    const double pixels = shorten ? wanted : std::min(wanted, std::max(fitting, titlePixels * 0.75));
    if (pixels * m_options.zoom < smallestText - 1.5) {
        return;
    }

    const double subtitleShown = ramp(subtitlePixels * m_options.zoom, smallestText - 0.5, smallestText + 1);
    QRectF line(box.heading.topLeft(), QSizeF(box.heading.width(), std::max(18.0, pixels * 1.15)));
    if (box.tier == leafTier) {
        line.moveBottom(std::min(line.bottom(), box.heading.bottom() + 4));
    }
    const double width = std::min(line.width(), widthOf(title, pixels, QFont::DemiBold));
    m_painter.fillRect(QRectF(line.left() - 2, line.top() + 1, width + 4, line.height() - 2), m_theme.box);
    m_painter.setPen(m_theme.text);
    drawLine(m_painter, line, title, {.pixels = pixels, .weight = QFont::DemiBold, .leastShare = 0.9});
    if (subtitleShown > 0) {
        const QRectF rest = twoLines ? QRectF(line.left(), box.heading.center().y(), line.width(), 17)
                                     : line.adjusted(width + 8, 0, 0, 0);
        m_painter.fillRect(QRectF(rest.left(), rest.center().y() - 7,
                                  std::min(rest.width(), widthOf(box.subtitle, subtitlePixels)), 14),
                           m_theme.box);
        m_painter.setPen(blend(m_theme.box, m_theme.muted, subtitleShown));
        drawLine(m_painter, rest, box.subtitle, {.pixels = subtitlePixels, .leastShare = 0.8});
    }
}

} // namespace espalier
