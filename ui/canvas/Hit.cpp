#include "canvas/Hit.h"

#include "base/Numbers.h"
#include "layout/Margin.h"
#include "model/Words.h"
#include "render/Faceplate.h"
#include "render/ScenePainter.h"

namespace espalier {
namespace {

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double lengthSquared = QPointF::dotProduct(along, along);
    const double share =
        lengthSquared > 0
            ? std::clamp(QPointF::dotProduct(point - line.p1(), along) / lengthSquared, 0.0, 1.0)
            : 0;
    return QLineF(point, line.pointAt(share)).length();
}

double distanceTo(const Wire& wire, QPointF point) {
    constexpr double pieces = 24;
    double nearest = std::numeric_limits<double>::max();
    for (const QLineF& line : wire.lines) {
        if (wire.kind != Wire::Kind::Curve) {
            nearest = std::min(nearest, distanceTo(line, point));
            continue;
        }
        for (int piece = 0; piece < pieces; ++piece) {
            nearest = std::min(nearest, distanceTo({pointOnCurve(line, piece / pieces),
                                                    pointOnCurve(line, (piece + 1) / pieces)},
                                                   point));
        }
    }
    return nearest;
}

void hitInside(const Picture& picture, const Box& box, QPointF point, double zoom, Hit& hit) {
    // The lower half of a rail's box holds leaves, which belong to the enclosing SU.
    const bool isAmongLeaves = box.kind == ElementKind::RailGroup && point.y() > box.heading.bottom();
    hit = {.box = &box, .group = isAmongLeaves ? hit.group : box.group, .rack = box.rack};
    for (const RackFrame& frame : box.racks) {
        if (frame.rect.contains(point)) {
            hit.rack = frame.rack;
        }
    }
    for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
        for (const Cell& cell : *cells) {
            if (!cell.rect.contains(point)) {
                continue;
            }
            hit.device = cell.device;
            const Device& device = picture.index().device(cell.device);
            const Equipment& equipment = *device.equipment;
            const std::optional<int> port =
                zoom < ScenePainter::portZoom
                    ? std::nullopt
                    : Faceplate(equipment, closeUpOf(device, cell.rect).ports).portAt(point);
            hit.port = port ? equipment.ports()[*port].id : Port();
        }
    }
}

Text loadOf(float load) {
    return load < 0 ? Text::tr("carries no traffic") : Text::tr("load %1").with(percent(load));
}

Text describeLink(const Picture& picture, const Link& link) {
    const Design& design = picture.design();
    return Text::tr("%1: %2 to %3\n%4")
        .with(design.labelOf(link), words::end(design, link.a), words::end(design, link.b),
              Text::join({design.speedOf(link).known() ? describe(design.speedOf(link)) : Text(),
                          loadOf(picture.loads().links[link.id].worst()),
                          link.locked ? Text::tr("locked") : Text()}));
}

Text describeWire(const Picture& picture, const Wire& wire) {
    const Design& design = picture.design();
    const Link& first = design.links[wire.links.front()];
    if (wire.links.size() == 1) {
        return describeLink(picture, first);
    }
    const float load = picture.shadeOf(wire).load;
    Text carried = Text::join({describeCarried(design, wire.links),
                               load < 0 ? loadOf(load) : Text::tr("busiest %1").with(percent(load))});
    Text lower = design.devices[first.a.device].name;
    if (wire.kind == Wire::Kind::ToRack) {
        lower = Text::tr("Rack %1").with(design.rackName(design.devices[first.a.device]));
    } else if (wire.kind == Wire::Kind::RailBar) {
        lower = Text::tr("Hosts");
    }
    const int failed = picture.failedLinksIn(wire);
    return Text::join(
        {Text::tr("%1 to %2").with(lower, design.devices[first.b.device].name), carried,
         failed > 0 ? Text::tr("%1 of %2 links up").with(countOf(wire.links) - failed, wire.links.size())
                    : Text()},
        "\n");
}

Text describeDevice(const Picture& picture, const Device& device) {
    const PortUse& use = picture.index().portUse(device.id);
    const float load = picture.shadeOf(device.id).load;
    return Text::join(
        {device.name, words::profile(picture.design(), device),
         Text::join({device.isSwitch()
                         ? Text::tr("%1 down · %2 up · %3 free")
                               .with(use.down, use.up, device.equipment->fabricPorts() - use.used)
                         : words::links(countOf(picture.index().attachments(device.id))),
                     load < 0 ? Text() : Text::tr("busiest link %1").with(percent(load))}),
         device.notes},
        "\n");
}

} // namespace

