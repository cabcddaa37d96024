#include "render/RackScene.h"

#include "base/Numbers.h"
#include "physical/Floor.h"
#include "render/Lettering.h"

#include <QMarginsF>
#include <QPainter>
#include <QTransform>
#include <Qt>

#include <cmath>

namespace espalier {
namespace {

constexpr double unitScaleWidth = 20; // The U numbers.
constexpr double smallestRoomText = 5;

QColor colorOf(const Device& device, const Theme& theme) {
    if (device.isSwitch()) {
        return device.rails.size() == 1
                   ? blend(theme.ofCategory(device.rails.lowest().value()), theme.canvas, 0.35)
                   : theme.uplink;
    }
    return device.isNode() ? theme.device : theme.wire;
}

} // namespace

RackScene::RackScene(Design design, const Cables& cables)
    : m_design(std::move(design)), m_loads(rackLoadsOf(m_design, cables)) {
    for (const Rack& rack : m_design.racks) {
        m_order.push_back(rack.id);
        if (rack.spot) {
            m_floor |= rectOf(*rack.spot);
        }
    }
    std::ranges::sort(m_order, [this](RackId left, RackId right) {
        const Rack& one = m_design.racks[left];
        const Rack& other = m_design.racks[right];
        if (one.spot == other.spot) {
            return naturalLess(one.name, other.name);
        }
        if (one.spot.has_value() != other.spot.has_value()) {
            return one.spot.has_value();
        }
        return one.spot < other.spot;
    });
    for (const Hall& hall : m_design.site.halls) {
        m_floor |= wallsOf(hall).adjusted(0, -0.9 * pixelsPerMetre, 0, 0);
    }
    m_floor += QMarginsF(2, 0.8, 0.8, 1.4) * pixelsPerMetre;
}

bool RackScene::isOverLimit(RackId id) const {
    const Rack& rack = m_design.racks[id];
    const Kilograms floorBears = m_design.site.rackWeight;
    return (floorBears.known() && m_loads[id].weight / floorBears > 1 + tolerance) ||
           (rack.powerLimit.known() && m_loads[id].power / rack.powerLimit > 1 + tolerance) ||
           (rack.weightLimit.known() && m_loads[id].weight / rack.weightLimit > 1 + tolerance);
}

QRectF RackScene::slotRect(int u, int height) {
    return {0, -(u - 1 + height) * unitHeight, elevationWidth - unitScaleWidth - 12, height * unitHeight};
}

QRectF RackScene::elevationBounds(RackId rack) const {
    return slotRect(1, m_design.racks[rack].heightU).adjusted(-unitScaleWidth, -26, 12, 66);
}

void RackScene::paintSwitchTrays(QPainter& painter, RackId rack, const Theme& theme, bool isReadable) const {
    const std::vector<DeviceId>& devices = m_loads[rack].devices;
    const auto tray = std::ranges::find_if(
        devices, [&](DeviceId id) { return m_design.devices[id].hardware().isRackScale(); });
    if (tray == devices.end()) {
        return;
    }
    // The scale-up switches come with the rack, and stand in the gap between its compute trays.
    const Hardware& model = m_design.devices[*tray].hardware();
    const auto [lowest, highest] = std::ranges::minmax(model.traySlots);
    const Text name =
        model.name.contains(u"NVL") ? Text::tr("NVLink tray %1") : Text::tr("Scale-up tray %1 (assumed)");
    int number = 0;
    for (int u = lowest; u < highest; ++u) {
        if (std::ranges::any_of(model.traySlots,
                                [&](int slot) { return u >= slot && u < slot + model.heightU(); })) {
            continue;
        }
        const QRectF rect = slotRect(u, 1).adjusted(2, 1, -2, -0.5);
        const QColor color = blend(theme.accent, theme.canvas, 0.6);
        painter.fillRect(rect, color);
        painter.setPen(inkOn(color));
        if (isReadable) {
            drawLine(painter, rect.adjusted(4, 0, -4, 0), name.with(++number).str(),
                     {.pixels = 9, .minScale = 0.4});
        }
    }
}

void RackScene::paintElevation(QPainter& painter, RackId rack, const Theme& theme, double zoom) const {
    const Rack& drawnRack = m_design.racks[rack];
    const RackLoad& load = m_loads[rack];
    const QRectF frame = slotRect(1, drawnRack.heightU);
    const bool readable = 9 * zoom >= smallestRoomText;
    painter.fillRect(frame.adjusted(-2, -2, 2, 2), theme.muted);
    painter.fillRect(frame, load.isOneMachine ? theme.line : theme.box);
    painter.setPen(theme.muted);
    for (int u = 1; readable && u <= drawnRack.heightU; ++u) {
        painter.fillRect(QRectF(0, -u * unitHeight, frame.width(), 0.5), theme.line);
        drawLine(painter, {-unitScaleWidth, -u * unitHeight, unitScaleWidth - 5, unitHeight},
                 QString::number(u), {.pixels = 8, .alignment = Qt::AlignRight});
    }
    paintSwitchTrays(painter, rack, theme, readable);
    for (const auto& [u, name] : load.panels) {
        const QRectF rect = slotRect(u, 1).adjusted(2, 1, -2, -0.5);
        const QColor color = blend(theme.canvas, theme.warning, 0.55);
        painter.fillRect(rect, color);
        painter.setPen(inkOn(color));
        if (readable) {
            drawLine(painter, rect.adjusted(4, 0, -4, 0), Text::tr("Panel %1").with(name).str(),
                     {.pixels = 9, .minScale = 0.4});
        }
    }
    QStringList loose;
    int top = 0;
    for (const DeviceId id : load.devices) {
        const Device& device = m_design.devices[id];
        if (device.rackU == 0) {
            loose << device.name;
            continue;
        }
        const int height = device.hardware().heightU();
        // A device that does not fit is shifted sideways, so that the device under it shows too.
        const bool clashes = device.rackU <= top || device.rackU + height - 1 > drawnRack.heightU;
        top = std::max(top, device.rackU + height - 1);
        const QRectF rect = slotRect(device.rackU, height)
                                .adjusted(clashes ? 40 : 2, height > 2 ? 2.5 : 1, clashes ? 8 : -2, -0.5);
        const QColor color = clashes ? theme.error : colorOf(device, theme);
        painter.fillRect(rect, color);
        painter.setPen(inkOn(color));
        if (readable) {
            const double taken = drawLine(painter, rect.adjusted(4, 0, -4, 0), device.name,
                                          {.pixels = 9, .weight = QFont::DemiBold, .minScale = 0.4});
            if (taken + widthOf(device.hardware().title(), 7) + 14 < rect.width()) {
                drawLine(painter, rect.adjusted(0, 0, -4, 0), device.hardware().title(),
                         {.pixels = 7, .alignment = Qt::AlignRight});
            }
        }
    }
    painter.setPen(theme.text);
    if (zoom > 0.1) {
        drawLine(painter, {0, frame.top() - 26, frame.width(), 20}, drawnRack.name,
                 {.pixels = std::clamp(10 / zoom, 14.0, 44.0),
                  .weight = QFont::Bold,
                  .alignment = Qt::AlignHCenter,
                  .minScale = 0.4});
    }
    QStringList lines = describe(drawnRack, load).str().split(" · ");
    if (!loose.isEmpty()) {
        lines << Text::tr("Also: %1").with(Text::list(loose, 2)).str();
    }
    painter.setPen(isOverLimit(rack) ? theme.error : theme.muted);
    for (int at = 0; readable && at < lines.size(); ++at) {
        drawLine(painter, {0, 7 + 14.0 * at, frame.width(), 14}, lines[at],
                 {.pixels = 10, .alignment = Qt::AlignHCenter, .minScale = 0.5});
    }
}

QRectF RackScene::rectOf(FloorSpot spot) const {
    const QSizeF size = QSizeF(m_design.site.rackWidth.value(), rackDepth.value()) * pixelsPerMetre;
    return {pointOf(spot, m_design.site) * pixelsPerMetre - QPointF(size.width(), size.height()) / 2, size};
}

FloorSpot RackScene::spotAt(QPointF point) const {
    const auto within = [](double place) {
        return static_cast<int>(std::clamp<double>(place, -limits::floorSpots, limits::floorSpots));
    };
    return {within(std::round(point.y() / pixelsPerMetre / m_design.site.rowPitch.value())),
            within(std::floor(point.x() / pixelsPerMetre / m_design.site.rackWidth.value()))};
}

bool RackScene::hasFloor() const {
    return !m_design.site.halls.empty() || (!m_order.empty() && m_design.racks[m_order.front()].spot);
}

QRectF RackScene::wallsOf(const Hall& hall) const {
    HallPlace last{std::max(1, hall.rows), std::max(1, hall.positions)};
    const auto reach = [&](HallPlace place) {
        last = {hall.rows > 0 ? hall.rows : std::max(last.row, place.row),
                hall.positions > 0 ? hall.positions : std::max(last.position, place.position)};
    };
    std::ranges::for_each(hall.blocked, reach);
    for (const Rack& rack : m_design.racks) {
        if (rack.spot && m_design.site.hallAt(rack.spot->row) == &hall) {
            reach(hall.placeOf(*rack.spot));
        }
    }
    return (rectOf(hall.origin) | rectOf(hall.spotOf(last))) +
           QMarginsF(0.2, 0.5, 0.2, 0.55) * pixelsPerMetre;
}

std::vector<QPolygonF> RackScene::routeBetween(FloorSpot from, FloorSpot to) const {
    std::vector<QPolygonF> lines;
    for (const QList<QPointF>& corners : trayRoute(from, to, m_design.site)) {
        lines.push_back(QTransform::fromScale(pixelsPerMetre, pixelsPerMetre)
                            .map(QPolygonF(corners))
                            .translated(0, -trayOffset));
    }
    return lines;
}

} // namespace espalier
