#include "edit/Drop.h"

#include "base/Numbers.h"
#include "edit/UnitChoice.h"
#include "model/InferredIntent.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Reconcile.h"
#include "wiring/Refit.h"
#include "wiring/Services.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/ServicePlan.h"

#include <compare>

namespace espalier {
namespace {

/// Orders the groups that could take a dropped spine or core. The lowest rank wins.
struct DropTargetRank {
    bool isFull = false;
    bool isNotUnderCursor = false;
    bool isFullPod = false;
    int switches = 0;

    auto operator<=>(const DropTargetRank&) const = default;
};

/// Places one part, without wiring it.
class Dropper {
public:
    Dropper(DropResult& result, const Part& part, NetworkId network, const Catalog& catalog)
        : m_result(result), m_design(result.design), m_part(part), m_network(network),
          m_main(m_design.mainNetwork()), m_catalog(catalog) {}

    /// `toCome` counts this part and those of the same drop that follow it.
    void dropOn(GroupId onto, int toCome) {
        const Group* target = m_design.groups.find(onto);
        const GroupId unit =
            target != nullptr && target->isUnit() && !target->holdsServices ? onto : GroupId();
        switch (m_part.kind) {
        case PartKind::Unit:
            dropUnit();
            break;
        case PartKind::Rack:
        case PartKind::Host:
            dropNodes(unit);
            break;
        case PartKind::Appliance:
            dropAppliances(unit, toCome);
            break;
        case PartKind::Leaf:
            dropLeaf(target != nullptr && target->plan.leavesIn(m_network) != nullptr ? onto : unit);
            break;
        case PartKind::Spine:
            dropUpperSwitch(spineTier, onto, toCome);
            break;
        case PartKind::Core:
            dropUpperSwitch(coreTier, onto, toCome);
            break;
        }
    }

private:
    void recordAdded(const std::vector<DeviceId>& devices) {
        m_result.devices.insert(m_result.devices.end(), devices.begin(), devices.end());
    }

    [[nodiscard]] std::vector<DeviceId> leavesOf(GroupId unit, NetworkId network) const {
        std::vector<DeviceId> leaves = membersByGroup(m_design)[unit];
        std::erase_if(leaves, [&](DeviceId id) { return m_design.devices[id].network != network; });
        return leaves;
    }

    [[nodiscard]] int perRack(const UnitPlan& plan) const {
        return m_design.site.rackPower.known() ? nodesPerRack(*plan.node, m_design.site) : plan.nodesPerRack;
    }

    void dropUnit() {
        UnitPlan plan = planForUnit(m_design, m_part, m_catalog);
        plan.nodesPerRack = perRack(plan);
        Assembler assembler(m_design);
        m_result.group = assembler.addUnit(plan);
        const std::vector<DeviceId> nodes =
            assembler.addNodes(m_result.group, plan.node, plan.nodes, plan.nodesPerRack);
        recordAdded(nodes);
        for (const LeafSet& leaves : plan.leafSets) {
            recordAdded(assembler.addMissingLeaves(m_result.group, leaves, nodes));
        }
    }

    /// Appliances bring the leaves that they need, since nobody could tell how many to drop.
    void dropAppliances(GroupId unit, int count) {
        const Table<Group> before = m_design.groups;
        const bool isManager = m_part.hardware->kind == HardwareKind::Manager;
        recordAdded(isManager ? addManagers(m_design, m_part.hardware, count, unit)
                              : addAppliances(m_design, m_part.hardware, count, m_catalog));
        refitLeaves(m_design, before);
        m_result.group = m_design.devices[m_result.devices.back()].group;
    }

    /// Gives the SU its first plan. Leaves that came before any node had guessed rails, and now get the
    /// node's rails.
    void adoptPlan(GroupId unit, const UnitPlan& plan, Assembler& assembler) {
        m_design.groups.edit(unit).plan = plan;
        std::vector<DeviceId> settled;
        const LeafSet& leaves = *plan.leavesIn(m_main);
        for (const DeviceId leaf : leavesOf(unit, m_main)) {
            if (m_design.devices[leaf].hardware().id == leaves.equipment->hardware().id) {
                assembler.reassignLeaf(leaf, leaves, nextLeafSlot(m_design, leaves, settled));
            }
            settled.push_back(leaf);
        }
    }

    void dropNodes(GroupId unit) {
        Assembler assembler(m_design);
        if (!unit.valid()) {
            unit = assembler.addUnit({});
        }
        m_result.group = unit;
        const std::vector<DeviceId> leaves = leavesOf(unit, m_main);
        UnitPlan plan = m_design.groups[unit].plan;
        if (!plan.node || plan.node->hardware().id != m_part.hardware->id) {
            const HardwarePtr leaf =
                leaves.empty() ? nullptr : m_design.devices[leaves.front()].equipment->setup().hardware;
            plan = planForNodes(m_design, m_part.hardware, leaf, m_catalog);
        }
        if (!m_design.groups[unit].plan.node) {
            adoptPlan(unit, plan, assembler);
        }
        recordAdded(assembler.addNodes(unit, plan.node, std::max(1, perRack(plan)), perRack(plan)));
        // A top-of-rack leaf comes with its rack.
        if (const LeafSet* planned = plan.leavesIn(m_main);
            planned != nullptr && planned->attach == Attach::ByRack) {
            recordAdded(assembler.addMissingLeaves(unit, *planned, membersByGroup(m_design)[unit]));
        }
    }

