#include "guard/Integrity.h"

namespace espalier {
namespace {

void require(bool holds, const QString& subject) {
    if (!holds) {
        throw Error(
            Text::tr(
                "This edit would leave %1 in a state that a design file cannot hold, so it was not made.")
                .with(subject));
    }
}

bool within(double value, double least, double most) {
    return value >= least && value <= most;
}

bool isOfKind(const EquipmentPtr& equipment, HardwareKind kind) {
    return equipment && equipment->hardware().kind == kind;
}

bool isName(const QString& name) {
    return checkedName(name) == name;
}

bool isSound(const Design& /*design*/, const Network& network) {
    // Purpose lists the purposes that a network can have before Fabric.
    const bool isNetworkPurpose = network.purpose < Purpose::Fabric;
    return isNetworkPurpose && within(network.nextSerial, 1, limits::serial) &&
           within(network.oversubscription, limits::leastRatio, limits::mostRatio) &&
           within(network.spec.sparePercent, 0, limits::sparePercent) &&
           within(network.spec.plannedUnits.value_or(1), 1, limits::devices);
}

bool isSound(const Design& design, const LeafSet& leaves) {
    return design.networks.contains(leaves.network) && isOfKind(leaves.equipment, HardwareKind::Switch) &&
           within(leaves.rails, 0, limits::rails) && within(leaves.railsPerLeaf, 1, limits::rails) &&
           within(leaves.planes, 1, limits::planes) && within(leaves.leavesPerRail, 1, limits::cages) &&
           within(leaves.downPorts, 1, limits::ports) && within(leaves.upPorts, 0, limits::ports);
}

bool isSound(const Design& design, const Group& group) {
    const auto isSoundPin = [&](const std::pair<const NetworkId, QPointF>& pin) {
        return design.networks.contains(pin.first) && std::abs(pin.second.x()) <= limits::pinDistance &&
               std::abs(pin.second.y()) <= limits::pinDistance;
    };
    return isName(group.name) && within(group.tier.value(), 1, limits::tiers) &&
           (group.isUnit() ? !group.network.valid() : design.networks.contains(group.network)) &&
           within(group.plane.value(), 0, limits::planes - 1) &&
           within(group.lowerSwitches, 0, limits::ports) &&
           (!group.plan.node || isOfKind(group.plan.node, HardwareKind::Node)) &&
           within(group.plan.nodes, 0, limits::devices) &&
           within(group.plan.nodesPerRack, 0, limits::ports) &&
           std::ranges::all_of(group.pinnedAt, isSoundPin) &&
           std::ranges::all_of(group.plan.leafSets,
                               [&](const LeafSet& leaves) { return isSound(design, leaves); });
}

bool referencesHold(const Design& design, const Rack& rack) {
    return design.groups.contains(rack.group) || (rack.isKeptEmpty && !rack.group.valid());
}

bool isSound(const Design& design, const Rack& rack) {
    const FloorSpot spot = rack.spot.value_or(FloorSpot());
    return referencesHold(design, rack) && isName(rack.name) && within(rack.heightU, 1, limits::rackU) &&
           within(rack.powerLimit.value(), 0, limits::rackLoad) &&
           within(rack.weightLimit.value(), 0, limits::rackLoad) &&
           std::max(std::abs(spot.row), std::abs(spot.slot)) <= limits::floorSpots;
}

bool referencesHold(const Design& design, const Device& device) {
    const auto isGroupOf = [&](GroupId id, Tier tier) {
        const Group* group = design.groups.find(id);
        return group != nullptr && group->tier == tier &&
               (group->isUnit() || group->network == device.network);
    };
    return isGroupOf(device.group, std::max(device.tier, leafTier)) &&
           (!device.uplinkGroup.valid() ||
            isGroupOf(device.uplinkGroup, std::max(tierAbove(device.tier), spineTier))) &&
           (!device.rack.valid() || design.racks.contains(device.rack));
}

bool isSound(const Design& design, const Device& device) {
    const bool roleMatchesHardware =
        isOfKind(device.equipment, HardwareKind::Switch)
            ? design.networks.contains(device.network) && within(device.tier.value(), 1, limits::tiers)
            : device.equipment && !device.network.valid() && device.tier == hostTier;
    return roleMatchesHardware && referencesHold(design, device) && isName(device.name) &&
           within(device.rackU, 0, limits::rackU) && within(device.plane.value(), 0, limits::planes - 1) &&
           within(device.downPorts, 0, limits::ports) && within(device.upPorts, 0, limits::ports);
}

bool isSound(const Design& design, const Link& link) {
    const Device* a = design.devices.find(link.a.device);
    const Device* b = design.devices.find(link.b.device);
    const Network* network = design.networks.find(link.network);
    return a != nullptr && b != nullptr && network != nullptr && link.serial >= 1 &&
           link.serial < network->nextSerial && a->tierIn(link.network) <= b->tierIn(link.network);
}

bool isSound(const Design& /*design*/, const CableChoice& choice) {
    return within(choice.length.value(), 0, limits::metres) &&
           (choice.label.isEmpty() || isName(choice.label));
}

template <class Row>
QString subjectOf(const Design& design, const Row& row) {
    if constexpr (std::is_same_v<Row, Network>) {
        return row.name();
    } else if constexpr (std::is_same_v<Row, Link> || std::is_same_v<Row, CableChoice>) {
        return design.labelOf(design.links[row.id]);
    } else {
        return row.name;
    }
}

template <class Row>
auto requireChangedRowsSound(const Design& after, const Table<Row>& now, const Table<Row>& earlier) {
    auto changes = now.changesSince(earlier);
    for (const auto& change : changes) {
        if (change.after != nullptr && !isSound(after, *change.after)) {
            require(false, subjectOf(after, *change.after));
        }
    }
    return changes;
}

/// Whether a row was removed, or changed its tier or network. Either can invalidate an unchanged row that
/// refers to it.
template <class Changes>
bool affectsOthers(const Changes& changes) {
    return std::ranges::any_of(changes, [](const auto& change) {
        return change.before != nullptr &&
               (change.after == nullptr || change.after->tier != change.before->tier ||
                change.after->network != change.before->network);
    });
}

} // namespace

void requireIntegrity(const Design& before, const Design& after) {
    require(isName(after.title) && !after.networks.empty(), after.title);
    for (const auto& [part, price] : after.prices) {
        require(within(price, 0, limits::price), part);
    }
    requireChangedRowsSound(after, after.networks, before.networks);
    const auto groups = requireChangedRowsSound(after, after.groups, before.groups);
    const auto racks = requireChangedRowsSound(after, after.racks, before.racks);
    const auto devices = requireChangedRowsSound(after, after.devices, before.devices);
    requireChangedRowsSound(after, after.links, before.links);
    requireChangedRowsSound(after, after.cableChoices, before.cableChoices);

    const bool lostRack =
        std::ranges::any_of(racks, [](const auto& change) { return change.after == nullptr; });
    if (lostRack || affectsOthers(groups)) {
        for (const Rack& rack : after.racks) {
            require(referencesHold(after, rack), rack.name);
        }
        for (const Device& device : after.devices) {
            require(referencesHold(after, device), device.name);
        }
    }
    if (affectsOthers(devices)) {
        for (const Link& link : after.links) {
            if (!isSound(after, link)) {
                require(false, after.labelOf(link));
            }
        }
    }
}

} // namespace espalier
