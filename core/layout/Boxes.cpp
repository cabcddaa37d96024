#include "layout/Boxes.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <QRegularExpression>

#include <cmath>
#include <set>
#include <tuple>

namespace espalier {
namespace {

constexpr double padding = 12;
constexpr double leafHeight = 28;
constexpr double rackHeight = 68;
constexpr double laneGap = 5;
constexpr double planeGapInBox = 14;
constexpr double headingLine = 18;

/// "07" for spine07, and for spine07-p1.
QString numberIn(const QString& name) {
    static const QRegularExpression number(R"((\d+)(?:-p\d+)?$)");
    const QString found = number.match(name).captured(1);
    return found.isEmpty() ? name : found;
}

/// Plain hosts, which stand under their leaf, are drawn without its rack.
RackId ownRackOf(const Design& design, DeviceId host) {
    const Device& device = design.devices[host];
    return device.isNode() && device.rack.valid() && design.racks[device.rack].forSwitches ? RackId()
                                                                                           : device.rack;
}

/// Leaves in a row, a lane for each below, and the hosts under the lanes in their racks.
class UnitBox {
public:
    UnitBox(const FabricIndex& index, const Group& group, std::vector<DeviceId> leaves,
            const std::vector<DeviceId>& hosts, bool singleLinks)
        : m_design(index.design()), m_leaves(std::move(leaves)), m_hosts(hosts),
          m_singleLinks(singleLinks && countOf(hosts) <= 32 && std::ranges::none_of(hosts, [&](DeviceId id) {
                            return ownRackOf(index.design(), id).valid();
                        })) {
        m_box = {
            .group = group.id, .tier = leafTier, .title = group.name, .shortTitle = numberIn(group.name)};
    }

    Box build() {
        formColumns();
        const int count = countOf(m_leaves);
        const double leafPitch = count <= 2 ? 48 : (count <= 8 ? 26 : (count <= 18 ? 20 : 15));
        const double columnPitch = m_singleLinks ? 15 : 11;
        const bool hasGpus = std::ranges::any_of(
            m_hosts, [&](DeviceId id) { return m_design.devices[id].hardware().gpus > 0; });
        std::set<Plane> planes;
        for (const DeviceId id : m_leaves) {
            planes.insert(m_design.devices[id].plane);
        }
        m_planes =
            std::ranges::any_of(m_leaves, [&](DeviceId id) { return !m_design.devices[id].rails.empty(); })
                ? countOf(planes)
                : 1;
        m_width = std::max({count * leafPitch - 4 + (m_planes - 1) * planeGapInBox,
                            countOf(m_columns) * columnPitch - 3, hasGpus || m_hosts.empty() ? 204.0 : 56.0});
        const double lanesEnd = placeLeaves(leafPitch);
        const double hostsEnd = placeHosts(lanesEnd + 8);
        m_box.heading = {padding, hostsEnd + 6, m_width, 2 * headingLine};
        m_box.rect = {0, 0, m_width + 2 * padding, m_box.heading.bottom() + 8};
        m_box.subtitle = subtitle().str();
        return std::move(m_box);
    }

private:
    void formColumns() {
        std::map<RackId, std::size_t> columnOf;
        std::vector<DeviceId> loose;
        for (const DeviceId id : m_hosts) {
            const RackId rack = ownRackOf(m_design, id);
            if (!rack.valid()) {
                loose.push_back(id);
                continue;
            }
            const std::size_t column = columnOf.try_emplace(rack, m_columns.size()).first->second;
            m_columns.resize(columnOf.size());
            m_columns[column].push_back(id);
        }
        const int perColumn = m_singleLinks ? 1
                                            : std::max(divideUp(countOf(loose), 18),
                                                       static_cast<int>(std::sqrt(countOf(loose) / 2.0)));
        for (int at = 0; at < countOf(loose); at += perColumn) {
            m_columns.emplace_back(loose.begin() + at,
                                   loose.begin() + std::min(countOf(loose), at + perColumn));
        }
    }

    /// The n-th leaves of all rails stand together, which puts them over the racks that they serve.
    double placeLeaves(double pitch) {
        std::map<std::pair<Plane, RailSet>, int> copies;
        std::vector<std::tuple<int, Plane, RailSet, DeviceId>> order;
        for (const DeviceId id : m_leaves) {
            const Device& leaf = m_design.devices[id];
            order.emplace_back(copies[{leaf.plane, leaf.rails}]++, leaf.plane, leaf.rails, id);
        }
        std::ranges::sort(order);
        if (m_planes > 1) {
            std::ranges::stable_sort(order, {}, [](const auto& entry) { return std::get<Plane>(entry); });
        }
        const bool byCopy = copies.size() == 1;
        const int lanes =
            m_singleLinks ? 5 : std::max(1, byCopy ? std::min(8, countOf(order)) : countOf(copies));
        const double firstLane = padding + leafHeight + 16;
        const double spread =
            m_leaves.size() > 2 ? (m_width + 4 - (m_planes - 1) * planeGapInBox) / countOf(order) : pitch;
        double x =
            padding +
            (m_width + 4 - (m_planes - 1) * planeGapInBox - spread * countOf(order) + spread - pitch) / 2;
        Plane previous = order.empty() ? Plane() : std::get<Plane>(order.front());
        for (const auto& [copy, plane, rails, id] : order) {
            const int lane =
                byCopy ? copy % lanes
                       : static_cast<int>(std::distance(copies.begin(), copies.find({plane, rails})));
            const QString label =
                !rails.empty()
                    ? rails.toString()
                    : 'L' + (order.size() > 1 ? QString::number(byCopy ? copy : plane.value()) : QString());
            x += m_planes > 1 && std::exchange(previous, plane) != plane ? planeGapInBox : 0;
            m_box.switches.push_back({id,
                                      {x, padding, pitch - (pitch > 16 ? 4 : 2), leafHeight},
                                      label,
                                      m_planes > 1 ? 'p' + QString::number(plane.value()) : QString()});
            if (!m_singleLinks) {
                m_box.laneOf[id] = firstLane + lane * laneGap;
            }
            x += spread;
        }
        return firstLane + lanes * laneGap;
    }