    /// The first leaf of an SU decides the SU's leaf model, and so the mode of the nodes' NICs.
    void replanAround(GroupId unit) {
        const UnitPlan old = m_design.groups[unit].plan;
        const UnitPlan plan = planForNodes(m_design, old.node->setup().hardware, m_part.hardware, m_catalog);
        for (const DeviceId id : std::vector(membersByGroup(m_design)[unit])) {
            if (m_design.devices[id].equipment == old.node) {
                m_design.devices.edit(id).equipment = plan.node;
            }
        }
        m_design.groups.edit(unit).plan = plan;
    }

    void dropLeaf(GroupId unit) {
        Assembler assembler(m_design);
        if (!unit.valid()) {
            unit = assembler.addUnit({});
        }
        m_result.group = unit;
        const std::vector<DeviceId> present = leavesOf(unit, m_network);
        const LeafSet* planned = m_design.groups[unit].plan.leavesIn(m_network);
        if (planned == nullptr) {
            m_design.groups.edit(unit).plan.leafSets.push_back(
                provisionalLeaves(Equipment::standard(m_part.hardware), m_design.networks[m_network]));
        } else if (present.empty() && m_network == m_main && m_design.groups[unit].plan.node &&
                   planned->equipment->hardware().id != m_part.hardware->id) {
            replanAround(unit);
        }
        LeafSet leaves = *m_design.groups[unit].plan.leavesIn(m_network);
        if (leaves.equipment->hardware().id != m_part.hardware->id) {
            leaves.equipment = fittedTo(leaves.equipment->ports().front());
            const LeafSet provisional = provisionalLeaves(leaves.equipment, m_design.networks[m_network]);
            leaves.downPorts = std::min(leaves.downPorts, provisional.downPorts);
            leaves.upPorts = std::min(leaves.upPorts, provisional.upPorts);
        }
        recordAdded({assembler.addLeaf(unit, leaves, nextLeafSlot(m_design, leaves, present),
                                       membersByGroup(m_design)[unit])});
    }

    [[nodiscard]] EquipmentPtr fittedTo(const PortInfo& port) const {
        const EquipmentPtr matching = Equipment::matching(m_part.hardware, port.speed, port.protocol);
        return matching ? matching : Equipment::standard(m_part.hardware);
    }

    /// The group for a dropped switch: `onto`, unless that group is full and another is short. `inOrder`
    /// fills one group after the other, which keeps each group's switch numbers together.
    [[nodiscard]] GroupId neediestGroup(Tier tier, GroupId onto, bool inOrder) const {
        const auto members = membersByGroup(m_design);
        const Group* best = nullptr;
        const auto rank = [&](const Group& group) {
            const bool full = countOf(members[group.id]) >= group.plannedSwitches;
            return DropTargetRank{.isFull = full,
                                  .isNotUnderCursor = group.id != onto,
                                  .isFullPod = full && group.lowerSwitches > 0,
                                  .switches = inOrder && !full ? 0 : countOf(members[group.id])};
        };
        for (const Group& group : m_design.groups) {
            if (group.network == m_network && std::min(group.tier, coreTier) == tier &&
                (best == nullptr || rank(group) < rank(*best))) {
                best = &group;
            }
        }
        if (best != nullptr && best->lowerSwitches > 0 &&
            countOf(members[best->id]) >= best->plannedSwitches) {
            throw Error(
                Text::tr(
                    "%1 has all its %2: each feeds a core group of its own, and there is none for another.")
                    .with(best->name, words::switches(best->plannedSwitches, tier)));
        }
        return best != nullptr ? best->id : GroupId();
    }

    /// The first switch of a tier gives the tier its model and its groups. The number of tiers is raised only
    /// for this call: afterwards the switch itself keeps the tier in the plan.
    void shapeTier(Tier tier) {
        FabricSpec spec = m_design.networks[m_network].spec;
        if (tier == coreTier && spec.shape == FabricShape::DragonflyPlus) {
            throw Error(Text::tr(
                "A Dragonfly+ has no cores: its spines join the pods. Change its shape to clos first."));
        }
        const Device* leaf = firstSwitch(leafTier);
        if (leaf != nullptr && firstSwitch(tier) == nullptr &&
            modelOf(spec, tier, leaf->equipment->setup().hardware)->id != m_part.hardware->id) {
            (tier == spineTier ? spec.spine : spec.core).model = m_part.hardware;
        }
        m_design.networks.edit(m_network).spec = spec;
        m_design.networks.edit(m_network).spec.tiers = std::max(spec.tiers.value_or(0), tier.value());
        organize(m_design, m_network, Extent::Groups);
        m_design.networks.edit(m_network).spec.tiers = spec.tiers;
    }

