#include "compare/Comparison.h"

#include "base/Numbers.h"
#include "import/PortFinder.h"
#include "model/Words.h"

#include <QHash>
#include <QMultiHash>

#include <functional>
#include <set>

namespace espalier {
namespace {

using enum Difference::Kind;

constexpr std::int64_t portsADevice = 4 * limits::cages * limits::portsPerCage;

Side otherSide(Side side) {
    return side == Side::A ? Side::B : Side::A;
}

/// Formats that cannot hold blanks have underscores for them, and some add a domain.
QString plainName(const QString& name, bool bare) {
    return (bare ? name.section('.', 0, 0) : name).toLower().replace(' ', '_');
}

std::vector<int> portMapOf(const EquipmentPtr& found, const EquipmentPtr& planned, PortFinder& finder) {
    std::vector<int> places;
    for (const PortInfo& port : found->ports()) {
        const int named = finder.find(planned, port.name);
        places.push_back(named >= 0 || port.alias.isEmpty() ? named : finder.find(planned, port.alias));
    }
    for (int at = 0; at < countOf(planned->ports()); ++at) {
        const int place = std::max(finder.find(found, planned->ports()[at].name),
                                   finder.find(found, planned->ports()[at].alias));
        if (place >= 0 && places[place] < 0) {
            places[place] = at;
        }
    }
    return places;
}

Text located(const Design& design, const LinkEnd& end) {
    const Text place = words::place(design, design.devices[end.device]);
    return place.empty() ? words::end(design, end) : Text::tr("%1 (%2)").with(words::end(design, end), place);
}

} // namespace

Text describe(Difference::Kind kind) {
    const std::array titles{Text::tr("swapped"), Text::tr("moved"), Text::tr("missing"), Text::tr("extra"),
                            Text::tr("slower")};
    return titles.at(static_cast<std::size_t>(kind));
}

Comparison::Comparison(Design plan, Design other, bool whole)
    : m_plan(std::move(plan)), m_other(std::move(other)), m_counterpart(m_other.devices.idLimit()) {
    matchDevices();
    QMultiHash<std::pair<Key, Key>, LinkId> found;
    found.reserve(m_other.links.size());
    for (const Link& link : m_other.links) {
        found.insert(std::minmax({keyOfFound(link.a), keyOfFound(link.b)}), link.id);
    }
    std::vector<LinkId> unbuilt;
    for (const LinkId id : plannedLinks(whole)) {
        const Link& link = m_plan.links[id];
        const LinkId same = found.take(std::minmax({keyOf(link.a), keyOf(link.b)}));
        m_matched += same.valid() ? 1 : 0;
        if (!same.valid()) {
            unbuilt.push_back(id);
        } else if (const Gbps speed = m_other.speedOf(m_other.links[same]);
                   speed.known() && speed < m_plan.speedOf(link)) {
            m_differences.push_back({Slower, {id}, {same}, {}});
        }
    }
    std::vector<LinkId> unplanned(found.begin(), found.end());
    std::ranges::sort(unplanned);
    explain(unbuilt, unplanned);
    std::ranges::stable_sort(m_differences, {}, &Difference::kind);
}

void Comparison::matchDevices() {
    IdVector<DeviceId, char> taken(m_plan.devices.idLimit());
    int left = m_other.devices.size();
    const auto matchBy = [&](const std::function<QString(const Device&)>& identityOf) {
        QHash<QString, DeviceId> known;
        for (auto device = m_plan.devices.begin(); left > 0 && device != m_plan.devices.end(); ++device) {
            if (taken[device->id] == 0) {
                known.insert(identityOf(*device), device->id);
            }
        }
        known.remove({});
        for (const Device& device : m_other.devices) {
            if (const DeviceId match =
                    m_counterpart[device.id].valid() ? DeviceId() : known.take(identityOf(device));
                match.valid()) {
                m_counterpart[device.id] = match;
                taken[match] = 1;
                --left;
            }
        }
    };
    matchBy([](const Device& device) { return device.name.normalized(QString::NormalizationForm_C); });
    matchBy([](const Device& device) { return plainName(device.name, false); });
    matchBy([](const Device& device) { return device.guid == 0 ? QString() : QString::number(device.guid); });
    matchBy([](const Device& device) { return plainName(device.name, true); });
    PortFinder finder;
    std::vector<DeviceId> strangers;
    for (const Device& device : m_other.devices) {
        if (const Device* planned = m_plan.devices.find(m_counterpart[device.id]); planned == nullptr) {
            strangers.push_back(device.id);
        } else if (std::vector<int>& places = m_portMaps[{device.equipment.get(), planned->equipment.get()}];
                   places.empty()) {
            places = portMapOf(device.equipment, planned->equipment, finder);
        }
    }
    for (const Link& link : m_other.links) {
        const auto isStrange = [this](const LinkEnd& end) {
            return m_counterpart[end.device].valid() && end.port != Port() && plannedPortOf(end) < 0;
        };
        if (isStrange(link.a) || isStrange(link.b)) {
            m_notes.push_back(Text::tr("Some ports, such as %1, are not ports of the planned model in any "
                                       "known spelling. Their links count as differences.")
                                  .with(words::end(m_other, isStrange(link.a) ? link.a : link.b)));
            break;
        }
    }
    if (!strangers.empty()) {
        m_notes.push_back(Text::tr("Not in the plan by name: %1.").with(words::names(m_other, strangers, 5)));
    }
}

std::vector<LinkId> Comparison::plannedLinks(bool whole) {
    std::set<std::pair<NetworkId, Plane>> covered;
    for (const Link& link : m_other.links) {
        if (const Device* upper = m_plan.devices.find(m_counterpart[link.b.device])) {
            covered.emplace(upper->network, upper->plane);
        }
    }
    std::vector<LinkId> links;
    std::set<std::pair<NetworkId, Plane>> skipped;
    for (const Link& link : m_plan.links) {
        const Device& upper = m_plan.devices[link.b.device];
        if (whole || covered.empty() || covered.contains({upper.network, upper.plane})) {
            links.push_back(link.id);
        } else {
            skipped.emplace(link.network, upper.plane);
        }
    }
    for (const auto& [network, plane] : skipped) {
        m_notes.push_back(
            Text::tr("Not compared, since the file has none of its switches: the %1 network, plane %2.")
                .with(m_plan.networks[network].name(), plane.value()));
    }
    return links;
}

Comparison::Key Comparison::keyOf(const LinkEnd& planned) const {
    return planned.device.value() * portsADevice +
           m_plan.devices[planned.device].equipment->indexOf(planned.port) + 1;
}

int Comparison::plannedPortOf(const LinkEnd& found) const {
    const Equipment& equipment = *m_other.devices[found.device].equipment;
    const Device* planned = m_plan.devices.find(m_counterpart[found.device]);
    const int port = equipment.indexOf(found.port);
    return planned == nullptr || port < 0 ? -1 : m_portMaps.at({&equipment, planned->equipment.get()})[port];
}

Comparison::Key Comparison::keyOfFound(const LinkEnd& found) const {
    const int own = m_other.devices[found.device].equipment->indexOf(found.port);
    const int port = plannedPortOf(found);
    const DeviceId device = m_counterpart[found.device];
    return (device.valid() ? device.value() : m_plan.devices.idLimit() + found.device.value()) *
               portsADevice +
           (port >= 0 || own < 0 ? port + 1 : portsADevice / 2 + own);
}

void Comparison::explain(const std::vector<LinkId>& unbuilt, const std::vector<LinkId>& unplanned) {
    QHash<Key, std::pair<LinkId, Side>> foundAt;
    QHash<Key, std::pair<LinkId, Side>> plannedAt;
    for (const Side side : {Side::A, Side::B}) {
        for (const LinkId id : unplanned) {
            foundAt.insert(keyOfFound(endOf(m_other.links[id], side)), {id, side});
        }
        for (const LinkId id : unbuilt) {
            plannedAt.insert(keyOf(endOf(m_plan.links[id], side)), {id, side});
        }
    }
    IdVector<LinkId, char> planDone(m_plan.links.idLimit());
    IdVector<LinkId, char> foundDone(m_other.links.idLimit());
    const auto report = [&](Difference difference) {
        for (const LinkId id : difference.planned) {
            planDone[id] = 1;
        }
        for (const LinkId id : difference.found) {
            foundDone[id] = 1;
        }
        m_differences.push_back(std::move(difference));
    };
    // The link that is on one end of a planned link, if no difference has taken it yet.
    const auto foundOn = [&](LinkId id, Side side) {
        const auto there = foundAt.value(keyOf(endOf(m_plan.links[id], side)));
        return planDone[id] == 0 && there.first.valid() && foundDone[there.first] == 0
                   ? there
                   : std::pair(LinkId(), Side::A);
    };
    const auto farOf = [&](std::pair<LinkId, Side> found) {
        return keyOfFound(endOf(m_other.links[found.first], otherSide(found.second)));
    };
    for (const LinkId id : unbuilt) {
        const auto one = foundOn(id, Side::A);
        const auto [partner, taken] =
            one.first.valid() ? plannedAt.value(farOf(one)) : std::pair(LinkId(), Side::A);
        const auto other = partner.valid() && partner != id ? foundOn(partner, otherSide(taken))
                                                            : std::pair(LinkId(), Side::A);
        if (other.first.valid() && other.first != one.first && farOf(other) == keyOf(m_plan.links[id].b)) {
            report({Swapped,
                    {id, partner},
                    {one.first, other.first},
                    {{Side::A, one.second}, {otherSide(taken), other.second}}});
        }
    }
    // An adapter without a name, on a port that is to have a host, is no reason to move a cable.
    int nameless = 0;
    for (const LinkId id : unbuilt) {
        const LinkId found = foundOn(id, Side::B).first;
        const DeviceId lower = found.valid() ? m_other.links[found].a.device : DeviceId();
        if (lower.valid() && !m_counterpart[lower].valid() &&
            m_other.devices[lower].name.startsWith("adapter-") &&
            !m_plan.devices[m_plan.links[id].a.device].isSwitch()) {
            planDone[id] = foundDone[found] = 1;
            ++nameless;
        }
    }
    if (nameless > 0) {
        m_notes.push_back(
            Text::tr(
                "On the planned switch port, but from an adapter without a name, and so not verified: %1.")
                .with(words::links(nameless)));
    }
    for (const Side side : {Side::A, Side::B}) {
        for (const LinkId id : unbuilt) {
            if (const auto [found, at] = foundOn(id, side); found.valid()) {
                report({Moved, {id}, {found}, {{side, at}}});
            }
        }
    }
    for (const LinkId id : unbuilt) {
        if (planDone[id] == 0) {
            report({Missing, {id}, {}, {}});
        }
    }
    for (const LinkId id : unplanned) {
        if (foundDone[id] == 0) {
            report({Extra, {}, {id}, {}});
        }
    }
}

Text Comparison::describeFound(const LinkEnd& end) const {
    const int port = plannedPortOf(end);
    return port < 0
               ? located(m_other, end)
               : located(m_plan, {m_counterpart[end.device],
                                  m_plan.devices[m_counterpart[end.device]].equipment->ports()[port].id});
}

Text Comparison::instructionFor(const Difference& difference) const {
    const auto planned = [&](int at) { return m_plan.links[difference.planned[at]]; };
    const auto wrongEnd = [&](int at) {
        return describeFound(
            endOf(m_other.links[difference.found[at]], otherSide(difference.rightEnds[at].second)));
    };
    const auto rightEnd = [&](int at) {
        return located(m_plan, endOf(planned(at), difference.rightEnds[at].first));
    };
    switch (difference.kind) {
    case Swapped:
        return Text::tr("Swap the two cables at %1 and %2. They come from %3 and %4.")
            .with(wrongEnd(0), wrongEnd(1), rightEnd(0), rightEnd(1));
    case Moved:
        return Text::tr("Move the cable at %1 to %2. It comes from %3.")
            .with(wrongEnd(0),
                  located(m_plan, endOf(planned(0), otherSide(difference.rightEnds.front().first))),
                  rightEnd(0));
    case Missing:
        return Text::tr("Connect %1 to %2, or find why the link is down.")
            .with(located(m_plan, planned(0).a), located(m_plan, planned(0).b));
    case Extra:
        return Text::tr("Remove the cable from %1 to %2.")
            .with(describeFound(m_other.links[difference.found.front()].a),
                  describeFound(m_other.links[difference.found.front()].b));
    case Slower:
        break;
    }
    return Text::tr("Reseat or replace the cable from %1 to %2: it runs at %3, not %4.")
        .with(located(m_plan, planned(0).a), located(m_plan, planned(0).b),
              describe(m_other.speedOf(m_other.links[difference.found.front()])),
              describe(m_plan.speedOf(planned(0))));
}

Text Comparison::summary() const {
    std::map<Difference::Kind, int> counts;
    for (const Difference& difference : m_differences) {
        ++counts[difference.kind];
    }
    std::vector<Text> parts;
    for (const auto& [kind, count] : counts) {
        parts.push_back(Text::tr("%1 %2").with(count, describe(kind)));
    }
    return parts.empty()
               ? Text::tr("No difference in %1").with(words::links(m_matched))
               : Text::tr("%1; %2 as planned").with(Text::join(parts, ", "), words::links(m_matched));
}

QString Comparison::labelsOf(const Difference& difference) const {
    QStringList labels;
    for (const LinkId id : difference.planned) {
        labels << m_plan.labelOf(m_plan.links[id]);
    }
    return labels.join(' ');
}

} // namespace espalier
