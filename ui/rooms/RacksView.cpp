#include "rooms/RacksView.h"

#include "base/Numbers.h"
#include "canvas/Overlay.h"
#include "edit/RoomEdits.h"

#include <QPen>
#include <Qt>

#include <cmath>

namespace espalier {

void RacksView::roomChanged() {
    const RackScene& all = room();
    double pitch = 0;
    for (const RackId id : all.racks()) {
        pitch = std::max(pitch, all.elevationBounds(id).height() + 30);
    }
    m_origins = IdVector<RackId, QPointF>(all.design().racks.idLimit());
    m_bounds = {};
    // A line of elevations holds whole floor rows, with one empty place between rows for the aisle. Racks
    // that are not on the floor wrap anywhere. Example: with three rows of 4 racks, `across` is 10. The
    // first two rows take places 0-3 and 5-8, and the third starts a new line.
    const int across = std::max(10, static_cast<int>(std::sqrt(countOf(all.racks()) * 7.0)));
    std::map<int, int> racksInRow;
    for (const Rack& rack : all.design().racks) {
        if (rack.spot) {
            ++racksInRow[rack.spot->row];
        }
    }
    int line = 0;
    int place = 0;
    std::optional<int> previousRow;
    for (const RackId id : all.racks()) {
        const std::optional<FloorSpot>& spot = all.design().racks[id].spot;
        const std::optional<int> row = spot ? std::optional(spot->row) : std::nullopt;
        const bool startsARow = row != previousRow;
        previousRow = row;
        if (place > 0 && (startsARow || !row)) {
            if (startsARow) {
                ++place; // The aisle.
            }
            if (place + (row ? racksInRow[*row] : 1) > across) {
                ++line;
                place = 0;
            }
        }
        m_origins[id] = {place * RackScene::elevationWidth, line * pitch};
        ++place;
        m_bounds |= all.elevationBounds(id).translated(m_origins[id]);
    }
}

QRectF RacksView::bounds() {
    return room().racks().empty() ? QRectF() : m_bounds;
}

QRectF RacksView::rectOf(RackId rack, int u, int height) {
    return room().design().racks.contains(rack) ? RackScene::slotRect(u, height).translated(m_origins[rack])
                                                : QRectF();
}

RoomView::Target RacksView::targetAt(QPointF point) {
    for (const RackId rack : room().racks()) {
        if (room().elevationBounds(rack).contains(point - m_origins[rack])) {
            Target target{rack, {}};
            for (const DeviceId id : room().loadOf(rack).devices) {
                const Device& device = room().design().devices[id];
                if (device.rackU > 0 &&
                    rectOf(rack, device.rackU, device.hardware().heightU()).contains(point)) {
                    target.device = id;
                }
            }
            return target;
        }
    }
    return {};
}

void RacksView::paintScene(QPainter& painter) {
    const std::vector<DeviceId> selected = document().selection().allDevices(document().design());
    for (const RackId rack : room().racks()) {
        if (!viewport().visible().intersects(room().elevationBounds(rack).translated(m_origins[rack]))) {
            continue;
        }
        painter.translate(m_origins[rack]);
        room().paintElevation(painter, rack, document().theme(), viewport().zoom);
        painter.setPen(QPen(document().theme().accent, 2.5 / viewport().zoom));
        painter.setBrush(Qt::NoBrush);
        for (const DeviceId id : room().loadOf(rack).devices) {
            const Device& device = room().design().devices[id];
            if (device.rackU > 0 && std::ranges::binary_search(selected, id)) {
                painter.drawRect(RackScene::slotRect(device.rackU, device.hardware().heightU()));
            }
        }
        painter.translate(-m_origins[rack]);
    }
}

RacksView::Landing RacksView::landing(DeviceId device, QPointF from, QPointF to) {
    const RackId rack = targetAt(to).rack;
    if (!rack.valid() || !device.valid()) {
        return {};
    }
    const Device& moved = room().design().devices[device];
    const double rise = (from.y() - m_origins[moved.rack].y()) - (to.y() - m_origins[rack].y());
    return {rack,
            std::clamp(moved.rackU + static_cast<int>(std::lround(rise / RackScene::unitHeight)), 1,
                       std::max(1, room().design().racks[rack].heightU - moved.hardware().heightU() + 1))};
}

void RacksView::paintDrag(QPainter& painter, Target dragged, QPointF from, QPointF to) {
    const Theme& theme = document().theme();
    Overlay overlay(painter, viewport(), theme);
    const auto [rack, u] = landing(dragged.device, from, to);
    if (!rack.valid()) {
        overlay.bubble(viewport().toWidget(to), tr("Drag a device to a slot; racks move in the Floor view"),
                       theme.muted);
        return;
    }
    const Design& design = room().design();
    const int height = design.devices[dragged.device].hardware().heightU();
    const std::vector<bool> used = usedUnits(design, rack, room().loadOf(rack), dragged.device);
    const bool taken =
        u + height > countOf(used) || std::count(used.begin() + u, used.begin() + u + height, true) > 0;
    overlay.ghost(rectOf(rack, u, height), taken ? theme.error : theme.accent);
    overlay.bubble(
        viewport().toWidget(to),
        (taken ? tr("%1 U%2 is taken") : tr("To %1 U%2")).arg(design.racks[rack].name, QString::number(u)),
        taken ? theme.error : theme.accent);
}

void RacksView::drop(Target dragged, QPointF from, QPointF to) {
    const Landing place = landing(dragged.device, from, to);
    if (place.rack.valid()) {
        document().edit(
            tr("Move %1").arg(room().design().devices[dragged.device].name),
            [&](const Design& design) { return moveDevice(design, dragged.device, place.rack, place.u); });
    }
}

} // namespace espalier
