#include "rooms/FloorView.h"

#include "base/Numbers.h"
#include "canvas/Overlay.h"
#include "edit/HallEdits.h"
#include "edit/RoomEdits.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "physical/Segments.h"
#include "render/FloorPainter.h"
#include "render/Lettering.h"

#include <QMarginsF>
#include <QMenu>
#include <QPen>
#include <Qt>

namespace espalier {

void FloorView::setTool(Tool tool) {
    m_tool = tool;
    setCursor(tool == Tool::Move ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
}

void FloorView::setColoring(FloorColoring coloring) {
    m_coloring = coloring;
    m_colors.reset();
    update();
}

const FloorColors& FloorView::colors() {
    const RackScene& shown = room();
    if (!m_colors || m_coloredFor != &document().theme()) {
        m_coloredFor = &document().theme();
        m_colors = floorColorsOf(shown, document().cables(), m_coloring, *m_coloredFor);
    }
    return *m_colors;
}

QRectF FloorView::bounds() {
    if (m_tool == Tool::DrawHall) {
        // Leaves room to draw a hall that is larger than the present floor.
        return room().floorBounds() + QMarginsF(6, 5, 6, 5) * RackScene::pixelsPerMetre;
    }
    return room().hasFloor() ? room().floorBounds() : QRectF();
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
        const bool leavesRack = (lower == rack) != (upper == rack);
        if (!leavesRack) {
            continue;
        }
        const Rack* far = design.racks.find(lower == rack ? upper : lower);
        if (far != nullptr && far->spot) {
            spots.insert(*far->spot);
        }
    }
    return spots;
}

void FloorView::paintRoute(QPainter& painter, FloorSpot from, FloorSpot to) {
    const std::vector<QPolygonF> lines = room().routeBetween(from, to);
    for (const QPolygonF& line : lines) {
        painter.drawPolyline(line);
    }
    painter.drawEllipse(lines.back().back(), 2, 2);
}

void FloorView::paintSelectedLinks(QPainter& painter) {
    const Design& design = room().design();
    std::set<std::pair<FloorSpot, FloorSpot>> routes;
    for (const LinkId id : document().selection().links) {
        const Rack* from = design.racks.find(design.devices[design.links[id].a.device].rack);
        const Rack* to = design.racks.find(design.devices[design.links[id].b.device].rack);
        if (from != nullptr && to != nullptr && from->spot && to->spot) {
            routes.emplace(*from->spot, *to->spot);
        }
    }
    painter.setPen(QPen(document().theme().text, 3 / viewport().zoom));
    for (const auto& [from, to] : routes) {
        painter.drawRect(room().rectOf(from));
        painter.drawRect(room().rectOf(to));
        paintRoute(painter, from, to);
    }
}

void FloorView::paintScene(QPainter& painter) {
    const Theme& theme = document().theme();
    paintFloor(painter, room(), colors(), theme, viewport().zoom, viewport().visible());
    const std::set<RackId> selected = selectedRacks();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.text, 2 / viewport().zoom));
    for (const RackId id : selected) {
        if (const auto& spot = room().design().racks[id].spot) {
            painter.drawRect(room().rectOf(*spot));
            for (const FloorSpot far : selected.size() == 1 ? peersOf(id) : std::set<FloorSpot>()) {
                paintRoute(painter, *spot, far);
            }
        }
    }
    paintSelectedLinks(painter);
}

void FloorView::paintKey(QPainter& painter) {
    const Theme& theme = document().theme();
    const QRectF line(12, height() - floorKeyHeight - 2, width() - 24, floorKeyHeight);
    painter.fillRect(line.adjusted(-12, 0, 12, 2), theme.canvas);
    if (const std::set<LinkId>& links = document().selection().links; links.size() == 1) {
        const Design& design = room().design();
        const Link& link = design.links[*links.begin()];
        painter.setPen(theme.text);
        drawLine(
            painter, line,
            Text::join({design.labelOf(link), words::end(design, link.a), wayOf(document().cables(), link.id),
                        words::end(design, link.b), typeTextOf(document().cables(), link.id)})
                .str(),
            {.minScale = 0.7});
    } else {
        paintFloorKey(painter, line, colors(), theme);
    }
}

