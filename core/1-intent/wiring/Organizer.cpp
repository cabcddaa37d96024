#include "wiring/Organizer.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "wiring/Assembler.h"
#include "wiring/Refit.h"
#include "wiring/Slices.h"

#include <set>

namespace espalier {
namespace {

using Switches = std::vector<DeviceId>;
using Slots = std::vector<Slot>;

/// Organizes one slice, a tier at a time from the spines up.
///
/// Example: the plan for 128 leaves has 4 pods of 32 spines, and 32 branches of 2 cores. The spine tier gets
/// 4 groups, with 32 leaves assigned to each. Spine i of every pod is then handed up to branch i, so the core
/// tier gets 32 groups, with 4 spines assigned to each.
class SliceOrganizer {
public:
    SliceOrganizer(Design& design, Assembler* assembler, Slice slice, bool isExact)
        : m_design(design), m_assembler(assembler), m_isExact(isExact), m_slice(std::move(slice)),
          m_members(membersByGroup(design)) {}

    void run() {
        FabricPlan plan = planSlice(m_slice);
        if (plan.stages.empty()) {
            detach(m_slice.leaves);
            return;
        }
        if (!m_isExact) {
            m_slice.needs.leastTop = largestTopGroup(Tier(plan.tiers()), plan.stages.back());
            plan = planSlice(m_slice);
        }
        putCabledLeavesFirst();
        std::vector<Slots> lowersByBranch{m_slice.leaves};
        for (int at = 0; at < countOf(plan.stages); ++at) {
            const Stage& stage = plan.stages[at];
            const int branchesAbove =
                at + 1 < countOf(plan.stages) ? plan.stages[at + 1].branches : stage.branches;
            lowersByBranch = organizeTier(Tier(spineTier.value() + at), stage, lowersByBranch, branchesAbove);
        }
    }

private:
    [[nodiscard]] bool followsPlan() const {
        return m_slice.podsAreUnits || m_isExact ||
               m_slice.needs.spec.plannedUnits >= countOf(m_design.units());
    }

    /// When a core tier is added, the existing spines make up the first groups. Giving those groups the
    /// leaves that are already cabled to them keeps the most links in place.
    void putCabledLeavesFirst() {
        if (followsPlan()) {
            return;
        }
        std::ranges::stable_partition(m_slice.leaves, [this](const Slot& leaf) {
            const GroupId above = leaf ? m_design.devices[*leaf].uplinkGroup : GroupId();
            return above.valid() && !m_members[above].empty();
        });
    }

    void detach(const Slots& switches) {
        for (const Slot& slot : switches) {
            if (slot && m_design.devices[*slot].uplinkGroup.valid()) {
                m_design.devices.edit(*slot).uplinkGroup = {};
            }
        }
    }

    [[nodiscard]] std::vector<GroupId> groupsOf(Tier tier) const {
        std::vector<GroupId> groups = m_slice.groups;
        std::erase_if(groups, [&](GroupId id) { return m_design.groups[id].tier != tier; });
        return groups;
    }

    [[nodiscard]] bool hasPlannedShape(Tier tier, const Stage& stage) const {
        std::map<int, int> perBranch;
        return std::ranges::all_of(groupsOf(tier), [&](GroupId id) {
            const Group& group = m_design.groups[id];
            const bool tooMany = ++perBranch[group.branch] > stage.groupsPerBranch;
            return group.lowerSwitches == (stage.formsPods() ? stage.lowerPerGroup : 0) &&
                   group.branch < stage.branches && group.rails == m_slice.rails && !tooMany;
        });
    }

    [[nodiscard]] int largestTopGroup(Tier tier, const Stage& stage) const {
        int largest = 0;
        for (const GroupId id : groupsOf(tier)) {
            largest = std::max(largest, countOf(m_members[id]));
        }
        return hasPlannedShape(tier, stage) ? largest : 0;
    }

