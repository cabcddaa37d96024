#include "edit/NameTokens.h"

#include "physical/Floor.h"

namespace espalier {

std::optional<NameKind> nameKindOf(const Device& device) {
    if (device.isNode()) {
        return NameKind::Node;
    }
    if (!device.isSwitch()) {
        return std::nullopt;
    }
    if (device.tier == leafTier) {
        return NameKind::Leaf;
    }
    return device.tier == spineTier ? NameKind::Spine : NameKind::Core;
}

void requireTokensFit(NameKind kind, const NamePattern& pattern) {
    using enum NameToken;
    static const std::map<NameKind, std::vector<NameToken>> unfit{
        {NameKind::Node, {RailNumber, PlaneNumber, Network}},
        {NameKind::Spine, {Unit}},
        {NameKind::Core, {Unit, Pod}},
        {NameKind::Rack, {RailNumber, PlaneNumber, Network, Rack, RackU}}};
    for (const NameToken token : unfit.contains(kind) ? unfit.at(kind) : std::vector<NameToken>()) {
        if (pattern.has(token)) {
            throw Error(Text::tr("A %1 has no one {%2}, so \"%3\" cannot name it.")
                            .with(nameKindNames(kind), nameTokenNames(token), pattern.text()));
        }
    }
}

NameTokens::NameTokens(const Design& design)
    : m_design(design), m_corner(design.namesCorner.value_or(cornerOf(design).value_or(FloorSpot()))) {
    std::map<std::pair<NetworkId, Plane>, int> podsSoFar;
    for (const Group& group : design.groups) {
        if (group.tier == spineTier) {
            m_pods[group.id] = ++podsSoFar[{group.network, group.plane}];
        }
    }
    std::map<std::tuple<GroupId, NetworkId, Plane>, int> leavesSoFar;
    for (const Device& device : design.devices) {
        if (device.tier != leafTier) {
            continue;
        }
        if (device.rails.empty()) {
            m_placeInBlock[device.id] = leavesSoFar[{device.group, device.network, device.plane}]++;
        }
        if (device.network == design.mainNetwork()) {
            m_pods.try_emplace(device.group, std::max(1, podOf(device.uplinkGroup)));
        }
    }
}

QString NameTokens::of(const Device& device, NameToken token) const {
    const Group& group = m_design.groups[device.group];
    switch (token) {
    case NameToken::Unit:
        return QString::number(group.number);
    case NameToken::Pod:
        return QString::number(
            podOf(device.tier == leafTier && device.uplinkGroup.valid() ? device.uplinkGroup : device.group));
    case NameToken::RailNumber:
        if (m_placeInBlock.contains(device.id)) {
            return QString::number(m_placeInBlock.at(device.id));
        }
        return device.tier > leafTier ? group.rails.toString() : device.rails.toString();
    case NameToken::PlaneNumber:
        return QString::number(device.plane.value());
    case NameToken::Rack:
        return m_design.rackName(device);
    case NameToken::RackU:
        return QString::number(device.rackU);
    case NameToken::Network:
        return device.isSwitch() ? m_design.networks[device.network].name() : QString();
    default:
        return device.rack.valid() ? of(m_design.racks[device.rack], token) : QString("0");
    }
}

QString NameTokens::rowNameAmongHalls(const Site& site, const Hall& hall, int row) {
    if (row >= 1 && row <= hall.rowNames.size()) {
        return hall.rowName(row);
    }
    for (const Hall* before = site.halls.data(); before != &hall; ++before) {
        row += before->rows;
    }
    return QString::number(row);
}

QString NameTokens::of(const Rack& rack, NameToken token) const {
    const Hall* hall = rack.spot ? m_design.site.hallAt(rack.spot->row) : nullptr;
    if (hall != nullptr && hall->isBounded() && (token == NameToken::Row || token == NameToken::Position)) {
        const HallPlace place = hall->placeOf(*rack.spot);
        return token == NameToken::Row ? rowNameAmongHalls(m_design.site, *hall, place.row)
                                       : QString::number(place.position);
    }
    switch (token) {
    case NameToken::Unit:
        return QString::number(rack.group.valid() ? m_design.groups[rack.group].number : 0);
    case NameToken::Pod:
        return QString::number(rack.group.valid() ? podOf(rack.group) : 0);
    case NameToken::Row:
        return QString::number(rack.spot ? rack.spot->row - m_corner.row + 1 : 0);
    case NameToken::Position:
        return QString::number(rack.spot ? rack.spot->slot - m_corner.slot + 1 : 0);
    default:
        return {};
    }
}

QString NameTokens::of(const Link& link, NameToken token) const {
    if (token == NameToken::Network) {
        return m_design.networks[link.network].name();
    }
    if (token == NameToken::PlaneNumber) {
        return of(m_design.devices[link.b.device], token);
    }
    const Device& lower = m_design.devices[link.a.device];
    if (token == NameToken::Rack && !lower.rack.valid()) {
        return of(m_design.devices[link.b.device], token);
    }
    if (token == NameToken::RailNumber && lower.tierIn(link.network) != leafTier) {
        return QString::number(std::max(0, m_design.railOf(link).value()));
    }
    return of(lower, token);
}

} // namespace espalier