    double placeHosts(double top) {
        const double pitch =
            std::min(m_leaves.size() > 16 ? 64.0 : 27.0, (m_width + 3) / std::max(1, countOf(m_columns)));
        const double width = std::min(pitch - 3, 40.0);
        double x = padding + (m_width - pitch * countOf(m_columns) + pitch - width) / 2;
        double bottom = top + (m_columns.empty() ? rackHeight : 0);
        for (const std::vector<DeviceId>& column : m_columns) {
            const RackId rack = ownRackOf(m_design, column.front());
            const double slot = rack.valid() ? std::min(27.0, (rackHeight - 4) / countOf(column)) : 12;
            const double inset = rack.valid() ? 1.5 : 0;
            const QRectF frame(x, top, width, rack.valid() ? rackHeight : slot * countOf(column));
            if (rack.valid()) {
                m_box.racks.push_back({rack, frame});
            }
            for (int at = 0; at < countOf(column); ++at) {
                const double gap = std::min(3.0, slot / 4);
                const double y = rack.valid() ? frame.bottom() - 1 - (at + 1) * slot : top + at * slot;
                m_box.hosts.push_back({column[at], {x + inset, y, width - 2 * inset, slot - gap}, {}});
            }
            if (!m_box.laneOf.empty()) {
                m_box.risers.emplace_back(frame.center().x(), top, frame.center().x(),
                                          padding + leafHeight + 16);
            }
            bottom = std::max(bottom, frame.bottom());
            x += pitch;
        }
        return bottom;
    }

    [[nodiscard]] Text subtitle() const {
        int nodes = 0;
        int gpus = 0;
        Watts power;
        for (const DeviceId id : m_hosts) {
            const Device& host = m_design.devices[id];
            if (host.isNode()) {
                ++nodes;
                gpus += host.hardware().gpus;
                power += host.hardware().power();
            }
        }
        if (nodes == 0) {
            return Text::tr("No nodes yet: drop racks here");
        }
        if (gpus == 0) {
            return words::hosts(nodes);
        }
        return Text::join({gpus == nodes ? Text() : words::nodes(nodes), words::gpus(gpus),
                           power.known() ? describe(power) : Text()});
    }