    [[nodiscard]] QString nameFor(Tier tier, int number, bool alone) const {
        return words::upperGroup(tier, alone ? 0 : number,
                                 m_slice.oneOfSeveralPlanes ? m_slice.plane : Plane(), m_slice.rails,
                                 m_slice.network == m_design.mainNetwork()
                                     ? QString()
                                     : m_design.networks[m_slice.network].name())
            .str();
    }

    /// Returns the tier's groups by branch. If the tier changes shape, its switches are redistributed.
    std::vector<std::vector<GroupId>> shapeGroups(Tier tier, const Stage& stage,
                                                  const std::vector<Slots>& lowersByBranch) {
        std::vector<std::vector<GroupId>> groups(stage.branches);
        std::vector<GroupId> reusable;
        Switches pool;
        const bool keepsShape = hasPlannedShape(tier, stage);
        for (const GroupId id : groupsOf(tier)) {
            if (keepsShape) {
                groups[m_design.groups[id].branch].push_back(id);
            } else {
                reusable.insert(reusable.begin(), id);
                pool.insert(pool.end(), m_members[id].begin(), m_members[id].end());
                m_members[id].clear();
            }
        }
        if (!keepsShape) {
            std::ranges::for_each(lowersByBranch, [this](const Slots& lowers) { detach(lowers); });
        }
        std::vector<GroupId> fresh;
        for (int branch = 0; branch < stage.branches; ++branch) {
            while (countOf(groups[branch]) < stage.groupsPerBranch) {
                GroupId id;
                if (reusable.empty()) {
                    id = m_design.groups.add({.tier = tier, .network = m_slice.network});
                } else {
                    id = reusable.back();
                    reusable.pop_back();
                }
                Group& group = m_design.groups.edit(id);
                group.name = nameFor(tier, branch * stage.groupsPerBranch + countOf(groups[branch]) + 1,
                                     stage.branches * stage.groupsPerBranch == 1);
                group.plane = m_slice.plane;
                group.rails = m_slice.rails;
                group.branch = branch;
                group.lowerSwitches = stage.formsPods() ? stage.lowerPerGroup : 0;
                m_members.reach(id);
                groups[branch].push_back(id);
                fresh.push_back(id);
            }
        }
        for (int index = 0; index < countOf(pool); ++index) {
            const int home = index / stage.switchesPerGroup;
            const GroupId id = fresh[home < countOf(fresh) ? home : index % countOf(fresh)];
            m_design.devices.edit(pool[index]).group = id;
            m_members[id].push_back(pool[index]);
        }
        for (const GroupId id : reusable) {
            m_design.groups.edit(id).plannedSwitches = 0;
        }
        return groups;
    }

    /// Sets the uplink group of each lower switch. A switch keeps its group where it can. The others get the
    /// group of their planned position, or the first group with room.
    void assignLowers(const Slots& lowers, const std::vector<GroupId>& groups, const Stage& stage) {
        std::map<GroupId, int> served;
        for (const GroupId id : groups) {
            served[id] = 0;
        }
        std::vector<std::pair<int, DeviceId>> unassigned;
        for (int position = 0; position < countOf(lowers); ++position) {
            const Slot& lower = lowers[position];
            if (!lower) {
                continue;
            }
            const auto home = served.find(m_design.devices[*lower].uplinkGroup);
            const bool mayStay = !(m_isExact && m_slice.podsAreUnits && stage.formsPods());
            if (home != served.end() && mayStay &&
                (!stage.formsPods() || home->second < stage.lowerPerGroup)) {
                ++home->second;
            } else {
                unassigned.emplace_back(position, *lower);
            }
        }
        const bool planned = followsPlan();
        const auto hasRoom = [&](GroupId id) { return served[id] < stage.lowerPerGroup; };
        auto firstWithRoom = groups.begin();
        for (const auto& [position, lower] : unassigned) {
            GroupId home = groups[std::min(position / stage.lowerPerGroup, countOf(groups) - 1)];
            if (!planned || !hasRoom(home)) {
                firstWithRoom = std::find_if(firstWithRoom, groups.end() - 1, hasRoom);
                home = *firstWithRoom;
            }
            ++served[home];
            m_design.devices.edit(lower).uplinkGroup = home;
        }
    }

