#include "wiring/Organizer.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "wiring/Assembler.h"
#include "wiring/Slices.h"

#include <set>

namespace espalier {
namespace {

using Switches = std::vector<DeviceId>;

/// Organizes one slice, a tier at a time from the spines up.
class SliceOrganizer {
public:
    SliceOrganizer(Design& design, Assembler* assembler, Slice slice)
        : m_design(design), m_assembler(assembler), m_slice(std::move(slice)),
          m_members(membersByGroup(design)) {}

    void run() {
        FabricPlan plan = planSlice(m_slice);
        if (plan.stages.empty()) {
            detach(m_slice.leaves);
            return;
        }
        m_slice.needs.leastTop = largestTopGroup(Tier(plan.tiers()), plan.stages.back());
        plan = planSlice(m_slice);
        putCabledLeavesFirst();
        std::vector<Switches> lowersByBranch{m_slice.leaves};
        Tier tier = spineTier;
        for (const Stage& stage : plan.stages) {
            lowersByBranch = organizeTier(tier, stage, lowersByBranch);
            tier = tierAbove(tier);
        }
    }

private:
    [[nodiscard]] bool followsPlan() const {
        return m_design.networks[m_slice.network].plannedUnits >= countOf(m_design.units());
    }

    /// When a core tier is added, the spines that stand make up the first groups. Giving those the leaves
    /// that are cabled to them already keeps the most links in place.
    void putCabledLeavesFirst() {
        if (followsPlan()) {
            return;
        }
        std::ranges::stable_partition(m_slice.leaves, [this](DeviceId id) {
            const Device* leaf = m_design.devices.find(id); // Null for one that is only planned.
            return leaf != nullptr && leaf->uplinkGroup.valid() && !m_members[leaf->uplinkGroup].empty();
        });
    }

    void detach(const Switches& switches) {
        for (const DeviceId id : switches) {
            if (id.valid() && m_design.devices[id].uplinkGroup.valid()) {
                m_design.devices.edit(id).uplinkGroup = {};
            }
        }
    }

    [[nodiscard]] std::vector<GroupId> groupsOf(Tier tier) const {
        std::vector<GroupId> groups = m_slice.groups;
        std::erase_if(groups, [&](GroupId id) { return m_design.groups[id].tier != tier; });
        return groups;
    }

    [[nodiscard]] bool standsAsPlanned(Tier tier, const Stage& stage) const {
        std::map<int, int> perBranch;
        return std::ranges::all_of(groupsOf(tier), [&](GroupId id) {
            const Group& group = m_design.groups[id];
            const bool tooMany = ++perBranch[group.branch] > stage.groupsPerBranch;
            return group.lowerSwitches == (stage.upPorts > 0 ? stage.lowerPerGroup : 0) &&
                   group.branch < stage.branches && group.rails == m_slice.rails && !tooMany;
        });
    }

    [[nodiscard]] int largestTopGroup(Tier tier, const Stage& stage) const {
        int largest = 0;
        for (const GroupId id : groupsOf(tier)) {
            largest = std::max(largest, countOf(m_members[id]));
        }
        return standsAsPlanned(tier, stage) ? largest : 0;
    }

    [[nodiscard]] QString nameFor(Tier tier, int number, bool alone) const {
        return words::upperGroup(tier, alone ? 0 : number,
                                 m_slice.oneOfSeveralPlanes ? m_slice.plane : Plane(), m_slice.rails,
                                 m_slice.network == m_design.mainNetwork()
                                     ? QString()
                                     : m_design.networks[m_slice.network].name())
            .str();
    }

