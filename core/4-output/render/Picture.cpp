#include "render/Picture.h"

#include "base/Numbers.h"

#include <set>

namespace espalier {
namespace {

/// Classifies a switch by its free ports: 0 for none, 1 under a tenth, 2 under a quarter, 3 for more.
int freeBandOf(int used, int ports) {
    const int free = ports - used;
    if (free == 0) {
        return 0;
    }
    if (10 * free < ports) {
        return 1;
    }
    return 4 * free < ports ? 2 : 3;
}

QColor colorOfFreeBand(int band, const Theme& theme) {
    return band == 0 ? theme.device : blend(0x1f6f4a, 0xb4e3a7, (band - 1) / 2.0);
}

/// The index for Theme::ofCategory(). Planes 0 and 1 get the contrasting colors 0 and 6, planes 2 to 6 get
/// colors 1 to 5, and later planes the color of their number.
int colorIndexOfPlane(Plane plane) {
    if (!plane.valid()) {
        return Theme::noCategory;
    }
    if (plane.value() < 2) {
        return 6 * plane.value();
    }
    return plane.value() < 7 ? plane.value() - 1 : plane.value();
}

/// The index for Theme::ofCategory(): 0 for the fastest of `speeds`, 3 for the next, and so on.
int colorIndexOfSpeed(const std::set<float>& speeds, float gbps) {
    const auto found = speeds.find(gbps);
    if (found == speeds.end()) {
        return Theme::noCategory;
    }
    const int fasterSpeeds = static_cast<int>(std::distance(found, speeds.end())) - 1;
    return 3 * fasterSpeeds;
}

} // namespace

Text describe(ColorBy colorBy) {
    switch (colorBy) {
    case ColorBy::Load:
        return Text::tr("Load");
    case ColorBy::Rails:
        return Text::tr("Rail");
    case ColorBy::Planes:
        return Text::tr("Plane");
    case ColorBy::Speed:
        return Text::tr("Speed");
    case ColorBy::FreePorts:
        return Text::tr("Free ports");
    }
    return {};
}

Picture::Picture(std::shared_ptr<const Shading> shading, Scene scene)
    : m_shading(std::move(shading)), m_scene(std::move(scene)), m_wires(m_scene.wires.size()) {
    float hottest = 1;
    for (std::size_t at = 0; at < m_wires.size(); ++at) {
        for (const LinkId id : m_scene.wires[at].links) {
            m_wires[at].worsen(loads().links[id],
                               static_cast<float>(design().speedOf(design().links[id]).value()));
            if (m_shading->linkMarks.covers(id)) {
                m_wires[at].worsen(m_shading->linkMarks[id]);
            }
        }
        if (m_wires[at].isOverloaded() && m_wires[at].strain > hottest + tolerance) {
            hottest = m_wires[at].strain;
            m_hottestWire = at;
        }
    }
}

std::optional<Severity> Picture::markOf(const Box& box) const {
    Shade worst;
    for (const std::vector<Cell>* cells : {&box.switches, &box.hosts}) {
        for (const Cell& cell : *cells) {
            worst.worsen(shadeOf(cell.device).mark);
        }
    }
    return worst.mark;
}

int Picture::failedLinksIn(const Wire& wire) const {
    const std::set<LinkId>& failed = loads().failures.links;
    if (failed.empty()) {
        return 0;
    }
    return static_cast<int>(
        std::ranges::count_if(wire.links, [&](LinkId id) { return failed.contains(id); }));
}

QString Picture::noteOf(const Wire& wire, ColorBy colorBy) const {
    const bool isHottest =
        colorBy == ColorBy::Load && m_hottestWire && &wire == &m_scene.wires[*m_hottestWire];
    const int failed = failedLinksIn(wire);
    if (failed == 0 && !isHottest) {
        return wire.note;
    }
    Text carried = wire.note;
    if (failed > 0) {
        carried = wire.links.size() == 1
                      ? Text::tr("link failed")
                      : Text::tr("%1 of %2 links up").with(countOf(wire.links) - failed, wire.links.size());
    }
    return Text::join({carried, shadeOf(wire).isOverloaded() ? percent(shadeOf(wire).load) : Text()}).str();
}

QColor Picture::colorOf(const Shade& shade, Rail rail, Plane plane, ColorBy colorBy,
                        const Theme& theme) const {
    switch (colorBy) {
    case ColorBy::Load:
        return shade.strain < 0 ? theme.wire : theme.ofLoad(shade.strain);
    case ColorBy::Rails:
        return theme.ofCategory(rail.value());
    case ColorBy::Planes:
        return theme.ofCategory(colorIndexOfPlane(plane));
    case ColorBy::Speed:
        return theme.ofCategory(colorIndexOfSpeed(m_shading->speeds, shade.slowestGbps));
    case ColorBy::FreePorts:
        break;
    }
    return theme.wire;
}

QColor Picture::colorOf(const Wire& wire, ColorBy colorBy, const Theme& theme) const {
    return colorOf(shadeOf(wire), wire.rail, wire.plane, colorBy, theme);
}

QColor Picture::colorOf(const Link& link, ColorBy colorBy, const Theme& theme) const {
    const Device& lower = design().devices[link.a.device];
    const Rail rail = lower.rails.size() == 1 ? lower.rails.lowest() : design().railOf(link);
    return colorOf({.slowestGbps = static_cast<float>(design().speedOf(link).value()),
                    .strain = loads().links[link.id].strain()},
                   rail, design().devices[link.b.device].plane, colorBy, theme);
}

QColor Picture::colorOf(const Device& device, ColorBy colorBy, const Theme& theme) const {
    const Shade& shade = shadeOf(device.id);
    if (device.network != m_scene.network) {
        if (colorBy == ColorBy::Load && m_shading->hostLosses[device.id] > 0) {
            return theme.ofLoss(m_shading->hostLosses[device.id]);
        }
        if (colorBy == ColorBy::Load && !loads().harm && shade.isOverloaded()) {
            return theme.ofLoad(shade.load);
        }
        return device.isNode() ? theme.device : theme.wire;
    }
    if (colorBy == ColorBy::FreePorts) {
        return colorOfFreeBand(freeBandOf(index().portUse(device.id).used, device.equipment->fabricPorts()),
                               theme);
    }
    const QColor color =
        colorOf({.slowestGbps = shade.slowestGbps, .strain = m_shading->switchLoads[device.id]},
                device.rails.size() == 1 ? device.rails.lowest() : Rail(), device.plane, colorBy, theme);
    return color == theme.wire ? theme.device : color;
}

std::vector<std::pair<QColor, QString>> Picture::key(ColorBy colorBy, const Theme& theme) const {
    std::vector<std::pair<QColor, QString>> entries;
    if (colorBy == ColorBy::Load && loads().harm && !loads().harm->affected.empty()) {
        const Harm::AffectedHost& worst = loads().harm->affected.front();
        entries.emplace_back(theme.ofLoss(1 - worst.share),
                             worst.isCutOff()
                                 ? Text::tr("cut off").str()
                                 : Text::tr("slowed by %1").with(percent(1 - worst.share)).str());
    } else if (colorBy == ColorBy::Rails) {
        for (const Rail rail : m_shading->rails) {
            entries.emplace_back(colorOf({}, rail, {}, colorBy, theme), QString::number(rail.value()));
        }
        entries.emplace_back(theme.wire, Text::tr("none or mixed").str());
    } else if (colorBy == ColorBy::Planes) {
        for (const Plane plane : m_shading->planes) {
            entries.emplace_back(colorOf({}, {}, plane, colorBy, theme), QString::number(plane.value()));
        }
    } else if (colorBy == ColorBy::Speed) {
        for (const float gbps : m_shading->speeds) {
            entries.emplace_back(colorOf({.slowestGbps = gbps}, {}, {}, colorBy, theme),
                                 describe(Gbps(gbps)).str());
        }
    } else if (colorBy == ColorBy::FreePorts) {
        for (const Text& band :
             {Text::tr("none"), Text::tr("under 10 %"), Text::tr("under 25 %"), Text::tr("more")}) {
            entries.emplace_back(colorOfFreeBand(countOf(entries), theme), band.str());
        }
    }
    return entries;
}

Picture makePicture(const std::shared_ptr<const Shading>& shading, const ViewRequest& request,
                    const Cancellation& cancellation) {
    return {shading, layOut(*shading->index, shading->network, request, shading->health, cancellation)};
}

Picture makePicture(const std::shared_ptr<const FabricIndex>& index, const TrafficRequest& traffic,
                    const Findings& findings, const ViewRequest& request, const Cancellation& cancellation) {
    const NetworkId network = traffic.network.valid() ? traffic.network : index->design().mainNetwork();
    return makePicture(std::make_shared<const Shading>(index, network,
                                                       computeLoads(*index, traffic, cancellation), findings),
                       request, cancellation);
}

} // namespace espalier