    void equip(GroupId group, const Stage& stage, const EquipmentPtr& planned) {
        if (m_design.groups[group].plannedSwitches != stage.switchesPerGroup) {
            m_design.groups.edit(group).plannedSwitches = stage.switchesPerGroup;
        }
        while (m_assembler != nullptr && countOf(m_members[group]) < stage.switchesPerGroup) {
            m_members[group].push_back(m_assembler->addUpperSwitch(group, planned));
        }
        if (m_isExact) {
            std::ranges::sort(m_members[group]);
            m_members[group].resize(stage.switchesPerGroup); // organize() removes the surplus.
        }
        for (const DeviceId id : m_members[group]) {
            if (Device device = setUp(m_design.devices[id], stage, planned); device != m_design.devices[id]) {
                m_design.devices.edit(id) = std::move(device);
            }
        }
        if (stage.upPorts == 0) {
            detach({m_members[group].begin(), m_members[group].end()});
        }
    }

    /// The switch with the stage's budgets, cut down if it is a smaller model.
    [[nodiscard]] Device setUp(Device device, const Stage& stage, const EquipmentPtr& planned) const {
        const bool mixesSpeeds = planned->setup().firstUpPort || device.equipment->setup().firstUpPort;
        const bool getsOtherUplinks = device.upPorts + device.peerPorts != stage.upPorts + stage.peerPorts;
        if (m_isExact ||
            (mixesSpeeds && getsOtherUplinks && device.hardware().id == planned->hardware().id)) {
            device.equipment = planned;
        }
        const int ports = device.equipment->fabricPorts();
        device.upPorts = stage.upPorts;
        device.peerPorts = stage.peerPorts;
        device.downPorts = stage.downPorts;
        if (!stage.formsPods()) {
            device.downPorts = std::min(SwitchPorts::fromEquipment(device.equipment, 0).mostDown(0),
                                        m_slice.needs.spec.topPorts.value_or(ports));
        } else if (stage.downPorts + stage.upPorts + stage.peerPorts > ports) {
            device.upPorts = std::min(stage.upPorts, ports / 2);
            device.peerPorts = std::min(stage.peerPorts, ports / 2);
            device.downPorts = std::min(stage.downPorts, ports - device.upPorts - device.peerPorts);
        }
        return device;
    }

    /// The group's switches in `count` slots, of which slot i feeds branch `firstBranch` + i % `branches`. A
    /// switch keeps the branch that it has.
    [[nodiscard]] Slots byBranch(GroupId group, int firstBranch, int branches, int count) const {
        Slots ordered(count);
        Switches unplaced;
        for (const DeviceId id : m_members[group]) {
            const Group* above = m_design.groups.find(m_design.devices[id].uplinkGroup);
            int slot = above == nullptr ? count : above->branch - firstBranch;
            if (slot < 0 || slot >= branches) {
                slot = count;
            }
            while (slot < count && ordered[slot]) {
                slot += branches;
            }
            if (slot < count) {
                ordered[slot] = id;
            } else {
                unplaced.push_back(id);
            }
        }
        auto next = unplaced.begin();
        for (Slot& slot : ordered) {
            if (!slot && next != unplaced.end()) {
                slot = *next++;
            }
        }
        return ordered;
    }

    /// A switch past the group's planned count may still feed a branch that the plan no longer has. That
    /// would keep the branch alive, and have the tier above dealt out afresh on every run.
    void detachFromLostBranches(GroupId group, int endBranch) {
        for (const DeviceId id : m_members[group]) {
            const Group* above = m_design.groups.find(m_design.devices[id].uplinkGroup);
            if (above != nullptr && above->branch >= endBranch) {
                detach({id});
            }
        }
    }