    [[nodiscard]] const Device* firstSwitch(Tier tier) const {
        const auto found = std::ranges::find_if(m_design.devices, [&](const Device& device) {
            return device.network == m_network && device.tier == tier;
        });
        return found == m_design.devices.end() ? nullptr : &*found;
    }

    void dropUpperSwitch(Tier tier, GroupId onto, int toCome) {
        shapeTier(tier);
        GroupId group = neediestGroup(tier, onto, toCome >= missingSwitches(m_design, m_network, tier));
        if (!group.valid()) {
            group = m_design.groups.add(
                {.name = (tier == spineTier ? Text::tr("Spines") : Text::tr("Cores")).str(),
                 .tier = tier,
                 .network = m_network});
        }
        const Device* leaf = firstSwitch(leafTier);
        EquipmentPtr equipment = Equipment::standard(m_part.hardware);
        if (const Device* peer = firstSwitch(tier);
            peer != nullptr && peer->hardware().id == m_part.hardware->id) {
            equipment = peer->equipment;
        } else if (leaf != nullptr) {
            equipment = fittedTo(
                leaf->equipment->ports()[std::min(leaf->firstUpPort(), leaf->equipment->fabricPorts() - 1)]);
        }
        // Dropping a switch past the stated count raises or clears that count.
        const bool isPastPlan = missingSwitches(m_design, m_network, tier) == 0;
        FabricSpec& spec = m_design.networks.edit(m_network).spec;
        if (std::optional<int>& stated = (tier == spineTier ? spec.spine : spec.core).count;
            stated && isPastPlan) {
            const bool everyLeafReachesIt = tier == spineTier && leaf != nullptr && *stated < leaf->upPorts;
            stated = everyLeafReachesIt ? std::optional(countOf(membersByGroup(m_design)[group]) + 1)
                                        : std::nullopt;
        }
        m_result.group = group;
        recordAdded({Assembler(m_design).addUpperSwitch(group, equipment)});
    }

    DropResult& m_result;
    Design& m_design;
    const Part& m_part;
    NetworkId m_network;
    NetworkId m_main;
    const Catalog& m_catalog;
};

/// Nodes that have no port in the shown network would land unseen. A plain host takes that network's kind of
/// port.
Part inShownNetwork(Part part, const Network& shown) {
    if (!hasNodes(part.kind) || !shown.isService()) {
        return part;
    }
    const auto hasPort = [&](const CageBank& bank) { return shown.serves(bank.purpose); };
    if (part.kind == PartKind::Host && part.hardware->gpus == 0 &&
        part.hardware->banks.front().modes.empty()) {
        part.kind = PartKind::Appliance;
        part.hardware = plainHostFor(*part.hardware, shown.purpose);
    } else if (std::ranges::none_of(part.hardware->banks, hasPort)) {
        throw Error(
            Text::tr("%1 has no port for the %2 network. Show the compute network, and drop it there.")
                .with(part.hardware->title(), shown.name()));
    }
    return part;
}

} // namespace

DropResult applyDrop(const Design& design, const Drop& drop, const Catalog& catalog) {
    const Catalog known = design.withOwnModels(catalog);
    const NetworkId network = drop.network.valid() ? drop.network : design.mainNetwork();
    Part part = partNamed(drop.part, known);
    if (network != design.mainNetwork()) {
        part = inShownNetwork(part, design.networks[network]);
    }
    if (design.networks[design.mainNetwork()].purpose == Purpose::ScaleUp && !isSwitchPart(part.kind)) {
        throw Error(Text::tr("This design is the inside of one supernode, which has no compute network for "
                             "nodes to join. Start a new design for them."));
    }
    DropResult result{.design = design};
    result.design.adoptParts(catalog);
    const int drops = part.kind == PartKind::Appliance ? 1 : drop.count;
    for (int index = 0; index < drops; ++index) {
        // Several racks or leaves dropped on empty canvas start one SU together.
        Dropper(result, part, network, known)
            .dropOn(index > 0 && !isUpperSwitchPart(part.kind) ? result.group : drop.onto,
                    drop.count - index);
    }
    std::map<NetworkId, Extent> extents;
    for (const auto& [was, is] : result.design.devices.changesSince(design.devices)) {
        if (was != nullptr || !is->isSwitch() || extents.contains(is->network)) {
            continue;
        }
        if (is->tier > leafTier) {
            extents[is->network] = Extent::Groups;
        } else if (part.kind == PartKind::Appliance &&
                   std::ranges::count(design.devices, is->network, &Device::network) == 0) {
            extents[is->network] = Extent::AllSwitches;
        } else {
            extents[is->network] = extentThatKeeps(design, is->network);
        }
    }
    reconcileEdit(result.design, extents, drop.autoWire);
    if (!result.design.groups.contains(result.group)) {
        result.group = result.design.devices[result.devices.back()].group;
    }
    return result;
}

} // namespace espalier