bool FloorView::marksArea(Target pressed, Qt::KeyboardModifiers modifiers) const {
    return m_tool != Tool::Move || (!pressed.rack.valid() && modifiers.testFlag(Qt::ShiftModifier));
}

void FloorView::paintArea(QPainter& painter, QPointF from, QPointF to) {
    const FloorSpot first = room().spotAt(from);
    const FloorSpot last = room().spotAt(to);
    Overlay overlay(painter, viewport(), document().theme());
    overlay.ghost(room().rectOf(first) | room().rectOf(last), document().theme().accent);
    overlay.bubble(viewport().toWidget(to),
                   Text::tr("Rows: %1 · positions: %2")
                       .with(std::abs(last.row - first.row) + 1, std::abs(last.slot - first.slot) + 1)
                       .str(),
                   document().theme().accent);
}

void FloorView::finishArea(QPointF from, QPointF to) {
    const FloorSpot first = room().spotAt(from);
    const FloorSpot last = room().spotAt(to);
    if (m_tool == Tool::DrawHall && first != last) {
        document().edit(tr("Draw the hall"),
                        [&](const Design& design) { return drawHall(design, first, last); });
    } else if (m_tool == Tool::Block) {
        document().edit(tr("Block or free places"),
                        [&](const Design& design) { return toggleBlocked(design, first, last); });
    } else if (m_tool == Tool::AddRacks) {
        document().edit(tr("Add empty racks"),
                        [&](const Design& design) { return addEmptyRacks(design, first, last); });
    } else if (m_tool == Tool::Move) {
        const QRectF area = room().rectOf(first) | room().rectOf(last);
        Selection inside;
        for (const Rack& rack : room().design().racks) {
            if (rack.spot && area.contains(room().rectOf(*rack.spot).center())) {
                inside.devices.insert(room().loadOf(rack.id).devices.begin(),
                                      room().loadOf(rack.id).devices.end());
            }
        }
        document().select(inside);
    }
}

void FloorView::contextMenuEvent(QContextMenuEvent* event) {
    const RackId rack = bounds().isEmpty() ? RackId() : targetAt(viewport().toScene(event->pos())).rack;
    if (!rack.valid()) {
        return;
    }
    const std::vector<RackId> racks = racksMovingWith(rack);
    const bool shouldPin = !room().design().racks[rack].isPinned;
    const QString title = (shouldPin ? tr("Pin %1") : tr("Unpin %1")).arg(words::racks(countOf(racks)).str());
    QMenu menu(this);
    const QAction* pin = menu.addAction(title);
    const QAction* change = menu.addAction(tr("Name, limits and place…"));
    QAction* remove = menu.addAction(tr("Remove the empty rack"));
    remove->setEnabled(room().loadOf(rack).devices.empty());
    const QAction* chosen = menu.exec(event->globalPos());
    if (chosen == pin) {
        document().edit(title, [&](const Design& design) { return pinRacks(design, racks, shouldPin); });
    } else if (chosen == change) {
        askRackSettings(rack);
    } else if (chosen == remove) {
        document().edit(remove->text(), [&](const Design& design) { return removeEmptyRack(design, rack); });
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
        longest = std::max(longest, trayDistance(floorPointOf(spot, design.site),
                                                 floorPointOf(far, design.site), design.site));
    }
    const auto other = std::ranges::find(design.racks, spot, &Rack::spot);
    Overlay overlay(painter, viewport(), document().theme());
    const FloorSpot from = *design.racks[dragged.rack].spot;
    const std::vector<RackId> moving = racksMovingWith(dragged.rack);
    for (const RackId id : moving) {
        if (const std::optional<FloorSpot>& current = design.racks[id].spot) {
            overlay.ghost(room().rectOf(FloorSpot{current->row + spot.row - from.row,
                                                  current->slot + spot.slot - from.slot}),
                          document().theme().accent);
        }
    }
    overlay.bubble(
        viewport().toWidget(to),
        Text::join({describe(spot, design.site),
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
