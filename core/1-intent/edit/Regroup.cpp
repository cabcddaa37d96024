#include "edit/Regroup.h"

#include "base/Numbers.h"
#include "blueprint/Recipe.h"
#include "model/Words.h"
#include "wiring/Assembler.h"
#include "wiring/Refit.h"
#include "wiring/plan/LeafPlan.h"

#include <set>

namespace espalier {
namespace {

/// The SUs with the same node model as the first SU.
struct MainUnits {
    UnitPlan plan;
    std::vector<GroupId> units;
    std::vector<std::vector<DeviceId>> nodes; ///< By SU.
    int nodesInAll = 0;
};

MainUnits mainUnitsOf(const Design& design) {
    MainUnits found;
    const auto members = membersByGroup(design);
    for (const GroupId id : design.units()) {
        const UnitPlan& plan = design.groups[id].plan;
        if (!plan.node || plan.leavesIn(design.mainNetwork()) == nullptr) {
            continue;
        }
        if (found.units.empty()) {
            found.plan = plan;
        }
        if (plan.node->hardware().id == found.plan.node->hardware().id) {
            found.units.push_back(id);
            std::ranges::copy_if(members[id], std::back_inserter(found.nodes.emplace_back()),
                                 [&](DeviceId member) {
                                     return design.devices[member].hardware().id == plan.node->hardware().id;
                                 });
            found.nodesInAll += countOf(found.nodes.back());
        }
    }
    return found;
}

MainUnits requireMainUnits(const Design& design) {
    MainUnits found = mainUnitsOf(design);
    if (found.units.empty()) {
        throw Error(Text::tr("The design has no SU with nodes for new ones to be modeled on."));
    }
    return found;
}

std::optional<int> statedNumber(const Settings& changes, const QString& key) {
    return changes.text(key).isEmpty() ? std::nullopt : std::optional(changes.integer(key));
}

void requireFits(const UnitPlan& plan, int units, qint64 nodes) {
    const qint64 room = qint64{units} * plan.nodes;
    if (nodes > room) {
        throw Error(
            Text::tr("su=%1 holds at most %2%3, not %4. The nearest that works is nodes=%5, or su=%6.")
                .with(QString::number(units), words::nodes(room), Text(), nodes, QString::number(room),
                      QString::number(divideUp<qint64>(nodes, plan.nodes))));
    }
    if (nodes * countOf(plan.node->ports()) > limits::links) {
        throw Error(
            Text::tr("%1 would be past the limit of %2 links.").with(words::nodes(nodes), limits::links));
    }
}

/// Removes the devices, and the fittings and top-of-rack leaves of racks that this leaves without nodes.
void retireWithFittings(Design& design, std::vector<DeviceId> devices) {
    const std::set<DeviceId> removed(devices.begin(), devices.end());
    std::set<RackId> withNodes;
    for (const Device& device : design.devices) {
        if (device.isNode() && !removed.contains(device.id)) {
            withNodes.insert(device.rack);
        }
    }
    for (const Device& device : design.devices) {
        const bool isInNodeRack = device.rack.valid() && !design.racks[device.rack].forSwitches;
        const bool servesItsRack = device.hardware().isRackFitting() || device.tier == leafTier;
        if (isInNodeRack && servesItsRack && !withNodes.contains(device.rack) &&
            design.groups[device.group].plan.node) {
            devices.push_back(device.id);
        }
    }
    ParkedLinks parked;
    parked.retire(design, devices);
    parked.putBack(design);
}

/// The SUs past the first `kept` lose their plans, and so their leaves. Their fabric managers move to the
/// last SU that stays.
void dissolveUnitsPast(Design& design, const std::vector<GroupId>& units, int kept) {
    const auto members = membersByGroup(design);
    Assembler assembler(design);
    for (int index = kept; index < countOf(units); ++index) {
        design.groups.edit(units[index]).plan = {};
        for (const DeviceId id : members[units[index]]) {
            if (design.devices[id].isManager()) {
                assembler.moveToUnit(id, units[kept - 1]);
            }
        }
    }
}

/// The number of nodes for each SU. The present numbers stay if the totals of SUs and nodes are unchanged and
/// every SU fits; otherwise the numbers are those of a new design.
std::vector<int> sizesFor(const MainUnits& existing, const Recipe& recipe) {
    std::vector<int> sizes;
    for (const std::vector<DeviceId>& nodes : existing.nodes) {
        sizes.push_back(countOf(nodes));
    }
    const bool mayStay = countOf(sizes) == recipe.units && existing.nodesInAll == recipe.nodes &&
                         std::ranges::max(sizes) <= recipe.unit.nodes;
    return mayStay ? sizes : nodesOfUnits(recipe);
}

Recipe replannedRecipe(Design& design, const MainUnits& existing, const Settings& changes,
                       const Catalog& catalog) {
    Network& network = design.networks.edit(design.mainNetwork());
    const Equipment::Setup& was = existing.plan.node->setup();
    const HardwarePtr node =
        changes.text("node").isEmpty() ? was.hardware : catalog.get(changes.text("node"), HardwareKind::Node);
    const bool isSameNode = node->id == was.hardware->id;
    HardwarePtr nic = isSameNode && !changes.has("nic") ? was.nic : nicOf(*node, catalog);
    if (!changes.text("nic").isEmpty()) {
        nic = catalog.get(changes.text("nic"), HardwareKind::Nic);
    }
    const HardwarePtr leaf = existing.plan.leavesIn(network.id)->equipment->setup().hardware;
    FabricSpec fitted = network.spec;
    if (was.hardware->banks.front().modes.empty() && !was.nic && !fitted.hostSpeed && !changes.has("gbps")) {
        fitted.hostSpeed = was.mode.speed;
    }
    std::vector<HardwarePtr> switches{leaf};
    if (changes.has("leaf") || changes.has("switch")) {
        switches = catalog.choices(HardwareKind::Switch);
    }
    const Fitting fitting = fittingFor(fitted, node, nic, switches);
    if (changes.has("rack_kw")) {
        design.site.rackPower = Watts(changes.number("rack_kw") * 1000);
    }
    int perRack = existing.plan.nodesPerRack;
    if (!isSameNode || changes.has("rack_kw") || changes.has("nodes_per_rack")) {
        perRack = statedNumber(changes, "nodes_per_rack").value_or(nodesPerRack(*fitting.node, design.site));
    }
    if (node->isRackScale() && perRack != node->nodesPerRack) {
        throw Error(Text::tr("A rack of %1 is one machine, so only nodes_per_rack=%2 works.")
                        .with(node->title(), node->nodesPerRack));
    }
    UnitDemand demand{statedNumber(changes, "nodes"), statedNumber(changes, "su"), perRack};
    if (!demand.nodes && !demand.units) {
        demand.nodes = std::max(1, existing.nodesInAll);
    }
    Recipe recipe{.unit = planUnit(fitting, network, demand),
                  .spreadNodes = !network.spec.unitNodes && network.spec.attach == Attach::ByRail};
    adoptTarget(network, recipe.leaves());
    recipe.units = demand.units.value_or(divideUp(demand.nodes.value_or(1), recipe.unit.nodes));
    const qint64 nodes = demand.nodes ? *demand.nodes : qint64{recipe.units} * recipe.unit.nodes;
    requireFits(recipe.unit, recipe.units, nodes);
    recipe.nodes = static_cast<int>(nodes);
    return recipe;
}

void rejoinOtherUnits(Design& design, const std::vector<GroupId>& mainUnits, const LeafSet& leaves) {
    const auto members = membersByGroup(design);
    for (const GroupId id : design.units()) {
        const UnitPlan was = design.groups[id].plan;
        if (!was.node || std::ranges::count(mainUnits, id) > 0) {
            continue;
        }
        std::vector<DeviceId> nodes = members[id];
        std::erase_if(nodes, [&](DeviceId member) { return design.devices[member].equipment != was.node; });
        const Equipment::Setup& node = was.node->setup();
        std::optional<UnitPlan> plan =
            planJoiningUnit(node.hardware, node.nic, leaves, design.networks[leaves.network], was.nodes);
        if (!plan) {
            throw Error(Text::tr("%1 has %2, which cannot be wired to such leaves.")
                            .with(design.groups[id].name, node.hardware->title()));
        }
        plan->nodesPerRack = was.nodesPerRack;
        refitHosts(design, nodes, plan->node);
        design.groups.edit(id).plan = *plan;
    }
}

} // namespace

Settings nodeSettingsOf(const Design& design) {
    const MainUnits found = mainUnitsOf(design);
    if (found.units.empty()) {
        return {};
    }
    const Equipment::Setup& node = found.plan.node->setup();
    Settings settings{{"node", node.hardware->id}, {"nodes", QString::number(found.nodesInAll)}};
    if (node.nic && node.nic->id != node.hardware->banks.front().nic) {
        settings.set("nic", node.nic->id);
    }
    if (design.site.rackPower.known()) {
        settings.set("rack_kw", QString::number(design.site.rackPower.value() / 1000));
    } else if (found.plan.nodesPerRack != node.hardware->nodesPerRack) {
        settings.set("nodes_per_rack", QString::number(found.plan.nodesPerRack));
    }
    return settings;
}

void resizeUnits(Design& design, const Settings& changes) {
    MainUnits existing = requireMainUnits(design);
    const UnitPlan plan = existing.plan;
    const std::optional<int> statedUnits = statedNumber(changes, "su");
    qint64 wanted = statedUnits ? qint64{*statedUnits} * plan.nodes : existing.nodesInAll;
    if (const std::optional<int> stated = statedNumber(changes, "nodes")) {
        wanted = *stated;
    }
    requireFits(plan, statedUnits.value_or(limits::devices), wanted);
    int missing = static_cast<int>(wanted) - existing.nodesInAll;
    std::vector<DeviceId> surplus;
    int kept = countOf(existing.units);
    for (; missing < 0; ++missing) {
        while (existing.nodes[kept - 1].empty()) {
            --kept;
        }
        surplus.push_back(existing.nodes[kept - 1].back());
        existing.nodes[kept - 1].pop_back();
    }
    if (!surplus.empty()) {
        retireWithFittings(design, surplus);
        dissolveUnitsPast(design, existing.units, existing.nodes[kept - 1].empty() ? kept - 1 : kept);
        return;
    }
    const auto members = membersByGroup(design);
    Assembler assembler(design);
    for (int index = 0; missing > 0; ++index) {
        int room = plan.nodes;
        GroupId unit;
        if (index < countOf(existing.units)) {
            unit = existing.units[index];
            const bool hasManagers = std::ranges::any_of(
                members[unit], [&](DeviceId id) { return design.devices[id].isManager(); });
            room = design.groups[unit].plan.nodes - countOf(existing.nodes[index]) -
                   (hasManagers ? nodesDisplacedByManagers(plan) : 0);
        } else {
            unit = assembler.addUnit(plan);
        }
        const int added = std::clamp(room, 0, missing);
        assembler.addNodes(unit, plan.node, added, plan.nodesPerRack);
        missing -= added;
    }
}

void replanUnits(Design& design, const Settings& changes, const Catalog& catalog) {
    MainUnits existing = requireMainUnits(design);
    const Recipe recipe = replannedRecipe(design, existing, changes, catalog);
    const std::vector<int> sizes = sizesFor(existing, recipe);
    std::vector<DeviceId> nodes;
    for (const std::vector<DeviceId>& ofUnit : existing.nodes) {
        nodes.insert(nodes.end(), ofUnit.begin(), ofUnit.end());
    }
    // Nodes of another model are new devices, with new links.
    const bool isSameNode = recipe.unit.node->hardware().id == existing.plan.node->hardware().id;
    const int kept = isSameNode ? std::min(countOf(nodes), recipe.nodes) : 0;
    retireWithFittings(design, {nodes.begin() + kept, nodes.end()});
    nodes.resize(kept);
    refitHosts(design, nodes, recipe.unit.node);

    std::vector<GroupId> units = existing.units;
    Assembler assembler(design);
    while (units.size() < sizes.size()) {
        units.push_back(assembler.addUnit(recipe.unit));
    }
    const bool keepsRacks = recipe.unit.nodesPerRack == existing.plan.nodesPerRack;
    std::vector<std::vector<DeviceId>> dealt;
    std::vector<DeviceId> moving;
    auto next = nodes.begin();
    for (int index = 0; index < countOf(sizes); ++index) {
        design.groups.edit(units[index]).plan = recipe.unit;
        const auto end = next + std::min<std::ptrdiff_t>(sizes[index], nodes.end() - next);
        const std::vector<DeviceId>& ofUnit = dealt.emplace_back(next, end);
        if (!keepsRacks || index >= countOf(existing.nodes) || ofUnit != existing.nodes[index]) {
            moving.insert(moving.end(), next, end);
        }
        next = end;
    }
    assembler.releaseNames(moving);
    const std::set<DeviceId> isMoving(moving.begin(), moving.end());
    for (int index = 0; index < countOf(sizes); ++index) {
        if (!dealt[index].empty() && isMoving.contains(dealt[index].front())) {
            assembler.regroup(dealt[index], units[index]);
        }
        assembler.addNodes(units[index], recipe.unit.node, sizes[index] - countOf(dealt[index]),
                           recipe.unit.nodesPerRack);
    }
    retireWithFittings(design, {});
    dissolveUnitsPast(design, units, countOf(sizes));
    rejoinOtherUnits(design, units, recipe.leaves());
}

} // namespace espalier
