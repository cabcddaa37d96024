#include "render/ScenePainter.h"

#include "base/Numbers.h"
#include "render/Faceplate.h"
#include "render/Lettering.h"
#include "render/NodeInside.h"

#include <QPainter>
#include <QPen>
#include <Qt>

namespace espalier {
namespace {

constexpr double hostZoom = 0.33; // Below this zoom a rack is drawn as one block.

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
            if (picture.shadeOf(wire).isOverloaded()) {
                ++m_overloadedPairs;
            }
        }
    }
}

void ScenePainter::paint() {
    const Scene& scene = m_picture.scene();
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const Box& box : scene.boxes) {
        if (sees(box.rect) && box.kind != ElementKind::Fabric) {
            paintFrame(box);
        }
    }
    paintWires(false);
    for (const Box& box : scene.boxes) {
        if (!sees(box.rect)) {
            continue;
        }
        paintHosts(box);
        paintUnlinkedPorts(box);
        for (const Cell& cell : box.switches) {
            if (sees(cell.rect)) {
                paintSwitch(cell);
            }
        }
    }
    // A line that skips a tier goes over the switches on its way, so that it does not seem to end at one.
    paintWires(true);
    paintFailures();
    if (m_options.showsFindings) {
        paintMarks();
    }
    paintCaptions();
    for (const CanvasNote& note : scene.notes) {
        paintCanvasNote(note);
    }
    paintLabels();
}

bool ScenePainter::canRead(double pixels) const {
    constexpr double smallestText = 6.5; // On the screen.
    return pixels * m_options.zoom >= smallestText;
}

QColor ScenePainter::filtered(const QColor& color, Rail rail, Plane plane) const {
    const bool otherRail = m_options.onlyRail.valid() && rail.valid() && rail != m_options.onlyRail;
    const bool otherPlane = m_options.onlyPlane.valid() && plane.valid() && plane != m_options.onlyPlane;
    return otherRail || otherPlane ? blend(color, m_theme.box, 0.88) : color;
}

void ScenePainter::fill(const QRectF& rect, const QColor& color, double radius) {
    if (radius * m_options.zoom < 1.6) { // The rounding is too small to see, and ten times slower.
        m_painter.fillRect(rect, color);
        return;
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(rect, radius, radius);
}

/// Boxes alternate between two tints, so that each stands out from its parent.
QColor ScenePainter::backgroundOf(const Box& box) const {
    return box.depth % 2 == 1 ? m_theme.box : m_theme.canvas;
}

void ScenePainter::paintFrame(const Box& box) {
    const double rim = onScreen(1);
    const double radius = box.kind == ElementKind::Rack ? 4 : 9;
    const bool hasFault =
        box.trouble >= Trouble::Error && box.kind != ElementKind::Pod && box.kind != ElementKind::PlaneGroup;
    fill(box.rect, hasFault ? blend(m_theme.line, m_theme.error, 0.55) : m_theme.line, radius);
    fill(box.rect.adjusted(rim, rim, -rim, -rim), backgroundOf(box), std::max(0.0, radius - rim));
    if (m_options.zoom > hostZoom) {
        for (const QLineF& riser : box.risers) {
            m_painter.fillRect(thickened(riser, std::min(1.0, onScreen(2))), m_theme.line);
        }
    }
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(m_theme.wire, rim, m_options.zoom > hostZoom ? Qt::DashLine : Qt::SolidLine));
    for (const QRectF& vacancy : box.vacancies) {
        m_painter.drawRect(vacancy);
    }
}

