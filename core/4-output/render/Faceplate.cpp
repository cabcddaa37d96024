#include "render/Faceplate.h"

#include "base/Numbers.h"
#include "render/Lettering.h"

#include <QPainter>

#include <cmath>

namespace espalier {

Faceplate::Faceplate(const Equipment& equipment, const QRectF& area) : m_equipment(equipment), m_area(area) {
    const int ports = countOf(equipment.ports());
    m_perCage = static_cast<int>(
        std::ranges::count_if(equipment.ports(), [](const PortInfo& port) { return port.id.cage == 1; }));
    // Choose a number of columns that divides the main ports evenly and makes the cells about square.
    const int mainPorts =
        std::max(1, equipment.fabricPorts() > 0 ? equipment.fabricPorts()
                                                : equipment.portsFor(equipment.ports().front().purpose));
    const double ideal = std::sqrt(ports * area.width() / area.height());
    const auto misfit = [&](int columns) {
        return std::abs(std::log(columns / ideal)) + (mainPorts % columns == 0 ? 0 : 0.5);
    };
    m_perCage = std::max(1, m_perCage);
    m_columns = m_perCage;
    for (int columns = m_perCage; columns <= ports; columns += m_perCage) {
        if (misfit(columns) < misfit(m_columns)) {
            m_columns = columns;
        }
    }
    m_pitch = {area.width() / m_columns, area.height() / divideUp(ports, m_columns)};
}

QRectF Faceplate::rectOf(int portIndex) const {
    const int row = portIndex / m_columns;
    const int lane = portIndex % m_perCage;
    const double gap = std::min(m_pitch.width(), m_pitch.height()) * 0.12;
    return QRectF(m_area.topLeft() + QPointF(portIndex % m_columns * m_pitch.width(), row * m_pitch.height()),
                  m_pitch)
        .adjusted(lane == 0 ? gap : gap / 3, gap, lane == m_perCage - 1 ? -gap : -gap / 3, -gap);
}

std::optional<int> Faceplate::portAt(QPointF point) const {
    if (!m_area.contains(point)) {
        return std::nullopt;
    }
    const QPointF inside = point - m_area.topLeft();
    const int index = static_cast<int>(inside.y() / m_pitch.height()) * m_columns +
                      std::min(m_columns - 1, static_cast<int>(inside.x() / m_pitch.width()));
    return index < countOf(m_equipment.ports()) ? std::optional(index) : std::nullopt;
}

void Faceplate::paint(QPainter& painter, const FabricIndex& index, DeviceId device, const Theme& theme,
                      double zoom) const {
    const QColor plate = plateColor();
    const QColor hollow(0x33415a);
    const Device& owner = index.device(device);
    std::vector<QColor> colors(m_equipment.ports().size());
    for (const Attachment& link : index.attachments(device)) {
        if (link.port < 0) {
            continue;
        }
        const Rail rail = index.design().railOf(index.design().links[link.link]);
        const QColor plain = link.direction == Direction::Up && link.network == owner.network
                                 ? theme.uplink
                                 : QColor(0x8493a8);
        if (colors[link.port].isValid()) { // A second link in the same port.
            colors[link.port] = theme.error;
        } else {
            colors[link.port] = rail.valid() ? theme.ofCategory(rail.value()) : plain;
        }
    }
    painter.fillRect(m_area, plate);
    // Panning repaints a narrow strip, and drawing the port names outside it would be most of the work.
    const QRectF shown = painter.hasClipping() ? painter.clipBoundingRect() : m_area;
    for (int port = 0; port < countOf(colors); ++port) {
        const QRectF rect = rectOf(port);
        if (!rect.intersects(shown)) {
            continue;
        }
        const double rim = std::min(rect.width(), rect.height()) / 9;
        painter.fillRect(rect, colors[port].isValid() ? colors[port] : hollow);
        if (!colors[port].isValid()) {
            painter.fillRect(rect.adjusted(rim, rim, -rim, -rim), plate);
        }
        if (rect.width() * zoom >= 26) {
            painter.setPen(inkOn(colors[port].isValid() ? colors[port] : plate));
            drawLine(painter, rect.adjusted(rim / 2, 0, -rim / 2, 0), m_equipment.ports()[port].name,
                     {.pixels = std::min(rect.height() * 0.6, 13 / zoom),
                      .alignment = Qt::AlignHCenter,
                      .minScale = 0.3});
        }
    }
}

CloseUp closeUpOf(const Device& device, const QRectF& cell) {
    const double rim = std::min(cell.width(), cell.height()) / 14;
    const bool isTray = cell.width() > 4 * cell.height();
    const bool hasInside = device.isNode() && device.hardware().gpus > 0;
    CloseUp parts{.name = cell.adjusted(rim, 0, -rim, 0)};
    if (isTray && hasInside) {
        // Name, ports and inside stand side by side.
        parts.name.setWidth(cell.width() * 0.28);
        parts.ports = {parts.name.right() + rim, cell.top() + rim, cell.width() * 0.3,
                       cell.height() - 2 * rim};
        parts.inside = {parts.ports.topRight() + QPointF(rim, 0), cell.bottomRight() - QPointF(rim, rim)};
        return parts;
    }
    parts.name.setHeight(std::min(cell.height(), cell.width()) * (hasInside ? 0.2 : 0.3));
    parts.ports = {parts.name.bottomLeft(), cell.bottomRight() - QPointF(rim, rim)};
    if (hasInside) {
        parts.inside = parts.ports;
        parts.ports.setHeight(parts.ports.height() * 0.42);
        parts.inside.setTop(parts.ports.bottom() + rim / 2);
    }
    return parts;
}

} // namespace espalier
