#include "tools/ConnectTool.h"

#include "edit/FabricEdits.h"
#include "edit/LinkEdits.h"
#include "model/Words.h"
#include "widgets/Widgets.h"

#include <QMenu>
#include <QPainter>

namespace espalier {

QString ConnectTool::hint() const {
    return tr("Drag from a device or port to another, or from a group to the group above. Dragging a port "
              "that has a link moves that link. Esc cancels.");
}

void ConnectTool::click(const Pointer& pointer) {
    m_document.select(selectionOf(*m_canvas.picture(), pointer.hit));
}

ConnectTool::Action ConnectTool::actionFor(LinkEnd from, LinkEnd to) const {
    const Design& design = m_canvas.picture()->design();
    const NetworkId network = m_canvas.picture()->scene().network;
    const auto nameOf = [&](const LinkEnd& end) {
        return end.port.assigned() ? words::end(design, end).str() : design.devices[end.device].name;
    };
    const LinkId existing = linkOn(m_canvas.picture()->index(), from);
    if (existing.valid() && from != to) {
        // The end that moves is the one in the target's tier.
        const Link& link = design.links[existing];
        const bool movesDraggedEnd = design.devices[to.device].tierIn(link.network) ==
                                     design.devices[from.device].tierIn(link.network);
        const Side draggedSide = link.a == from ? Side::A : Side::B;
        const Side farSide = link.a == from ? Side::B : Side::A;
        const Side side = movesDraggedEnd ? draggedSide : farSide;
        return {
            tr("Move %1 to %2").arg(design.labelOf(link), nameOf(to)),
            [existing, side, to](const Design& edited) { return moveLinkEnd(edited, existing, side, to); }};
    }
    if (from.device == to.device) {
        return {tr("Drag to another device"), {}};
    }
    return {tr("Link %1 to %2").arg(nameOf(from), nameOf(to)),
            [from, to, network](const Design& edited) { return addLink(edited, from, to, network); }};
}

ConnectTool::Action ConnectTool::actionFor(const Hit& from, const Hit& to) const {
    if (from.device.valid()) {
        return to.device.valid() ? actionFor(LinkEnd{from.device, from.port}, LinkEnd{to.device, to.port})
                                 : Action{tr("Drag to a device"), {}};
    }
    const Design& design = m_canvas.picture()->design();
    if (!from.group.valid() || !to.group.valid() || from.group == to.group) {
        return {from.group.valid() ? tr("Drag to the group above or below")
                                   : tr("Start on a device, port or group"),
                {}};
    }
    return {tr("Mesh %1 with %2").arg(design.groups[from.group].name, design.groups[to.group].name),
            [one = from.group, other = to.group](const Design& edited) {
                return meshGroups(edited, one, other);
            }};
}

const Hit* ConnectTool::undecidedHost(const Hit& from, const Hit& to) const {
    const Design& design = m_canvas.picture()->design();
    if (!from.device.valid() || !to.device.valid() || from.device == to.device ||
        linkOn(m_canvas.picture()->index(), {from.device, from.port}).valid()) {
        return nullptr;
    }
    for (const Hit* hit : {&from, &to}) {
        const Device& device = design.devices[hit->device];
        const int ports = design.networks[m_canvas.picture()->scene().network].portsOf(*device.equipment);
        const bool wired = !m_canvas.picture()->index().attachments(device.id).empty();
        if (!device.isSwitch() && !hit->port.assigned() && (ports > 1 || (ports == 1 && wired))) {
            return hit;
        }
    }
    return nullptr;
}

ConnectTool::Action ConnectTool::askForPort(DeviceId host, LinkEnd other, QPointF at) const {
    const Picture& picture = *m_canvas.picture();
    const Design& design = picture.design();
    std::vector<PortInfo> ports = design.devices[host].equipment->ports();
    std::erase_if(ports, [&](const PortInfo& port) {
        return !design.networks[picture.scene().network].serves(port.purpose);
    });
    std::ranges::stable_sort(ports, {}, &PortInfo::rail);
    QMenu menu(&m_canvas);
    menu.addSection(widgets::literal(tr("Which port of %1?").arg(design.devices[host].name)));
    std::map<QAction*, Port> choices;
    for (const PortInfo& port : ports) {
        const LinkId link = linkOn(picture.index(), {host, port.id});
        const DeviceId peer = link.valid() ? design.links[link].endAwayFrom(host).device : DeviceId();
        QAction* choice = menu.addAction(widgets::literal(
            Text::join(
                {port.name, port.rail.valid() ? Text::tr("rail %1").with(port.rail.value()) : Text(),
                 link.valid() ? Text::tr("now on %1").with(design.devices[peer].name) : Text::tr("free")})
                .str()));
        choice->setEnabled(peer != other.device || other.port.assigned());
        if (!link.valid() && design.devices[other.device].serves(port) && menu.defaultAction() == nullptr) {
            menu.setDefaultAction(choice);
        }
        choices[choice] = port.id;
    }
    menu.setActiveAction(menu.defaultAction());
    const std::shared_ptr<const Picture> shown = m_document.shown().picture();
    const auto chosen = choices.find(menu.exec(m_canvas.mapToGlobal(at.toPoint())));
    return chosen == choices.end() || m_canvas.picture() != shown.get()
               ? Action()
               : actionFor(LinkEnd{host, chosen->second}, other);
}

void ConnectTool::paintDrag(QPainter& painter, const Pointer& from, const Pointer& to) const {
    const Theme& theme = m_document.theme();
    const Action action = actionFor(from.hit, to.hit);
    const QColor color = action.edit ? theme.accent : theme.muted;
    painter.setPen(QPen(color, 2, Qt::DashLine));
    painter.drawLine(from.at, to.at);
    Overlay overlay(painter, m_canvas.viewport(), theme);
    const Scene& scene = m_canvas.picture()->scene();
    if (action.edit) {
        overlay.outline(
            from.hit.device.valid() ? scene.cellOf(to.hit.device) : scene.boxOf(to.hit.group)->rect, color);
    }
    overlay.bubble(to.at, action.title, color);
}

void ConnectTool::finishDrag(const Pointer& from, const Pointer& to) {
    // The hits hold ids from the picture, which are valid only if the design has not changed since.
    if (!m_document.isAnalyzed() ||
        m_canvas.picture()->shading() != m_document.analysis()->picture.shading()) {
        emit m_document.refused(tr("The design changed during the drag. Try it again."));
        return;
    }
    const Hit* host = undecidedHost(from.hit, to.hit);
    const Hit& other = host == &from.hit ? to.hit : from.hit;
    const Action action = host != nullptr ? askForPort(host->device, {other.device, other.port}, to.at)
                                          : actionFor(from.hit, to.hit);
    if (action.edit) {
        m_document.edit(action.title, action.edit,
                        from.hit.device.valid() ? Preview::Never : Preview::IfRecabling);
    }
}

} // namespace espalier
