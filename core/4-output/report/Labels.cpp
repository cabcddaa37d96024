#include "report/Labels.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Segments.h"
#include "report/LabelRanges.h"

namespace espalier {
namespace {

PlugLabel::End labelEndOf(const Design& design, const std::vector<LinkId>& links, Side side) {
    QStringList devices;
    QStringList ports;
    QStringList places;
    for (const LinkId id : links) {
        const LinkEnd& end = endOf(design.links[id], side);
        devices << design.devices[end.device].name;
        ports << design.portName(end);
        places << words::place(design, design.devices[end.device]).str();
    }
    // Each leg of a wide splitter has its own label, so its head names only the first and the last.
    const auto joined = [](QStringList names) {
        names.removeDuplicates();
        return names.size() > 2 ? names.front() + " … " + names.back() : names.join(" + ");
    };
    return {joined(devices), joined(ports), joined(places)};
}

} // namespace

CableLabels::CableLabels(const Design& design, const Scope& scope,
                         const std::function<bool(const Link&)>& takes)
    : m_design(design), m_cables(cablesOf(design)), m_bundles(bundlesOf(design, m_cables)) {
    std::vector<bool> isListed(m_cables.all.size());
    for (const Bundle& bundle : m_bundles.all) {
        for (const LinkId link : bundle.links) {
            for (const CableId id : m_cables[link].cables) {
                if (id.valid() && !isListed[id.value()] && takes(design.links[link])) {
                    isListed[id.value()] = true;
                    addPlugs(id);
                }
            }
        }
    }
    std::vector<bool> isNeeded(m_cables.structure.trunks.size());
    for (const Plug& plug : m_plugs) {
        if (const ChannelId channel = m_cables[plug.cable].channel; channel.valid()) {
            isNeeded[m_cables.structure[channel].trunk.value()] = true;
        }
    }
    std::vector<Plug> trunkEnds;
    for (const Trunk* trunk : trunksIn(design, m_cables.structure, scope)) {
        const auto at = trunk - m_cables.structure.trunks.data();
        // A trunk of spare fibers is needed if the trunk before it is.
        if (trunk->isSpare && !isNeeded[at]) {
            isNeeded[at] = isNeeded[at - 1];
        }
        if (isNeeded[at]) {
            trunkEnds.push_back({.side = Side::A, .trunk = trunk});
            trunkEnds.push_back({.side = Side::B, .trunk = trunk});
        }
    }
    m_plugs.insert(m_plugs.begin(), trunkEnds.begin(), trunkEnds.end());
}

PlugLabel CableLabels::trunkLabelOf(const Plug& plug) const {
    const Trunk& trunk = *plug.trunk;
    const auto endAt = [&](const PanelPort& first) {
        const Panel& panel = m_cables.structure[first.panel];
        return PlugLabel::End{panel.name,
                              QString::number(first.port) + "–" +
                                  QString::number(first.port + trunk.connectors - 1),
                              placeOfPanel(m_design, panel)};
    };
    PlugLabel label{.title = trunk.name,
                    .code = trunk.name,
                    .cable = trunk.name,
                    .type = Text::tr("trunk %1F %2").with(trunk.fibers, describe(trunk.length)).str(),
                    .part = trunk.part,
                    .length = trunk.length,
                    .here = endAt(trunk.ends.front()),
                    .far = endAt(trunk.ends.back())};
    if (plug.side == Side::B) {
        std::swap(label.here, label.far);
    }
    return label;
}

void CableLabels::cutToPiece(PlugLabel& label, const Plug& plug, LinkId link) const {
    const Cable& cable = m_cables[plug.cable];
    const std::vector<Segment> pieces = segmentsOf(m_design, m_cables, link, cable);
    const Segment& piece = plug.side == Side::A ? pieces.front() : pieces.back();
    const auto labelEnd = [](const Segment::End& end) {
        return PlugLabel::End{end.thing, end.port, end.place};
    };
    const Segment::End& outer = plug.side == Side::A ? piece.from : piece.to;
    const Segment::End& inner = plug.side == Side::A ? piece.to : piece.from;
    const bool isAtBox = cable.box.valid() && (cable.role == Cable::Role::Coupled) == (plug.side == Side::B);
    if (isAtBox) {
        label.here = labelEnd(outer);
        label.module.clear();
    }
    if (!isAtBox || cable.channel.valid()) {
        label.far = labelEnd(inner);
    }
    if (cable.channel.valid()) {
        const QString suffix = plug.side == Side::A ? "/a" : "/b";
        label.title += suffix;
        label.code += suffix;
        label.cable += suffix;
    }
    if (plug.isAtPanel) {
        std::swap(label.here, label.far);
        label.module.clear();
    }
}

void CableLabels::addPlugs(CableId id) {
    const Cable& cable = m_cables[id];
    for (const Side side : {Side::A, Side::B}) {
        if (cable.channel.valid()) {
            m_plugs.push_back({.cable = id, .side = side, .isAtPanel = true});
        }
        if (cable.part->legs == 1 || cable.head == side) {
            m_plugs.push_back({id, side, {}});
            continue;
        }
        for (const LinkId leg : m_cables.linksOn(cable)) {
            m_plugs.push_back({id, side, leg});
        }
    }
}

int CableLabels::countOfCableAt(int place) const {
    int end = place;
    while (end < count() && m_plugs[end].cable == m_plugs[place].cable &&
           m_plugs[end].trunk == m_plugs[place].trunk) {
        ++end;
    }
    return end - place;
}

PlugLabel CableLabels::at(int place) const {
    const Plug& plug = m_plugs[place];
    if (plug.trunk != nullptr) {
        return trunkLabelOf(plug);
    }
    const Cable& cable = m_cables[plug.cable];
    const CablePart& part = m_cables.partAt(cable, plug.side);
    const std::vector<LinkId> links = plug.leg.valid() ? std::vector{plug.leg} : m_cables.linksOn(cable);
    const QString name = nameOf(m_design, cable);
    const QString suffix = name.mid(m_design.labelOf(m_design.links[cable.first]).size());
    PlugLabel label{.title = labelRangesOf(m_design, links).join(" + ") + suffix,
                    .code = m_design.labelOf(m_design.links[links.front()]) + suffix,
                    .cable = name,
                    .type = typeTextOf(part),
                    .part = part.number,
                    .length = part.length,
                    .bundle = bundleName(m_bundles.numbers[cable.first]),
                    .module = m_cables.moduleNumberAt(links.front(), plug.side),
                    .here = labelEndOf(m_design, links, plug.side),
                    .far = labelEndOf(m_design, links, plug.side == Side::A ? Side::B : Side::A)};
    const Cable* second = m_cables.secondOf(links.front());
    if (plug.leg.valid() && second != nullptr && second->role == Cable::Role::Coupled) {
        const Cable& other = cable.role == Cable::Role::Main ? *second : m_cables.mainOf(plug.leg);
        label.module.clear();
        label.here = {Text::tr("coupler to %1").with(nameOf(m_design, other)).str(),
                      {},
                      labelEndOf(m_design, links, Side::A).place};
    }
    if (cable.channel.valid() || cable.box.valid()) {
        cutToPiece(label, plug, links.front());
    }
    return label;
}

} // namespace espalier
