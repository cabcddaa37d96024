#include "render/Picture.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "layout/Layout.h"

namespace espalier {
namespace {

void worsen(std::optional<Severity>& mark, std::optional<Severity> other) {
    if (other && (!mark || *other < *mark)) {
        mark = other;
    }
}

void worsen(Picture::Shade& shade, float load, float gbps) {
    shade.load = std::max(shade.load, load);
    if (gbps > 0 && (shade.slowestGbps == 0 || gbps < shade.slowestGbps)) {
        shade.slowestGbps = gbps;
    }
}

/// Full, under a tenth, under a quarter, or more.
int freeBandOf(int used, int ports) {
    const int free = ports - used;
    return free == 0 ? 0 : (10 * free < ports ? 1 : (4 * free < ports ? 2 : 3));
}

QColor colorOfFreeBand(int band, const Theme& theme) {
    return band == 0 ? theme.device : blend(0x1f6f4a, 0xb4e3a7, (band - 1) / 2.0);
}

} // namespace

Text describe(ColorBy colorBy) {
    const std::array titles{Text::tr("Load"), Text::tr("Rail"), Text::tr("Plane"), Text::tr("Speed"),
                            Text::tr("Free ports")};
    return titles.at(static_cast<std::size_t>(colorBy));
}

Picture::Picture(std::shared_ptr<const FabricIndex> index, Scene scene, Loads loads, const Findings& findings)
    : m_index(std::move(index)), m_scene(std::move(scene)), m_loads(std::move(loads)),
      m_wires(m_scene.wires.size()), m_devices(design().devices.idLimit()),
      m_switchLoads(design().devices.idLimit(), -1), m_boxMarks(m_scene.boxes.size()) {
    shade();
    mark(findings);
}

void Picture::shade() {
    IdVector<LinkId, float> speeds(design().links.idLimit());
    for (const Device& device : design().devices) {
        Shade& own = m_devices[device.id];
        std::array<std::pair<double, int>, 2> sums{};
        for (const Attachment& link : m_index->attachments(device.id)) {
            if (link.network != m_scene.network) {
                continue;
            }
            const float load = m_loads.links[link.link].worst();
            speeds[link.link] = link.gbps;
            worsen(own, load, link.gbps);
            auto& [sum, count] = link.direction == Direction::Up ? sums.front() : sums.back();
            sum += std::max(0.0F, load);
            count += load >= 0 ? 1 : 0;
        }
        for (const auto& [sum, count] : sums) {
            if (count > 0) {
                m_switchLoads[device.id] =
                    std::max(m_switchLoads[device.id], static_cast<float>(sum / count));
            }
        }
        if (device.network != m_scene.network) {
            continue;
        }
        m_planes.insert(device.plane);
        for (int rail = 0; !device.rails.empty() && rail < limits::rails; ++rail) {
            if (device.rails.contains(Rail(rail))) {
                m_rails.insert(Rail(rail));
            }
        }
    }
    for (std::size_t at = 0; at < m_wires.size(); ++at) {
        for (const LinkId id : m_scene.wires[at].links) {
            worsen(m_wires[at], m_loads.links[id].worst(), speeds[id]);
        }
        if (m_wires[at].slowestGbps > 0) {
            m_speeds.insert(m_wires[at].slowestGbps);
        }
    }
}

void Picture::mark(const Findings& findings) {
    constexpr int few = 12;
    if (findings.open.empty()) {
        return;
    }
    IdVector<LinkId, std::optional<Severity>> links(design().links.idLimit());
    for (const Finding& finding : findings.open) {
        const Severity severity = finding.rule->severity;
        if ((finding.network.valid() && finding.network != m_scene.network) || severity == Severity::Note) {
            continue;
        }
        for (const DeviceId id : finding.devices) {
            worsen(m_devices[id].mark, severity);
            if (countOf(finding.devices) <= few) {
                m_badges.emplace(id, severity);
            }
        }
        for (const LinkId id : finding.links) {
            worsen(links[id], severity);
            if (countOf(finding.links) <= 2 * few) {
                m_markedLinks.emplace(id, severity);
            }
        }
    }
    for (std::size_t at = 0; at < m_wires.size(); ++at) {
        for (const LinkId id : m_scene.wires[at].links) {
            worsen(m_wires[at].mark, links[id]);
        }
    }
    for (std::size_t at = 0; at < m_boxMarks.size(); ++at) {
        for (const Cell& cell : m_scene.boxes[at].switches) {
            worsen(m_boxMarks[at], m_devices[cell.device].mark);
        }
        for (const Cell& cell : m_scene.boxes[at].hosts) {
            worsen(m_boxMarks[at], m_devices[cell.device].mark);
        }
    }
}

QColor Picture::colorOf(const Shade& shade, Rail rail, Plane plane, ColorBy colorBy,
                        const Theme& theme) const {
    switch (colorBy) {
    case ColorBy::Load:
        return shade.load < 0 ? theme.wire : theme.ofLoad(shade.load);
    case ColorBy::Rails:
        return theme.ofCategory(rail.value());
    case ColorBy::Planes:
        return theme.ofCategory(
            plane.valid()
                ? (plane.value() < 2 ? 6 * plane.value() : plane.value() - (plane.value() < 7 ? 1 : 0))
                : -1);
    case ColorBy::Speed:
        return theme.ofCategory(
            m_speeds.contains(shade.slowestGbps)
                ? 3 * static_cast<int>(std::distance(m_speeds.find(shade.slowestGbps), m_speeds.end()) - 1)
                : -1);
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
    return colorOf({m_loads.links[link.id].worst(), static_cast<float>(design().speedOf(link).value()), {}},
                   rail, design().devices[link.b.device].plane, colorBy, theme);
}

QColor Picture::colorOf(const Device& device, ColorBy colorBy, const Theme& theme) const {
    const Shade& own = m_devices[device.id];
    if (device.network != m_scene.network) {
        if (colorBy == ColorBy::Load && own.load > 1 + tolerance) {
            return theme.ofLoad(own.load);
        }
        return device.isNode() ? theme.device : theme.wire;
    }
    if (colorBy == ColorBy::FreePorts) {
        return colorOfFreeBand(freeBandOf(m_index->portUse(device.id).used, device.equipment->fabricPorts()),
                               theme);
    }
    const QColor color =
        colorOf({m_switchLoads[device.id], own.slowestGbps, {}},
                device.rails.size() == 1 ? device.rails.lowest() : Rail(), device.plane, colorBy, theme);
    return color == theme.wire ? theme.device : color;
}

std::vector<std::pair<QColor, QString>> Picture::key(ColorBy colorBy, const Theme& theme) const {
    std::vector<std::pair<QColor, QString>> entries;
    if (colorBy == ColorBy::Rails) {
        for (const Rail rail : m_rails) {
            entries.emplace_back(colorOf({}, rail, {}, colorBy, theme), QString::number(rail.value()));
        }
        entries.emplace_back(theme.wire, Text::tr("none or mixed").str());
    } else if (colorBy == ColorBy::Planes) {
        for (const Plane plane : m_planes) {
            entries.emplace_back(colorOf({}, {}, plane, colorBy, theme), QString::number(plane.value()));
        }
    } else if (colorBy == ColorBy::Speed) {
        for (const float gbps : m_speeds) {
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

Picture makePicture(const std::shared_ptr<const FabricIndex>& index, const TrafficRequest& traffic,
                    const Findings& findings, const Cancellation& cancellation) {
    return {index, layOut(*index, traffic.network, cancellation), computeLoads(*index, traffic, cancellation),
            findings};
}

} // namespace espalier