    const Design& m_design;
    std::vector<DeviceId> m_leaves;
    const std::vector<DeviceId>& m_hosts;
    bool m_singleLinks;
    std::vector<std::vector<DeviceId>> m_columns;
    double m_width = 0;
    int m_planes = 1; ///< Those that are set apart.
    Box m_box;
};

/// "SU 2 · rail 3", or as much of it as holds for all the leaves under a spine.
Text servedBy(const FabricIndex& index, DeviceId spine) {
    std::set<GroupId> units;
    std::set<RailSet> rails;
    for (const Attachment& link : index.attachments(spine)) {
        if (link.direction == Direction::Down && link.peerTier() == leafTier) {
            units.insert(index.device(link.peer).group);
            rails.insert(index.device(link.peer).rails);
        }
    }
    return Text::join({units.size() == 1 ? index.design().groups[*units.begin()].name : Text(),
                       rails.size() == 1 ? describe(*rails.begin()) : Text()});
}

Text upperSubtitle(const FabricIndex& index, const Group& group, bool roomy) {
    const std::vector<DeviceId>& members = index.members(group.id);
    if (countOf(members) < group.plannedSwitches) {
        return (roomy ? Text::tr("%1 of %2 · drop more here") : Text::tr("%1 of %2"))
            .with(members.size(), group.plannedSwitches);
    }
    if (members.empty()) {
        return {};
    }
    if (Text served = roomy || group.lowerSwitches == 0 ? Text() : servedBy(index, members.front());
        !served.empty()) {
        return served;
    }
    int used = 0;
    int ports = 0;
    bool alike = true;
    for (const DeviceId id : members) {
        used += index.portUse(id).used;
        ports += index.device(id).equipment->fabricPorts();
        alike = alike && index.device(id).hardware().id == index.device(members.front()).hardware().id;
    }
    return Text::join(
        {alike ? Text::tr("%1 × %2").with(members.size(), index.device(members.front()).hardware().name)
               : words::switches(countOf(members)),
         roomy ? Text::tr("%1 of %2").with(used, words::ports(ports)) : Text()});
}

int placesIn(const FabricIndex& index, const Group& group) {
    return std::max({1, countOf(index.members(group.id)), group.plannedSwitches});
}

/// The groups of spines or cores in one tier.
struct UpperTier {
    int groups = 0;
    int places = 0;
};

/// Where lines end on single switches, those stand in one row, spread over about `widthBelow`.
Box upperBox(const FabricIndex& index, const Group& group, UpperTier tier, Detail detail, double widthBelow) {
    const std::vector<DeviceId>& members = index.members(group.id);
    const int places = placesIn(index, group);
    const int groupsInTier = tier.groups;
    const bool roomy = groupsInTier == 1 || (groupsInTier == 2 && detail != Detail::EachLink);
    QSizeF pitch = roomy ? QSizeF(54, 36) : QSizeF(34, 26);
    int columns = places;
    if (detail != Detail::Bundles) {
        const double spread = std::floor((widthBelow - groupsInTier * 3 * padding) / tier.places);
        pitch = {std::clamp(spread, detail == Detail::EachLink ? 54.0 : 28.0, 72.0), 36};
    } else {
        const int square = std::max(4, static_cast<int>(std::ceil(std::sqrt(places * 2.0))));
        const int wide = places > 72 ? 32 : 18;
        columns = divideUp(places, divideUp(places, roomy ? wide : square));
    }
    const double width = std::max(columns * pitch.width() - 4, roomy ? 330.0 : 104.0);
    const double top = padding + (roomy ? headingLine + 4 : 2 * headingLine);
    Box box{
        .group = group.id,
        .tier = group.tier,
        .rect = {0, 0, width + 2 * padding, top + divideUp(places, columns) * pitch.height() + padding - 4},
        .heading = {padding, 8, width, roomy ? headingLine : 2 * headingLine},
        .title = group.name,
        .shortTitle = groupsInTier > 1 ? numberIn(group.name.section(',', 0, 0)) : group.name,
        .subtitle = upperSubtitle(index, group, roomy).str(),
        .plane = group.plane};
    const double left = padding + (width + 4 - columns * pitch.width()) / 2;
    for (int at = 0; at < places; ++at) {
        const int row = at / columns;
        const QRectF rect(QPointF(left + at % columns * pitch.width(), top + row * pitch.height()),
                          pitch - QSizeF(4, 4));
        if (at < countOf(members)) {
            box.switches.push_back({members[at], rect, numberIn(index.device(members[at]).name)});
        } else {
            box.vacancies.push_back(rect);
        }
    }
    return box;
}

/// A spine's management port is drawn with the hosts of the SU whose leaf it is on.
GroupId homeOfHost(const FabricIndex& index, const Device& host, const Network& network) {
    const auto links = index.attachments(host.id);
    const auto link = std::ranges::find(links, network.id, &Attachment::network);
    if (!index.design().groups[host.group].isUnit()) {
        return link != links.end() && link->peerTier() == leafTier ? index.device(link->peer).group
                                                                   : GroupId();
    }
    return link != links.end() || host.equipment->portsFor(network.purpose) > 0 ? host.group : GroupId();
}

} // namespace

std::vector<Box> makeBoxes(const FabricIndex& index, NetworkId network, Detail detail) {
    const Design& design = index.design();
    IdVector<GroupId, std::vector<DeviceId>> leaves(design.groups.idLimit());
    IdVector<GroupId, std::vector<DeviceId>> hosts(design.groups.idLimit());
    for (const Device& device : design.devices) {
        if (device.network == network) {
            leaves[device.group].push_back(device.id);
        } else if (const GroupId home = homeOfHost(index, device, design.networks[network]); home.valid()) {
            hosts[home].push_back(device.id);
        }
    }
    std::vector<const Group*> groups;
    std::map<Tier, UpperTier> tiers;
    for (const Group& group : design.groups) {
        if (group.isUnit() ? !leaves[group.id].empty() || !hosts[group.id].empty()
                           : group.network == network) {
            groups.push_back(&group);
            ++tiers[group.tier].groups;
            tiers[group.tier].places += placesIn(index, group);
        }
    }
    std::ranges::stable_sort(groups, {}, [](const Group* group) {
        return std::tuple(group->tier, group->plane, group->rails, group->number, group->branch);
    });
    std::vector<Box> boxes;
    boxes.reserve(groups.size());
    double widthOfUnits = 0;
    for (const Group* group : groups) {
        if (group->isUnit()) {
            boxes.push_back(
                UnitBox(index, *group, leaves[group->id], hosts[group->id], detail == Detail::EachLink)
                    .build());
            widthOfUnits += boxes.back().rect.width() + padding;
        } else {
            boxes.push_back(upperBox(index, *group, tiers[group->tier], detail, widthOfUnits));
        }
    }
    return boxes;
}

} // namespace espalier
