#include "tools/SelectTool.h"

#include "base/Numbers.h"
#include "edit/DeviceEdits.h"
#include "edit/FabricEdits.h"
#include "model/Words.h"

#include <QPainter>

namespace espalier {

QString SelectTool::hint() const {
    return tr("Click to select; drag a group to move it, or a rack to another SU. The wheel zooms; Space or "
              "the middle button pans.");
}

void SelectTool::select(const Selection& selection, Qt::KeyboardModifiers modifiers) {
    m_document.select(modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)
                          ? m_document.selection().toggled(selection)
                          : selection);
}

void SelectTool::click(const Pointer& pointer) {
    select(selectionOf(*m_canvas.picture(), pointer.hit), pointer.modifiers);
}

std::vector<DeviceId> SelectTool::carriedNodes(const Pointer& from) const {
    if (from.modifiers.testFlag(Qt::ShiftModifier) || !(from.hit.rack.valid() || from.hit.device.valid())) {
        return {};
    }
    const Hit whole{.group = from.hit.group,
                    .rack = from.hit.rack,
                    .device = from.hit.rack.valid() ? DeviceId() : from.hit.device};
    const Selection under = selectionOf(*m_canvas.picture(), whole).within(m_document.design());
    const std::set<DeviceId>& carried = !under.empty() && m_document.selection().includes(under)
                                            ? m_document.selection().devices
                                            : under.devices;
    std::vector<DeviceId> nodes;
    std::ranges::copy_if(carried, std::back_inserter(nodes),
                         [this](DeviceId id) { return m_document.design().devices[id].isNode(); });
    return nodes;
}

std::vector<const Box*> SelectTool::carriedBoxes(const Pointer& from) const {
    const std::set<GroupId>& selected = m_document.selection().groups;
    std::vector<const Box*> boxes;
    const Box* unit = nullptr;
    for (const Box& box : m_canvas.picture()->scene().boxes) {
        if (box.kind == ElementKind::Unit) {
            unit = &box;
        }
        const bool isCarried = box.group == from.hit.group ||
                               (selected.contains(from.hit.group) && selected.contains(box.group));
        // A rail moves with its SU.
        const Box* whole = box.kind == ElementKind::RailGroup ? unit : &box;
        if (box.isGroup() && isCarried && !from.modifiers.testFlag(Qt::ShiftModifier) &&
            m_document.design().groups.contains(whole->group) && std::ranges::count(boxes, whole) == 0) {
            boxes.push_back(whole);
        }
    }
    return boxes;
}

QRectF SelectTool::band(const Pointer& from, const Pointer& to) const {
    return {m_canvas.viewport().toScene(from.at), m_canvas.viewport().toScene(to.at)};
}

void SelectTool::paintDrag(QPainter& painter, const Pointer& from, const Pointer& to) const {
    const Theme& theme = m_document.theme();
    Overlay overlay(painter, m_canvas.viewport(), theme);
    const QRectF dragged = band(from, to);
    if (const std::vector<DeviceId> nodes = carriedNodes(from); !nodes.empty()) {
        const Box* target = m_canvas.picture()->scene().boxOf(to.hit.group);
        const bool canDrop = target != nullptr && target->tier == leafTier && to.hit.group != from.hit.group;
        if (canDrop) {
            overlay.ghost(target->rect, theme.accent);
        }
        overlay.bubble(to.at,
                       canDrop ? tr("Moves %1 to %2").arg(words::nodes(countOf(nodes)).str(), target->title)
                               : tr("Drop on another SU to move it there"),
                       canDrop ? theme.accent : theme.muted);
    } else if (const std::vector<const Box*> boxes = carriedBoxes(from); !boxes.empty()) {
        for (const Box* box : boxes) {
            overlay.ghost(box->rect.translated(dragged.width(), dragged.height()), theme.accent);
        }
    } else {
        overlay.ghost(dragged.normalized(), theme.accent);
    }
}

void SelectTool::finishDrag(const Pointer& from, const Pointer& to) {
    const QRectF dragged = band(from, to);
    if (const std::vector<DeviceId> nodes = carriedNodes(from); !nodes.empty()) {
        const Group* target = m_document.design().groups.find(to.hit.group);
        if (target != nullptr && target->isUnit() && to.hit.group != from.hit.group) {
            m_document.edit(tr("Move %1 to %2").arg(words::nodes(countOf(nodes)).str(), target->name),
                            [&](const Design& design) { return moveHosts(design, nodes, to.hit.group); });
        }
    } else if (const std::vector<const Box*> boxes = carriedBoxes(from); !boxes.empty()) {
        // Stop fitting, or the moved group would not stay under the pointer.
        m_canvas.centerOn(m_canvas.viewport().center);
        m_document.edit(boxes.size() == 1 ? tr("Move %1").arg(boxes.front()->title)
                                          : tr("Move %1 groups").arg(boxes.size()),
                        [&, network = m_canvas.picture()->scene().network](Design design) {
                            for (const Box* box : boxes) {
                                design = pinGroup(std::move(design), box->group, network,
                                                  box->rect.topLeft() +
                                                      QPointF(dragged.width(), dragged.height()));
                            }
                            return design;
                        });
    } else {
        select(selectionIn(*m_canvas.picture(), dragged.normalized()), from.modifiers);
    }
}

} // namespace espalier
