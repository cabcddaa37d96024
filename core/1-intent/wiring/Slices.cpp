#include "wiring/Slices.h"

#include "base/Numbers.h"
#include "model/InferredIntent.h"
#include "model/Words.h"
#include "wiring/Assembler.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/Refusals.h"

#include <compare>
#include <set>

namespace espalier {
namespace {

struct UnitSortKey {
    bool holdsServices = false;
    int number = 0;
    GroupId id;

    auto operator<=>(const UnitSortKey&) const = default;
};

/// The leaves of each SU, in the order of the SUs and then of the rails. The services block comes last.
using LeavesByUnit = std::map<UnitSortKey, std::vector<DeviceId>>;

LeavesByUnit leavesByUnit(const Design& design, const std::vector<Slot>& leaves) {
    LeavesByUnit byUnit;
    for (const Slot& slot : leaves) {
        const Group& unit = design.groups[design.devices[slot.value_or(DeviceId())].group];
        byUnit[{unit.holdsServices, unit.number, unit.id}].push_back(slot.value_or(DeviceId()));
    }
    for (auto& [unit, unitLeaves] : byUnit) {
        std::ranges::stable_sort(unitLeaves, {},
                                 [&](DeviceId id) { return design.devices[id].rails.lowest(); });
    }
    return byUnit;
}

/// Orders the leaves by rail, then by SU. Planned SUs get empty slots now, so that growth moves nothing.
std::vector<Slot> inRailOrder(const Design& design, const LeavesByUnit& byUnit, int unitsToCome) {
    std::map<Rail, std::vector<Slot>> byRail;
    for (const auto& [unit, unitLeaves] : byUnit) {
        for (const DeviceId id : unitLeaves) {
            byRail[design.devices[id].rails.lowest()].emplace_back(id);
        }
    }
    std::vector<Slot> ordered;
    for (auto& [rail, ofRail] : byRail) {
        ofRail.resize(ofRail.size() + divideUp(ofRail.size(), byUnit.size()) * unitsToCome);
        ordered.insert(ordered.end(), ofRail.begin(), ofRail.end());
    }
    return ordered;
}

/// Orders the leaves by SU. Empty slots pad each SU to `slotsEach`, and the whole to `slotsInAll`.
std::vector<Slot> inUnitOrder(const LeavesByUnit& byUnit, int slotsEach, int slotsInAll) {
    std::vector<Slot> ordered;
    for (const auto& [unit, unitLeaves] : byUnit) {
        ordered.insert(ordered.end(), unitLeaves.begin(), unitLeaves.end());
        ordered.resize(ordered.size() + std::max(0, slotsEach - countOf(unitLeaves)));
    }
    ordered.resize(std::max(countOf(ordered), slotsInAll));
    return ordered;
}

/// The slice's first switch of this tier and model; null if there is none.
const Device* existingSwitch(const Design& design, const IdVector<GroupId, std::vector<DeviceId>>& members,
                             const Slice& slice, Tier tier, const HardwarePtr& model) {
    for (const GroupId group : slice.groups) {
        for (const DeviceId id : members[group]) {
            if (const Device& device = design.devices[id];
                std::min(device.tier, coreTier) == tier && device.hardware().id == model->id) {
                return &device;
            }
        }
    }
    return nullptr;
}

/// New switches are set up like the existing switches of their model, unless the intent has them mix speeds.
/// Incompatible hardware is planned anyway; the design rules report it.
UpperPorts upperPortsOf(const Design& design, const IdVector<GroupId, std::vector<DeviceId>>& members,
                        const Slice& slice, const Device& leaf, Built built) {
    const FabricSpec& spec = design.networks[slice.network].spec;
    const HardwarePtr leafModel = leaf.equipment->setup().hardware;
    const PortInfo& uplink =
        leaf.equipment->ports()[std::min(leaf.firstUpPort(), leaf.equipment->fabricPorts() - 1)];
    std::optional<UpperPorts> planned;
    try {
        planned = upperPortsFor(spec, leafModel, uplink.protocol, uplink.speed);
    } catch (const Error&) {
        if (built == Built::Ignore) {
            throw;
        }
    }
    const bool isSpeedKnown = uplink.speed.known();
    if (planned && isSpeedKnown && (built == Built::Ignore || !planned->spine.isUniform())) {
        return *planned;
    }
    const auto portsOf = [&](Tier tier) {
        const HardwarePtr model = modelOf(spec, tier, leafModel);
        const Device* example = existingSwitch(design, members, slice, tier, model);
        if (example == nullptr) {
            example = existingSwitch(design, members, slice, spineTier, model);
        }
        if (example == nullptr && !(planned && isSpeedKnown) && model->id == leafModel->id) {
            example = &leaf;
        }
        if (example != nullptr && !example->equipment->setup().firstUpPort) {
            return SwitchPorts::fromEquipment(example->equipment, spec.sparePercent);
        }
        if (!planned) {
            return SwitchPorts::fromEquipment(Equipment::standard(model), spec.sparePercent);
        }
        return tier == spineTier ? planned->spine : planned->core;
    };
    return {portsOf(spineTier), portsOf(coreTier)};
}

void keepExistingShape(const Design& design, const IdVector<GroupId, std::vector<DeviceId>>& members,
                       Slice& slice) {
    FabricNeeds& needs = slice.needs;
    int tiers = 1;
    int spineGroups = 0;
    int coreGroups = 0;
    for (const GroupId id : slice.groups) {
        const Group& group = design.groups[id];
        if (group.tier == coreTier) {
            ++coreGroups;
        }
        if (members[id].empty()) {
            continue;
        }
        tiers = std::max(tiers, group.tier.value());
        if (group.tier == spineTier && group.lowerSwitches > 0 && group.rails == slice.rails) {
            slice.builtGroupLeaves = group.lowerSwitches;
            ++spineGroups;
        }
    }
    const bool isClos = needs.spec.shape == FabricShape::Clos;
    needs.leastTiers = std::max(needs.leastTiers, tiers);
    needs.mostTiers = std::max({needs.mostTiers, tiers, isClos ? coreTier.value() : spineTier.value()});
    needs.leastGroups = tiers == coreTier.value() || !isClos ? spineGroups : 0;
    if (tiers == coreTier.value()) {
        needs.coreGroups = coreGroups;
    }
}

void setNeeds(const Design& design, const IdVector<GroupId, std::vector<DeviceId>>& members, Slice& slice,
              Built built) {
    const FabricSpec& spec = design.networks[slice.network].spec;
    const LeavesByUnit byUnit = leavesByUnit(design, slice.leaves);
    const Device& first = design.devices[slice.leaves.front().value_or(DeviceId())];
    int uplinks = 0;
    int leavesPerUnit = 1;
    int units = 0;
    for (const auto& [key, unitLeaves] : byUnit) {
        const Group& unit = design.groups[key.id];
        const LeafSet* planned = unit.plan.leavesIn(slice.network);
        leavesPerUnit = std::max({leavesPerUnit, countOf(unitLeaves),
                                  planned != nullptr ? planned->leaves() / slicesOf(spec, *planned) : 0});
        if (!unit.holdsServices) {
            ++units;
        }
        for (const DeviceId id : unitLeaves) {
            uplinks = std::max(uplinks, design.devices[id].upPorts);
        }
    }
    const int unitsToCome = std::max(0, spec.plannedUnits.value_or(0) - units);
    const int leaves = countOf(slice.leaves) + unitsToCome * divideUp(countOf(slice.leaves), countOf(byUnit));
    slice.leaves =
        spec.groupLeaves ? inUnitOrder(byUnit, 0, leaves) : inRailOrder(design, byUnit, unitsToCome);
    slice.needs = needsOf(spec, upperPortsOf(design, members, slice, first, built),
                          countOf(byUnit) + unitsToCome, leavesPerUnit, countOf(slice.leaves), uplinks);
    slice.needs.leavesHavePeers = first.peerPorts > 0;
    slice.podsAreUnits =
        slice.needs.groupLeaves && (spec.podUnits || spec.shape == FabricShape::DragonflyPlus);
    if (slice.podsAreUnits) {
        slice.leaves = inUnitOrder(byUnit, leavesPerUnit, slice.needs.leaves);
    }
    if (built == Built::Keep) {
        keepExistingShape(design, members, slice);
    }
}

} // namespace

std::vector<Slice> slicesOf(const Design& design, NetworkId network, Built built) {
    std::map<std::pair<Plane, RailSet>, Slice> found;
    std::set<Plane> planes;
    for (const Device& device : design.devices) {
        if (device.network == network && device.tier == leafTier) {
            found[{device.plane, design.networks[network].spec.railOnly ? device.rails : RailSet()}]
                .leaves.emplace_back(device.id);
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
        setNeeds(design, members, slice, built);
        slices.push_back(std::move(slice));
    }
    return slices;
}

FabricPlan planSlice(const Slice& slice) {
    FabricNeeds needs = slice.needs;
    if (slice.builtGroupLeaves) {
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
    const Text why = whyIntentFails(needs);
    throw Error(why.empty() ? whyTiersAreTooFew(needs) : why);
}

} // namespace espalier
