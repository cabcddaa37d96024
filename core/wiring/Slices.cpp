#include "wiring/Slices.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "wiring/Assembler.h"

#include <set>

namespace espalier {
namespace {

/// Rail by rail and SU by SU. SUs that are planned get their places now, so that growth moves nothing.
std::vector<DeviceId> inRailOrder(const Design& design, const std::vector<DeviceId>& leaves,
                                  int plannedUnits) {
    std::map<Rail, std::vector<DeviceId>> byRail;
    std::set<GroupId> units;
    for (const DeviceId id : leaves) {
        byRail[design.devices[id].rails.lowest()].push_back(id);
        units.insert(design.devices[id].group);
    }
    std::vector<DeviceId> ordered;
    for (auto& [rail, ofRail] : byRail) {
        std::ranges::stable_sort(ofRail, {},
                                 [&](DeviceId id) { return design.groups[design.devices[id].group].number; });
        ofRail.resize(ofRail.size() +
                      divideUp(ofRail.size(), units.size()) * std::max(0, plannedUnits - countOf(units)));
        ordered.insert(ordered.end(), ofRail.begin(), ofRail.end());
    }
    return ordered;
}

/// Where each rail of an SU has a spine group of its own, this numbers the groups as they stand over the SUs.
std::vector<DeviceId> inUnitOrder(const Design& design, std::vector<DeviceId> leaves, int plannedUnits) {
    std::set<GroupId> units;
    for (const DeviceId id : leaves) {
        units.insert(design.devices[id].group);
    }
    std::ranges::stable_sort(leaves, {}, [&](DeviceId id) {
        return std::pair(design.groups[design.devices[id].group].number, design.devices[id].rails.lowest());
    });
    leaves.resize(leaves.size() +
                  divideUp(leaves.size(), units.size()) * std::max(0, plannedUnits - countOf(units)));
    return leaves;
}

void noteWhatStands(const Design& design, const IdVector<GroupId, std::vector<DeviceId>>& members,
                    Slice& slice) {
    const Network& network = design.networks[slice.network];
    int uplinks = 0;
    for (const DeviceId id : slice.leaves) {
        uplinks = std::max(uplinks, design.devices[id].upPorts);
    }
    int tiers = 1;
    int spineGroups = 0;
    for (const GroupId id : slice.groups) {
        const Group& group = design.groups[id];
        if (members[id].empty()) {
            continue;
        }
        tiers = std::max(tiers, group.tier.value());
        if (!slice.upperModel) {
            slice.upperModel = design.devices[members[id].front()].equipment;
        }
        if (group.tier == spineTier && group.lowerSwitches > 0 && group.rails == slice.rails) {
            slice.builtGroupLeaves = group.lowerSwitches;
            ++spineGroups;
        }
    }
    if (!slice.upperModel) {
        slice.upperModel = network.spine ? network.spine : design.devices[slice.leaves.front()].equipment;
    }
    slice.leaves = network.groupLeaves > 0 ? inUnitOrder(design, slice.leaves, network.plannedUnits)
                                           : inRailOrder(design, slice.leaves, network.plannedUnits);
    slice.needs = needsOf(network, *slice.upperModel, countOf(slice.leaves), uplinks);
    slice.needs.leastTiers = std::max(slice.needs.leastTiers, tiers);
    slice.needs.mostTiers = std::max(slice.needs.mostTiers, tiers);
    slice.needs.leastGroups = tiers == coreTier.value() ? spineGroups : 0;
}

} // namespace

FabricNeeds needsOf(const Network& network, const Equipment& upperModel, int leaves, int uplinks) {
    constexpr int usualMostTiers = 3;
    return {.leaves = leaves,
            .uplinks = uplinks,
            .ports = usablePorts(upperModel.fabricPorts(), network.sparePercent),
            .topPorts = network.topPorts,
            .leastTiers = std::max(1, network.leastTiers),
            .mostTiers = std::max(usualMostTiers, network.leastTiers),
            .twoTierLeaves = network.twoTierLeaves,
            .groupLeaves = network.groupLeaves};
}

std::vector<Slice> slicesOf(const Design& design, NetworkId network) {
    std::map<std::pair<Plane, RailSet>, Slice> found;
    std::set<Plane> planes;
    for (const Device& device : design.devices) {
        if (device.network == network && device.tier == leafTier) {
            found[{device.plane, design.networks[network].railOnly ? device.rails : RailSet()}]
                .leaves.push_back(device.id);
            planes.insert(device.plane);
        }
    }
    for (const Group& group : design.groups) {
        if (group.network != network) {
            continue;
        }
        auto owner = found.find({group.plane, group.rails});
        if (owner == found.end()) {
            owner = found.lower_bound({group.plane, RailSet()});
        }
        if (owner != found.end() && owner->first.first == group.plane) {
            owner->second.groups.push_back(group.id);
        }
    }
    const auto members = membersByGroup(design);
    std::vector<Slice> slices;
    for (auto& [key, slice] : found) {
        slice.network = network;
        std::tie(slice.plane, slice.rails) = key;
        slice.oneOfSeveralPlanes = planes.size() > 1;
        noteWhatStands(design, members, slice);
        slices.push_back(std::move(slice));
    }
    return slices;
}

FabricPlan planSlice(const Slice& slice) {
    FabricNeeds needs = slice.needs;
    if (slice.builtGroupLeaves > 0) {
        needs.groupLeaves = slice.builtGroupLeaves;
        if (const auto plan = planFabric(needs)) {
            return *plan;
        }
        needs.groupLeaves = slice.needs.groupLeaves;
    }
    needs.leastGroups = 0;
    if (const auto plan = planFabric(needs)) {
        return *plan;
    }
    if (needs.uplinks == 0) {
        throw Error(Text::tr("The %1 have no ports set aside for uplinks, so they cannot be joined.")
                        .with(words::switches(needs.leaves, leafTier)));
    }
    throw Error(Text::tr("%1 of %2 can join at most %3 in a plane, and this takes %4.")
                    .with(words::tiers(needs.mostTiers), slice.upperModel->hardware().name,
                          words::switches(mostLeaves(needs), leafTier), needs.leaves));
}

} // namespace espalier