void ScenePainter::paintHosts(const Box& box) {
    const QColor block = blend(m_theme.box, m_theme.device, 0.42);
    const bool showsHostsInRacks = m_options.zoom > hostZoom;
    const double rim = std::min(0.7, onScreen(1.2));
    for (const RackFrame& frame : box.racks) {
        m_painter.fillRect(frame.rect, block);
        if (showsHostsInRacks) {
            m_painter.fillRect(frame.rect.adjusted(rim, rim, -rim, -rim), m_theme.canvas);
        }
        const QRectF under(frame.rect.left() - 1, frame.rect.bottom(), frame.rect.width() + 2, 7);
        const QString& name = m_picture.design().racks[frame.rack].name;
        const double pixels = pixelsToFit(name, {under.width(), capped(5.5)});
        if (canRead(pixels) && sees(under)) {
            m_painter.setPen(m_theme.muted);
            drawLine(m_painter, under, name, {.pixels = pixels, .alignment = Qt::AlignHCenter});
        }
    }
    if (!showsHostsInRacks && !box.racks.empty()) {
        return;
    }
    for (const Cell& cell : box.hosts) {
        if (!sees(cell.rect)) {
            continue;
        }
        const QColor color =
            m_picture.colorOf(m_picture.index().device(cell.device), m_options.colorBy, m_theme);
        fill(cell.rect, color, cell.rect.width() >= 20 && cell.rect.height() >= 20 ? 3 : 0);
        paintLabel(cell, color);
    }
}

void ScenePainter::paintSwitch(const Cell& cell) {
    const Device& device = m_picture.index().device(cell.device);
    const Rail rail = device.rails.contains(m_options.onlyRail) ? m_options.onlyRail : device.rails.lowest();
    const QColor color = filtered(m_picture.colorOf(device, m_options.colorBy, m_theme), rail, device.plane);
    fill(cell.rect, color, 3);
    if (!m_picture.loads().failures.devices.contains(device.id)) {
        paintLabel(cell, color);
    }
}

/// Paints the device's name if it is readable, with its label above if both fit. Otherwise paints only the
/// label, which grows to fill the cell as the user zooms out.
void ScenePainter::paintLabel(const Cell& cell, const QColor& color) {
    if (m_options.zoom >= portZoom) {
        paintCloseUp(cell, color);
        return;
    }
    const QRectF inside = cell.rect.adjusted(1, 0, -1, 0);
    if (!canRead(std::min(inside.width() * 1.5, inside.height() * 0.7))) {
        return;
    }
    const Device& device = m_picture.index().device(cell.device);
    const double nameSize = std::min({(inside.width() - 1) / cell.nameEms, inside.height() * 0.7, 11.0});
    const bool showsName = canRead(nameSize * 0.95);
    // A leaf's label is its rail, which its name may not say.
    const bool showsBoth =
        showsName && device.tierIn(m_picture.scene().network) == leafTier && !device.rails.empty();
    m_painter.setPen(inkOn(color));
    if (showsName) {
        drawLine(m_painter, inside.adjusted(0, showsBoth ? 14 : 0, 0, 0), device.name,
                 {.pixels = std::min(nameSize, showsBoth ? 9.5 : 11),
                  .alignment = Qt::AlignHCenter,
                  .minScale = 0.5});
    }
    const double wanted = showsBoth ? 11 : std::min(std::max(12.0, onScreen(8.5)), inside.height() * 0.7);
    const double labelSize = pixelsToFit(cell.label, {inside.width(), wanted}, QFont::DemiBold);
    if ((showsBoth || !showsName) && canRead(labelSize)) {
        drawLine(m_painter, inside.adjusted(0, showsBoth ? 1 : 0, 0, showsBoth ? -13 : 0), cell.label,
                 {.pixels = labelSize, .weight = QFont::DemiBold, .alignment = Qt::AlignHCenter});
    }
}

void ScenePainter::paintCloseUp(const Cell& cell, const QColor& color) {
    const Device& device = m_picture.index().device(cell.device);
    const CloseUp parts = closeUpOf(device, cell.rect);
    if (parts.ports.height() * m_options.zoom > 9) {
        Faceplate(*device.equipment, parts.ports)
            .paint(m_painter, m_picture.index(), device.id, m_theme, m_options.zoom);
    }
    if (parts.inside.height() * m_options.zoom > 18) {
        paintNodeInside(m_painter, parts.inside, device, m_theme, m_options.zoom);
    }
    const double pixels =
        pixelsToFit(device.name, {parts.name.width(), capped(parts.name.height() * 0.65)}, QFont::DemiBold);
    if (canRead(pixels)) {
        m_painter.setPen(inkOn(color));
        drawLine(m_painter, parts.name, device.name,
                 {.pixels = pixels, .weight = QFont::DemiBold, .alignment = Qt::AlignHCenter});
    }
}

} // namespace espalier
