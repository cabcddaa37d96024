#include "edit/Drop.h"

#include "base/Numbers.h"
#include "blueprint/Recipe.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/UnitShape.h"
#include "wiring/Wiring.h"

#include <tuple>

namespace espalier {
namespace {

/// Places one part, without wiring it.
class Dropper {
public:
    Dropper(DropResult& result, const Part& part, NetworkId network, const Catalog& catalog)
        : m_result(result), m_design(result.design), m_part(part), m_network(network),
          m_main(m_design.mainNetwork()), m_catalog(catalog) {}

    /// `toCome` counts this part and those of the same drop that follow it.
    void dropOn(GroupId onto, int toCome) {
        const Group* target = m_design.groups.find(onto);
        const GroupId unit = target != nullptr && target->isUnit() ? onto : GroupId();
        switch (m_part.kind) {
        case PartKind::Unit:
            dropUnit();
            break;
        case PartKind::Rack:
        case PartKind::Host:
            dropNodes(unit);
            break;
        case PartKind::Leaf:
            dropLeaf(unit);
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
    void note(const std::vector<DeviceId>& devices) {
        m_result.devices.insert(m_result.devices.end(), devices.begin(), devices.end());
    }

    [[nodiscard]] std::vector<DeviceId> leavesOf(GroupId unit, NetworkId network) const {
        std::vector<DeviceId> leaves = membersByGroup(m_design)[unit];
        std::erase_if(leaves, [&](DeviceId id) { return m_design.devices[id].network != network; });
        return leaves;
    }

    /// That of the last SU with this node model and, if one is given, this leaf model.
    [[nodiscard]] std::optional<UnitPlan> planInUse(const Hardware& node, const Hardware* leaf) const {
        std::optional<UnitPlan> found;
        for (const Group& group : m_design.groups) {
            const LeafSet* leaves = group.plan.leavesIn(m_main);
            if (leaves != nullptr && group.plan.node && group.plan.node->hardware().id == node.id &&
                (leaf == nullptr || leaves->equipment->hardware().id == leaf->id)) {
                found = group.plan;
            }
        }
        return found;
    }

    /// Hardware that does not go together is planned all the same; the rules say what is wrong with it.
    [[nodiscard]] UnitPlan planFor(const HardwarePtr& node, const std::vector<HardwarePtr>& switches) const {
        if (const auto plan = planInUse(*node, switches.size() == 1 ? switches.front().get() : nullptr)) {
            return *plan;
        }
        const HardwarePtr nic = nicOf(*node, m_catalog);
        const Fitting fitting =
            tryFit({node, nic, switches})
                .value_or(Fitting{Equipment::standard(node, nic), Equipment::standard(switches.front())});
        UnitPlan plan = planUnit(fitting, m_design.networks[m_main]);
        planServiceLeaves(m_design, plan, m_catalog);
        return plan;
    }

    [[nodiscard]] std::vector<HardwarePtr> usualSwitchesFor(const Hardware& node) const {
        const auto blueprint = std::ranges::find(blueprints(), node.id, &Blueprint::node);
        if (blueprint != blueprints().end()) {
            return {m_catalog.get(blueprint->switches.front(), HardwareKind::Switch),
                    m_catalog.get(blueprint->switches.back(), HardwareKind::Switch)};
        }
        return node.gpus > 0
                   ? m_catalog.choices(HardwareKind::Switch)
                   : std::vector(2, m_catalog.get(Catalog::genericSwitchId(16), HardwareKind::Switch));
    }

    /// An SU would be wired into the spines at once, and move good links to make room for ones that cannot
    /// come up.
    void requireOwnProtocol(Protocol protocol) const {
        const auto first = std::ranges::find(m_design.devices, m_main, &Device::network);
        if (first != m_design.devices.end() && !compatible(first->equipment->mode().protocol, protocol)) {
            throw Error(
                Text::tr("%1 runs %2, and this fabric runs %3. Take an SU for %3, or start another design.")
                    .with(m_part.title, describe(protocol), describe(first->equipment->mode().protocol)));
        }
    }

    [[nodiscard]] int perRack(const UnitPlan& plan) const {
        return m_design.site.rackPower.known() ? nodesPerRack(plan.node->hardware(), m_design.site)
                                               : plan.nodesPerRack;
    }

    void dropUnit() {
        const Recipe recipe = recipeFor(blueprintNamed(m_part.blueprint), m_part.settings, m_catalog);
        requireOwnProtocol(recipe.leaves().equipment->mode().protocol);
        if (m_design.units().empty()) {
            m_design.networks.edit(m_main).twoTierLeaves = recipe.network.twoTierLeaves;
            m_design.networks.edit(m_main).groupLeaves = recipe.network.groupLeaves;
        }
        UnitPlan plan =
            planInUse(*m_part.hardware, &recipe.leaves().equipment->hardware())
                .value_or(planUnit({recipe.unit.node, recipe.leaves().equipment}, m_design.networks[m_main]));
        plan.nodesPerRack = perRack(plan);
        planServiceLeaves(m_design, plan, m_catalog);
        Assembler assembler(m_design);
        m_result.group = assembler.addUnit(plan);
        note(assembler.addNodes(m_result.group, plan.node, plan.nodes, plan.nodesPerRack));
        for (const LeafSet& leaves : plan.leafSets) {
            note(assembler.addMissingLeaves(m_result.group, leaves, {}));
        }
    }

    /// Leaves that came before any node were given rails by guess; now they get those of the node.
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
        m_result.group = unit = unit.valid() ? unit : assembler.addUnit({});
        const std::vector<DeviceId> leaves = leavesOf(unit, m_main);
        UnitPlan plan = m_design.groups[unit].plan;
        if (!plan.node || plan.node->hardware().id != m_part.hardware->id) {
            plan = planFor(m_part.hardware,
                           leaves.empty()
                               ? usualSwitchesFor(*m_part.hardware)
                               : std::vector{m_design.devices[leaves.front()].equipment->setup().hardware});
        }
        if (!m_design.groups[unit].plan.node) {
            adoptPlan(unit, plan, assembler);
        }
        note(assembler.addNodes(unit, plan.node, std::max(1, perRack(plan)), perRack(plan)));
    }

    /// The first leaf of an SU decides its model, and with it how the nodes' NICs are set.
    void replanAround(GroupId unit) {
        const UnitPlan old = m_design.groups[unit].plan;
        const UnitPlan plan = planFor(old.node->setup().hardware, {m_part.hardware});
        for (const DeviceId id : std::vector(membersByGroup(m_design)[unit])) {
            if (m_design.devices[id].equipment == old.node) {
                m_design.devices.edit(id).equipment = plan.node;
            }
        }
        m_design.groups.edit(unit).plan = plan;
    }

    void dropLeaf(GroupId unit) {
        Assembler assembler(m_design);
        m_result.group = unit = unit.valid() ? unit : assembler.addUnit({});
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
            const LeafSet own = provisionalLeaves(leaves.equipment, m_design.networks[m_network]);
            leaves.downPorts = std::min(leaves.downPorts, own.downPorts);
            leaves.upPorts = std::min(leaves.upPorts, own.upPorts);
        }
        note({assembler.addLeaf(unit, leaves, nextLeafSlot(m_design, leaves, present))});
    }