    /// Returns the tier's switches by the branch that each feeds.
    std::vector<Slots> organizeTier(Tier tier, const Stage& stage, const std::vector<Slots>& lowersByBranch,
                                    int branchesAbove) {
        const SwitchPorts& ports = tier == spineTier ? m_slice.needs.ports.spine : m_slice.needs.ports.core;
        const EquipmentPtr planned = ports.equipment({stage.downPorts, stage.upPorts + stage.peerPorts});
        const auto groups = shapeGroups(tier, stage, lowersByBranch);
        const int fanOut = branchesAbove / stage.branches;
        std::vector<Slots> next(branchesAbove);
        for (int branch = 0; branch < stage.branches; ++branch) {
            assignLowers(lowersByBranch[branch], groups[branch], stage);
            for (const GroupId group : groups[branch]) {
                equip(group, stage, planned);
                const Slots ordered = byBranch(group, branch * fanOut, fanOut, stage.switchesPerGroup);
                detachFromLostBranches(group, branchesAbove);
                for (int slot = 0; slot < stage.switchesPerGroup; ++slot) {
                    next[branch * fanOut + slot % fanOut].push_back(ordered[slot]);
                }
            }
        }
        return next;
    }

    Design& m_design;
    Assembler* m_assembler; ///< Null if missing switches are not to be added.
    bool m_isExact;
    Slice m_slice;
    IdVector<GroupId, Switches> m_members;
};

/// The spines and cores past their groups' planned numbers.
Switches surplusOf(const Design& design, NetworkId network) {
    const auto members = membersByGroup(design);
    Switches surplus;
    for (const Group& group : design.groups) {
        if (group.network == network && countOf(members[group.id]) > group.plannedSwitches) {
            surplus.insert(surplus.end(), members[group.id].begin() + group.plannedSwitches,
                           members[group.id].end());
        }
    }
    return surplus;
}

} // namespace

void organize(Design& design, NetworkId network, Extent extent) {
    const Table<Device> before = design.devices;
    const bool isExact = extent == Extent::Exact;
    // SliceOrganizer sets the number again for each group that is still planned.
    for (const Group& group : Table(design.groups)) {
        if (group.network == network) {
            design.groups.edit(group.id).plannedSwitches = 0;
        }
    }
    std::optional<Assembler> assembler;
    if (addsUpperSwitches(extent)) {
        assembler.emplace(design);
    }
    for (Slice& slice : slicesOf(design, network, isExact ? Built::Ignore : Built::Keep)) {
        SliceOrganizer(design, assembler ? &*assembler : nullptr, std::move(slice), isExact).run();
    }
    ParkedLinks parked;
    if (isExact) {
        parked.retire(design, surplusOf(design, network));
    }
    reseatLinks(design, before, isExact ? Reseat::ForBudgetsToo : Reseat::ForEquipment);
    parked.putBack(design);
    dropEmptyGroups(design);
}

void dropEmptyGroups(Design& design) {
    IdVector<GroupId, char> inUse(design.groups.idLimit());
    std::set<NetworkId> withLeaves;
    for (const Device& device : design.devices) {
        inUse[device.group] = 1;
        if (device.uplinkGroup.valid()) {
            inUse[device.uplinkGroup] = 1;
        }
        if (device.tier == leafTier) {
            withLeaves.insert(device.network);
        }
    }
    for (const Group& group : Table(design.groups)) {
        if (inUse[group.id] == 0 && (group.plannedSwitches == 0 || !withLeaves.contains(group.network))) {
            design.groups.remove(group.id);
        }
    }
    tidyRacks(design);
}

int missingSwitches(const Design& design, NetworkId network, Tier tier) {
    const auto members = membersByGroup(design);
    int missing = 0;
    for (const Group& group : design.groups) {
        if (group.network == network && std::min(group.tier, coreTier) == tier) {
            missing += std::max(0, group.plannedSwitches - countOf(members[group.id]));
        }
    }
    return missing;
}

bool isComplete(const Design& design, NetworkId network) {
    return std::ranges::any_of(
               design.devices,
               [&](const Device& device) { return device.network == network && device.tier == spineTier; }) &&
           missingSwitches(design, network, spineTier) + missingSwitches(design, network, coreTier) == 0;
}

} // namespace espalier