    /// The tier's groups, branch by branch. Where its shape changes, its switches are dealt out afresh.
    std::vector<std::vector<GroupId>> shapeGroups(Tier tier, const Stage& stage,
                                                  const std::vector<Switches>& lowersByBranch) {
        std::vector<std::vector<GroupId>> groups(stage.branches);
        std::vector<GroupId> reusable;
        Switches pool;
        const bool stands = standsAsPlanned(tier, stage);
        for (const GroupId id : groupsOf(tier)) {
            if (stands) {
                groups[m_design.groups[id].branch].push_back(id);
            } else {
                reusable.insert(reusable.begin(), id);
                pool.insert(pool.end(), m_members[id].begin(), m_members[id].end());
                m_members[id].clear();
            }
        }
        if (!stands) {
            std::ranges::for_each(lowersByBranch, [this](const Switches& lowers) { detach(lowers); });
        }
        std::vector<GroupId> fresh;
        for (int branch = 0; branch < stage.branches; ++branch) {
            while (countOf(groups[branch]) < stage.groupsPerBranch) {
                const GroupId id = reusable.empty()
                                       ? m_design.groups.add({.tier = tier, .network = m_slice.network})
                                       : reusable.back();
                if (!reusable.empty()) {
                    reusable.pop_back();
                }
                Group& group = m_design.groups.edit(id);
                group.name = nameFor(tier, branch * stage.groupsPerBranch + countOf(groups[branch]) + 1,
                                     stage.branches * stage.groupsPerBranch == 1);
                group.plane = m_slice.plane;
                group.rails = m_slice.rails;
                group.branch = branch;
                group.lowerSwitches = stage.upPorts > 0 ? stage.lowerPerGroup : 0;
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

    /// A switch stays with its group. Others take their place in the planned order, or the first that is
    /// free.
    void assignLowers(const Switches& lowers, const std::vector<GroupId>& groups, const Stage& stage) {
        std::map<GroupId, int> served;
        for (const GroupId id : groups) {
            served[id] = 0;
        }
        std::vector<int> homeless;
        for (int position = 0; position < countOf(lowers); ++position) {
            if (!lowers[position].valid()) {
                continue;
            }
            const auto home = served.find(m_design.devices[lowers[position]].uplinkGroup);
            if (home != served.end() && (stage.upPorts == 0 || home->second < stage.lowerPerGroup)) {
                ++home->second;
            } else {
                homeless.push_back(position);
            }
        }
        const bool planned = followsPlan();
        const auto hasRoom = [&](GroupId id) { return served[id] < stage.lowerPerGroup; };
        auto firstWithRoom = groups.begin();
        for (const int position : homeless) {
            GroupId home = groups[std::min(position / stage.lowerPerGroup, countOf(groups) - 1)];
            if (!planned || !hasRoom(home)) {
                firstWithRoom = std::find_if(firstWithRoom, groups.end() - 1, hasRoom);
                home = *firstWithRoom;
            }
            ++served[home];
            m_design.devices.edit(lowers[position]).uplinkGroup = home;
        }
    }

    void equip(GroupId group, const Stage& stage) {
        if (m_design.groups[group].plannedSwitches != stage.switchesPerGroup) {
            m_design.groups.edit(group).plannedSwitches = stage.switchesPerGroup;
        }
        while (m_assembler != nullptr && countOf(m_members[group]) < stage.switchesPerGroup) {
            m_members[group].push_back(m_assembler->addUpperSwitch(group, m_slice.upperModel));
        }
        const Network& network = m_design.networks[m_slice.network];
        for (const DeviceId id : m_members[group]) {
            const Device& device = m_design.devices[id];
            const int ports = device.equipment->fabricPorts();
            const int up = std::min(stage.upPorts, ports / 2);
            const int down =
                stage.upPorts > 0 ? up : (network.topPorts > 0 ? std::min(ports, network.topPorts) : ports);
            if (device.downPorts != down || device.upPorts != up) {
                m_design.devices.edit(id).downPorts = down;
                m_design.devices.edit(id).upPorts = up;
            }
        }
        if (stage.upPorts == 0) {
            detach(m_members[group]);
        }
    }

    /// The group's switches by the branch that each feeds, from `firstBranch` on. One keeps the branch it
    /// has.
    [[nodiscard]] Switches byBranch(GroupId group, int firstBranch, int count) const {
        Switches ordered(count);
        Switches unplaced;
        for (const DeviceId id : m_members[group]) {
            const Group* above = m_design.groups.find(m_design.devices[id].uplinkGroup);
            const int slot = above == nullptr ? -1 : above->branch - firstBranch;
            if (slot >= 0 && slot < count && !ordered[slot].valid()) {
                ordered[slot] = id;
            } else {
                unplaced.push_back(id);
            }
        }
        auto next = unplaced.begin();
        for (DeviceId& id : ordered) {
            if (!id.valid() && next != unplaced.end()) {
                id = *next++;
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

    std::vector<Switches> organizeTier(Tier tier, const Stage& stage,
                                       const std::vector<Switches>& lowersByBranch) {
        const auto groups = shapeGroups(tier, stage, lowersByBranch);
        std::vector<Switches> next(static_cast<std::size_t>(stage.branches) * stage.switchesPerGroup);
        for (int branch = 0; branch < stage.branches; ++branch) {
            assignLowers(lowersByBranch[branch], groups[branch], stage);
            for (const GroupId group : groups[branch]) {
                equip(group, stage);
                const int firstBranch = branch * stage.switchesPerGroup;
                const Switches ordered = byBranch(group, firstBranch, stage.switchesPerGroup);
                detachFromLostBranches(group, countOf(next));
                for (int slot = 0; slot < stage.switchesPerGroup; ++slot) {
                    next[firstBranch + slot].push_back(ordered[slot]);
                }
            }
        }
        return next;
    }

    Design& m_design;
    Assembler* m_assembler; ///< Null where missing switches are left missing.
    Slice m_slice;
    IdVector<GroupId, Switches> m_members;
};

} // namespace

void organize(Design& design, NetworkId network, Missing missing) {
    // What is still planned is marked again below.
    for (const Group& group : Table(design.groups)) {
        if (group.network == network) {
            design.groups.edit(group.id).plannedSwitches = 0;
        }
    }
    std::optional<Assembler> assembler;
    if (missing == Missing::Add) {
        assembler.emplace(design);
    }
    for (Slice& slice : slicesOf(design, network)) {
        SliceOrganizer(design, assembler ? &*assembler : nullptr, std::move(slice)).run();
    }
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