    [[nodiscard]] EquipmentPtr fittedTo(const PortInfo& port) const {
        const EquipmentPtr matching = Equipment::matching(m_part.hardware, port.speed, port.protocol);
        return matching ? matching : Equipment::standard(m_part.hardware);
    }

    /// A full group passes a switch on to one that is short. `inOrder` fills one group after the other, which
    /// keeps their switches' numbers together.
    [[nodiscard]] GroupId neediestGroup(Tier tier, GroupId onto, bool inOrder) const {
        const auto members = membersByGroup(m_design);
        const Group* best = nullptr;
        const auto rank = [&](const Group& group) {
            const bool full = countOf(members[group.id]) >= group.plannedSwitches;
            return std::tuple(full, group.id != onto, full && group.lowerSwitches > 0,
                              inOrder && !full ? 0 : countOf(members[group.id]));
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

    void dropUpperSwitch(Tier tier, GroupId onto, int toCome) {
        // The first switch of a tier makes that tier's groups; after that the switch itself keeps them.
        const int leastTiers = m_design.networks[m_network].leastTiers;
        m_design.networks.edit(m_network).leastTiers = std::max(leastTiers, tier.value());
        organize(m_design, m_network, Missing::Leave);
        m_design.networks.edit(m_network).leastTiers = leastTiers;

        GroupId group = neediestGroup(tier, onto, toCome >= missingSwitches(m_design, m_network, tier));
        if (!group.valid()) {
            group = m_design.groups.add(
                {.name = (tier == spineTier ? Text::tr("Spines") : Text::tr("Cores")).str(),
                 .tier = tier,
                 .network = m_network});
        }
        const auto leaf = std::ranges::find_if(m_design.devices, [&](const Device& device) {
            return device.network == m_network && device.tier == leafTier;
        });
        const EquipmentPtr equipment =
            leaf == m_design.devices.end()
                ? Equipment::standard(m_part.hardware)
                : fittedTo(leaf->equipment->ports()[leaf->equipment->fabricPorts() - 1]);
        m_result.group = group;
        note({Assembler(m_design).addUpperSwitch(group, equipment)});
    }

    DropResult& m_result;
    Design& m_design;
    const Part& m_part;
    NetworkId m_network;
    NetworkId m_main;
    const Catalog& m_catalog;
};

} // namespace

DropResult applyDrop(Design design, const Drop& drop, const Catalog& catalog) {
    const Catalog known = design.overlaid(catalog);
    const Part part = partNamed(drop.part, known);
    const NetworkId network = drop.network.valid() ? drop.network : design.mainNetwork();
    if (design.networks[design.mainNetwork()].purpose == Purpose::ScaleUp && part.kind < PartKind::Leaf) {
        throw Error(Text::tr("This design is the inside of one supernode, which has no compute network for "
                             "nodes to join. Start a new design for them."));
    }
    const auto getsSwitches = [&](NetworkId id) {
        return part.kind == PartKind::Unit || (part.kind >= PartKind::Leaf && id == network);
    };
    std::vector<NetworkId> toComplete;
    for (const Network& each : design.networks) {
        if (drop.autoWire && part.kind <= PartKind::Leaf && getsSwitches(each.id) &&
            isComplete(design, each.id)) {
            toComplete.push_back(each.id);
        }
    }
    DropResult result{.design = std::move(design)};
    for (int index = 0; index < drop.count; ++index) {
        // Several racks or leaves dropped on empty canvas start one SU together.
        Dropper(result, part, network, known)
            .dropOn(index > 0 && part.kind <= PartKind::Leaf ? result.group : drop.onto, drop.count - index);
    }
    for (const Network& each : Table(result.design.networks)) {
        if (getsSwitches(each.id)) {
            organize(result.design, each.id,
                     std::ranges::count(toComplete, each.id) > 0 ? Missing::Add : Missing::Leave);
        }
    }
    if (drop.autoWire) {
        wireAllNetworks(result.design);
    }
    placeNewRacks(result.design);
    if (!result.design.groups.contains(result.group)) {
        result.group = result.design.devices[result.devices.back()].group;
    }
    return result;
}

} // namespace espalier
