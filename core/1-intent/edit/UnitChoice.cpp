#include "edit/UnitChoice.h"

#include "blueprint/Recipe.h"
#include "physical/RackAllocator.h"
#include "wiring/Services.h"
#include "wiring/plan/LeafPlan.h"

namespace espalier {
namespace {

/// The plan of the largest SU with this node model and, if `leaf` is given, this leaf model.
std::optional<UnitPlan> planInUse(const Design& design, const Hardware& node, const HardwarePtr& leaf) {
    std::optional<UnitPlan> found;
    for (const Group& group : design.groups) {
        const LeafSet* leaves = group.plan.leavesIn(design.mainNetwork());
        if (leaves == nullptr || !group.plan.node || group.plan.node->hardware().id != node.id) {
            continue;
        }
        if ((!leaf || leaves->equipment->hardware().id == leaf->id) &&
            (!found || group.plan.nodes >= found->nodes)) {
            found = group.plan;
        }
    }
    return found;
}

std::vector<HardwarePtr> defaultSwitchesFor(const Hardware& node, const Catalog& catalog) {
    constexpr int portsForPlainHosts = 16;
    const auto blueprint = std::ranges::find(blueprints(), node.id, &Blueprint::node);
    if (blueprint != blueprints().end()) {
        return {catalog.get(blueprint->switches.front(), HardwareKind::Switch),
                catalog.get(blueprint->switches.back(), HardwareKind::Switch)};
    }
    if (node.gpus > 0) {
        return catalog.choices(HardwareKind::Switch);
    }
    return {catalog.get(Catalog::genericSwitchId(portsForPlainHosts), HardwareKind::Switch)};
}

/// The network without the settings that were stated for the first SUs' nodes and leaves.
Network forOtherNodes(Network network) {
    network.spec.leaf = {.ratio = network.spec.leaf.ratio};
    network.spec.spine = {};
    network.spec.core = {};
    network.spec.unitNodes.reset();
    network.spec.railsPerLeaf.reset();
    network.spec.peerLinks.reset();
    network.spec.tiers.reset();
    return network;
}

/// Whether the palette has an SU of these nodes that runs the protocol.
bool hasUnitFor(const Hardware& node, Protocol protocol, const Catalog& catalog) {
    return std::ranges::any_of(partsOf(catalog), [&](const Part& part) {
        return part.kind == PartKind::Unit && part.hardware->id == node.id &&
               compatible(recipeFor(blueprintNamed(part.blueprint), part.settings, catalog)
                              .leaves()
                              .equipment->mode()
                              .protocol,
                          protocol);
    });
}

} // namespace

UnitPlan planForNodes(const Design& design, const HardwarePtr& node, const HardwarePtr& leaf,
                      const Catalog& catalog) {
    std::optional<UnitPlan> plan = planInUse(design, *node, leaf);
    const Network& network = design.networks[design.mainNetwork()];
    const HardwarePtr nic = nicOf(*node, catalog);
    const LeafSet* existing = existingLeaves(design, network.id);
    if (!plan && existing != nullptr && (!leaf || leaf->id == existing->equipment->hardware().id)) {
        plan = planJoiningUnit(node, nic, *existing, network, {});
    }
    if (!plan) {
        // Incompatible hardware is planned anyway; the design rules report it.
        const std::vector<HardwarePtr> switches =
            leaf ? std::vector{leaf} : defaultSwitchesFor(*node, catalog);
        const Fitting fitting =
            tryFit({node, nic, switches})
                .value_or(Fitting{Equipment::standard(node, nic), Equipment::standard(switches.front())});
        plan = planUnit(fitting, forOtherNodes(network));
    }
    planServiceLeaves(design, *plan, catalog);
    return *plan;
}

UnitPlan planForUnit(Design& design, const Part& part, const Catalog& catalog) {
    const Recipe recipe = recipeFor(blueprintNamed(part.blueprint), part.settings, catalog);
    const NetworkId main = design.mainNetwork();
    if (design.units().empty()) {
        design.networks.edit(main).spec.twoTierLeaves = recipe.network.spec.twoTierLeaves;
        design.networks.edit(main).spec.groupLeaves = recipe.network.spec.groupLeaves;
    }
    const auto firstSwitch = std::ranges::find(design.devices, main, &Device::network);
    const Protocol unitProtocol = recipe.leaves().equipment->mode().protocol;
    const Protocol fabricProtocol =
        firstSwitch != design.devices.end() ? firstSwitch->equipment->mode().protocol : unitProtocol;
    std::optional<UnitPlan> plan =
        planInUse(design, *part.hardware, recipe.leaves().equipment->setup().hardware);
    if (!plan) {
        plan = planInUse(design, *part.hardware, nullptr);
    }
    if (const LeafSet* existing = existingLeaves(design, main); !plan && existing != nullptr) {
        plan = planJoiningUnit(part.hardware, recipe.unit.node->setup().nic, *existing, design.networks[main],
                               recipe.unit.nodes);
    }
    // An SU of another protocol is refused: it would be wired into the spines at once, and move good links to
    // make room for links that cannot come up.
    if (!compatible(unitProtocol, fabricProtocol) &&
        (!plan || hasUnitFor(*part.hardware, fabricProtocol, catalog))) {
        throw Error(
            Text::tr("%1 runs %2, and this fabric runs %3. Take an SU for %3, or start another design.")
                .with(part.title, describe(unitProtocol), describe(fabricProtocol)));
    }
    if (!plan) {
        plan = planUnit({recipe.unit.node, recipe.leaves().equipment}, forOtherNodes(design.networks[main]));
    }
    planServiceLeaves(design, *plan, catalog);
    return *plan;
}

std::optional<UnitPlan> planForSmallUnit(const Design& design, const UnitPlan& like, int nodes) {
    const LeafSet* likeLeaves = like.leavesIn(design.mainNetwork());
    if (likeLeaves == nullptr || likeLeaves->attach == Attach::ByRack) {
        return std::nullopt;
    }
    const Equipment::Setup& node = like.node->setup();
    std::optional<UnitPlan> smallest;
    for (int railsPerLeaf = 1; railsPerLeaf <= likeLeaves->rails; ++railsPerLeaf) {
        const auto plan = planJoiningUnit(node.hardware, node.nic, *likeLeaves,
                                          design.networks[design.mainNetwork()], nodes, railsPerLeaf);
        const int fewest = smallest ? smallest->leafSets.front().leaves() : likeLeaves->leaves();
        if (plan && plan->node->mode() == node.mode && plan->leafSets.front().leaves() < fewest) {
            smallest = plan;
        }
    }
    if (smallest) {
        smallest->node = like.node;
        smallest->nodesPerRack = like.nodesPerRack;
        planServiceLeaves(design, *smallest, design.withOwnModels(Catalog::builtIn()));
    }
    return smallest;
}

} // namespace espalier
