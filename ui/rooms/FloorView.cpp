#include "rooms/FloorView.h"

#include "base/Numbers.h"
#include "canvas/Overlay.h"
#include "edit/RoomEdits.h"
#include "model/Words.h"
#include "physical/Floor.h"

#include <QPen>
#include <Qt>

namespace espalier {

QRectF FloorView::bounds() {
    return room().design().racks[room().racks().front()].spot ? room().floorBounds() : QRectF();
}

RoomView::Target FloorView::targetAt(QPointF point) {
    const Table<Rack>& racks = room().design().racks;
    const auto found = std::ranges::find(racks, room().spotAt(point), &Rack::spot);
    return {found != racks.end() && room().rectOf(*found->spot).contains(point) ? found->id : RackId(), {}};
}

std::set<FloorSpot> FloorView::peersOf(RackId rack) {
    const Design& design = room().design();
    std::set<FloorSpot> spots;
    for (const Link& link : design.links) {
        const RackId lower = design.devices[link.a.device].rack;
        const RackId upper = design.devices[link.b.device].rack;
        const Rack* far =
            (lower == rack) != (upper == rack) ? design.racks.find(lower == rack ? upper : lower) : nullptr;
        if (far != nullptr && far->spot) {
            spots.insert(*far->spot);
        }
    }
    return spots;
}

void FloorView::paintScene(QPainter& painter) {
    const Theme& theme = document().theme();
    room().paintFloor(painter, viewport().visible(), theme, viewport().zoom);
    const std::set<RackId> selected = selectedRacks();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.text, 2 / viewport().zoom));
    for (const RackId id : selected) {
        if (const auto& spot = room().design().racks[id].spot) {
            painter.drawRect(room().rectOf(*spot));
            for (const FloorSpot far : selected.size() == 1 ? peersOf(id) : std::set<FloorSpot>()) {
                const QPolygonF route = room().routeBetween(*spot, far);
                painter.drawPolyline(route);
                painter.drawEllipse(route.back(), 2, 2);
            }
        }
    }
}

std::vector<RackId> FloorView::racksMovingWith(RackId dragged) const {
    const std::set<RackId> selected = selectedRacks();
    return selected.contains(dragged) ? std::vector(selected.begin(), selected.end()) : std::vector{dragged};
}

void FloorView::paintDrag(QPainter& painter, Target dragged, QPointF /*from*/, QPointF to) {
    const Design& design = room().design();
    const FloorSpot spot = room().spotAt(to);
    Metres longest;
    for (const FloorSpot far : peersOf(dragged.rack)) {
        longest = std::max(longest,
                           trayDistance(pointOf(spot, design.site), pointOf(far, design.site), design.site));
    }
    const auto other = std::ranges::find(design.racks, spot, &Rack::spot);
    Overlay overlay(painter, viewport(), document().theme());
    const FloorSpot from = *design.racks[dragged.rack].spot;
    const std::vector<RackId> moving = racksMovingWith(dragged.rack);
    for (const RackId id : moving) {
        if (const std::optional<FloorSpot>& own = design.racks[id].spot) {
            overlay.ghost(room().rectOf({own->row + spot.row - from.row, own->slot + spot.slot - from.slot}),
                          document().theme().accent);
        }
    }
    overlay.bubble(
        viewport().toWidget(to),
        Text::join({Text::tr("Row %1, place %2").with(spot.row, spot.slot),
                    other != design.racks.end() && std::ranges::count(moving, other->id) == 0
                        ? Text::tr("trades places with %1").with(other->name)
                        : Text(),
                    longest.known() ? Text::tr("up to %1 of tray").with(describe(longest)) : Text()})
            .str(),
        document().theme().accent);
}

void FloorView::drop(Target dragged, QPointF /*from*/, QPointF to) {
    const Rack rack = room().design().racks[dragged.rack];
    if (const FloorSpot spot = room().spotAt(to); spot != rack.spot) {
        const std::vector<RackId> racks = racksMovingWith(rack.id);
        const FloorSpot by{spot.row - rack.spot->row, spot.slot - rack.spot->slot};
        document().edit(racks.size() == 1 ? tr("Move rack %1").arg(rack.name)
                                          : tr("Move %1").arg(words::racks(countOf(racks)).str()),
                        [&](const Design& design) { return moveRacks(design, racks, by); });
    }
}

} // namespace espalier