Hit hitAt(const Picture& picture, QPointF point, double zoom) {
    Hit hit;
    for (const CanvasNote& note : picture.scene().notes) {
        if (note.rect.contains(point)) {
            return {.group = note.group, .device = note.device};
        }
    }
    for (const Fold& fold : picture.scene().folds) {
        if (fold.rect.adjusted(-2, -6, 2, 6).contains(point)) {
            return {.fold = &fold};
        }
    }
    bool onHeading = false;
    for (const Box& box : picture.scene().boxes) {
        if (box.rect.contains(point)) {
            hitInside(picture, box, point, zoom, hit);
            onHeading = box.heading.contains(point);
        }
    }
    // Zoomed out, the contents of a box are too small to aim at.
    constexpr double aimingZoom = 0.25;
    if (hit.box != nullptr && (zoom < aimingZoom || onHeading)) {
        return {.box = hit.box, .group = hit.group, .rack = hit.box->rack};
    }
    if (hit.device.valid() || hit.rack.valid()) {
        return hit;
    }
    double nearest = (hit.group.valid() ? 2.5 : 5) / zoom;
    for (const Wire& wire : picture.scene().wires) {
        if (wire.bounds.adjusted(-nearest, -nearest, nearest, nearest).contains(point) &&
            distanceTo(wire, point) < nearest) {
            nearest = distanceTo(wire, point);
            hit.wire = &wire;
        }
    }
    return hit;
}

LinkId linkOn(const FabricIndex& index, const LinkEnd& end) {
    const int port = index.device(end.device).equipment->indexOf(end.port);
    const auto links = index.attachments(end.device);
    const auto found = std::ranges::find(links, port, &Attachment::port);
    return port < 0 || found == links.end() ? LinkId() : found->link;
}

Selection selectionOf(const Picture& picture, const Hit& hit) {
    if (hit.device.valid()) {
        const LinkId link = linkOn(picture.index(), {hit.device, hit.port});
        return link.valid() ? Selection{.links = {link}} : Selection{.devices = {hit.device}};
    }
    if (hit.wire != nullptr) {
        return Selection::ofLinks(hit.wire->links);
    }
    Selection selection;
    if (hit.rack.valid()) {
        // Includes the nodes that are folded away.
        for (const Device& device : picture.design().devices) {
            if (device.rack == hit.rack && device.network != picture.scene().network &&
                (device.isNode() || picture.scene().cells.contains(device.id))) {
                selection.devices.insert(device.id);
            }
        }
    } else if (hit.group.valid()) {
        selection.groups = {hit.group};
    }
    return selection;
}

Selection selectionIn(const Picture& picture, const QRectF& band) {
    Selection selection;
    for (const Box& box : picture.scene().boxes) {
        if (box.isGroup() && band.contains(box.rect)) {
            selection.groups.insert(box.group);
        } else if (band.intersects(box.rect) && !selection.groups.contains(box.group)) {
            for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
                for (const Cell& cell : *cells) {
                    if (band.intersects(cell.rect)) {
                        selection.devices.insert(cell.device);
                    }
                }
            }
        }
    }
    return selection;
}

QRectF boundsOf(const Picture& picture, const Selection& selection) {
    const Scene& scene = picture.scene();
    QRectF bounds;
    for (const DeviceId id : selection.devices) {
        bounds |= scene.cellOf(id);
    }
    for (const LinkId id : selection.links) {
        if (const Link* link = picture.design().links.find(id)) {
            bounds |= scene.cellOf(link->a.device) | scene.cellOf(link->b.device);
        }
    }
    for (const Box& box : scene.boxes) {
        if (box.isGroup() && selection.groups.contains(box.group)) {
            bounds |= box.rect;
        }
    }
    return bounds;
}

Text describePort(const Picture& picture, const LinkEnd& end) {
    const Design& design = picture.design();
    if (const LinkId link = linkOn(picture.index(), end); link.valid()) {
        return describeLink(picture, design.links[link]);
    }
    const PortInfo& port = *design.portAt(end);
    return Text::join({words::end(design, end),
                       port.rail.valid() ? Text::tr("rail %1").with(port.rail.value()) : Text(),
                       port.speed.known() ? describe(port.speed) : Text(), Text::tr("free")});
}

const Blueprint* insideOfRack(const Picture& picture, const Hit& hit) {
    const Selection inRack =
        hit.rack.valid() ? selectionOf(picture, {.group = hit.group, .rack = hit.rack}) : Selection();
    return inRack.devices.empty() ? nullptr
                                  : insideOf(picture.index().device(*inRack.devices.begin()).hardware().id);
}

QString describe(const Picture& picture, const Hit& hit) {
    const Design& design = picture.design();
    if (hit.fold != nullptr) {
        return hit.fold->tooltip;
    }
    if (hit.port.assigned()) {
        return describePort(picture, {hit.device, hit.port}).str();
    }
    const Text openHint = insideOfRack(picture, hit) != nullptr
                              ? Text::tr("Double-click to see the rack's scale-up fabric.")
                              : Text();
    if (hit.device.valid()) {
        return Text::join({describeDevice(picture, design.devices[hit.device]), openHint}, "\n").str();
    }
    if (hit.wire != nullptr) {
        return describeWire(picture, *hit.wire).str();
    }
    if (hit.rack.valid()) {
        return Text::join({Text::tr("Rack %1").with(design.racks[hit.rack].name), openHint}, "\n").str();
    }
    if (hit.box == nullptr) {
        return {};
    }
    const bool isRail = hit.box->kind == ElementKind::RailGroup;
    return (hit.box->title + '\n' + (isRail ? design.groups[hit.box->group].name : hit.box->subtitle))
        .trimmed();
}

} // namespace espalier
