#include "blueprint/Recipe.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/RackRoom.h"
#include "wiring/Slices.h"
#include "wiring/UnitShape.h"

#include <cmath>

namespace espalier {
namespace {

constexpr int managerLinks = 4;

void requireWithinLimits(qint64 links, qint64 devices) {
    if (links > limits::links || devices > limits::devices) {
        throw Error(Text::tr("This is past the limit of %1 links and %2 devices in one design. Ask for fewer "
                             "nodes or hosts.")
                        .with(limits::links, limits::devices));
    }
}

Network networkFor(const Settings& settings) {
    return {.id = NetworkId(0),
            .oversubscription = settings.number("oversubscription", 1),
            .sparePercent = settings.number("spare"),
            .railOnly = settings.flag("rail_only"),
            .plannedUnits = settings.integer("planned_su"),
            .leastTiers = settings.integer("tiers")};
}

FabricNeeds needsOf(const Recipe& recipe, int units) {
    const LeafSet& leaves = recipe.leaves();
    const qint64 count = qint64{units} * leaves.leaves() / recipe.slices;
    FabricNeeds needs =
        needsOf(recipe.network, recipe.network.spine ? *recipe.network.spine : *leaves.equipment,
                static_cast<int>(std::min<qint64>(count, limits::devices + 1)), leaves.upPorts);
    needs.mostTiers = recipe.network.leastTiers > 0 ? recipe.network.leastTiers : needs.mostTiers;
    return needs;
}

/// `setting` is the one to lower, and `perUnit` how much of it an SU holds.
void planUpperTiers(Recipe& recipe, const QString& setting, int perUnit) {
    const LeafSet& leaves = recipe.leaves();
    recipe.slices = leaves.planes * (recipe.network.railOnly ? leaves.railSets() : 1);
    const int units = std::max(recipe.units, recipe.network.plannedUnits);
    const FabricNeeds needs = needsOf(recipe, units);
    // Planning a tree of many tiers at an absurd size would take minutes.
    if (needs.leaves <= mostLeaves(needs)) {
        requireWithinLimits(qint64{needs.leaves} * leaves.upPorts * (needs.leastTiers - 1), needs.leaves);
    }
    if (const auto plan = planFabric(needs)) {
        recipe.plan = *plan;
        return;
    }
    const int most = mostLeaves(needs) / (leaves.leaves() / recipe.slices);
    const QString nearest = units > recipe.units ? "planned_su=" + QString::number(most)
                                                 : setting + '=' + QString::number(qint64{most} * perUnit);
    const Text more = recipe.network.leastTiers > 0 && needs.mostTiers < limits::tiers
                          ? Text::tr("tiers=%1").with(needs.mostTiers + 1)
                          : Text::tr("a switch with more ports");
    throw Error(Text::tr("%1 of %2 can join at most %3 in a plane, and this takes %4. %5")
                    .with(words::tiers(needs.mostTiers), leaves.equipment->hardware().name,
                          words::switches(mostLeaves(needs), leafTier),
                          needs.leaves > limits::devices ? Text::tr("over %1").with(limits::devices)
                                                         : Text(needs.leaves),
                          most > 0 && most < units
                              ? Text::tr("The nearest that works is %1; or try %2.").with(nearest, more)
                              : Text::tr("Try %1.").with(more)));
}

Fitting fittingFor(const Blueprint& blueprint, const Settings& settings, const Catalog& catalog) {
    FittingWish wish{.node = catalog.get(settings.has("node") ? settings.text("node") : blueprint.node,
                                         HardwareKind::Node),
                     .planes = settings.integer("planes"),
                     .speed = Gbps(settings.number("gbps"))};
    if (wish.node->banks.front().purpose != Purpose::Compute) {
        throw Error(Text::tr("%1 has no compute ports, so it cannot be the node of a rail fabric.")
                        .with(wish.node->name));
    }
    wish.nic = settings.has("nic") ? catalog.get(settings.text("nic"), HardwareKind::Nic)
                                   : nicOf(*wish.node, catalog);
    for (const QString& id :
         settings.has("switch") ? QStringList{settings.text("switch")} : blueprint.switches) {
        wish.switches.push_back(catalog.get(id, HardwareKind::Switch));
    }
    if (wish.switches.empty()) {
        wish.switches = catalog.choices(HardwareKind::Switch);
    }
    return fit(wish);
}

/// How many nodes the fabric managers' links push out of the last SU.
int nodesDisplaced(const Recipe& recipe) {
    const LeafSet& leaves = recipe.leaves();
    if (!compatible(leaves.equipment->mode().protocol, Protocol::InfiniBand)) {
        throw Error(
            Text::tr("UFM manages InfiniBand, and %1 runs %2. The nearest that works is ufm=false.")
                .with(leaves.equipment->hardware().name, describe(leaves.equipment->mode().protocol)));
    }
    const int freeOnLeaf = leaves.equipment->fabricPorts() + leaves.equipment->portsFor(Purpose::Manager) -
                           leaves.downPorts - leaves.upPorts;
    return divideUp(std::max(0, managerLinks - freeOnLeaf * leaves.leaves()),
                    recipe.unit.node->portsFor(Purpose::Compute));
}

void countUnits(Recipe& recipe, const Settings& settings) {
    const int displaced = recipe.managers ? nodesDisplaced(recipe) : 0;
    const int fewestUnits = divideUp(settings.integer("nodes", 1) + displaced, recipe.unit.nodes);
    recipe.units = settings.integer("su", fewestUnits);
    const qint64 room = qint64{recipe.units} * recipe.unit.nodes - displaced;
    recipe.nodes = settings.integer("nodes", static_cast<int>(std::min<qint64>(room, limits::links)));
    if (recipe.nodes > room) {
        throw Error(
            Text::tr("su=%1 holds at most %2%3, not %4. The nearest that works is nodes=%5, or su=%6.")
                .with(QString::number(recipe.units), words::nodes(room),
                      displaced > 0 ? Text::tr(" beside UFM") : Text(), recipe.nodes, QString::number(room),
                      QString::number(fewestUnits)));
    }
    if (recipe.network.plannedUnits > 0 && recipe.network.plannedUnits < recipe.units) {
        throw Error(Text::tr("planned_su is the final size, so it cannot be below the %1 built now. The "
                             "nearest that works is planned_su=%2.")
                        .with(words::units(recipe.units), QString::number(recipe.units)));
    }
}

Recipe railRecipe(const Blueprint& blueprint, const Settings& settings, const Catalog& catalog) {
    Recipe recipe{.network = networkFor(settings),
                  .managers = settings.flag("ufm"),
                  .serviceNetworks = settings.text("networks") == u"all"};
    const Fitting fitting = fittingFor(blueprint, settings, catalog);
    const Hardware& node = fitting.node->hardware();
    recipe.unit = planUnit(fitting, recipe.network, settings.integer("rails_per_leaf", 1));
    recipe.site.rackPower = Watts(settings.number("rack_kw") * 1000);
    recipe.unit.nodesPerRack = settings.integer("nodes_per_rack", nodesPerRack(node, recipe.site));
    if (node.isRackScale() && recipe.unit.nodesPerRack != node.nodesPerRack) {
        throw Error(Text::tr("A rack of %1 is one machine, so only nodes_per_rack=%2 works.")
                        .with(node.name, node.nodesPerRack));
    }
    const Blueprint::CoreGroups& cores = blueprint.coreGroups;
    if (cores.switches.contains(fitting.leaf->hardware().id) &&
        recipe.leaves().leavesPerRail == cores.leaves) {
        recipe.network.twoTierLeaves = cores.pastLeaves;
        recipe.network.groupLeaves = cores.leaves;
    }
    countUnits(recipe, settings);
    const bool byUnits = settings.has("su");
    planUpperTiers(recipe, byUnits ? "su" : "nodes", byUnits ? 1 : recipe.unit.nodes);
    // No count, which the first edit would make untrue.
    recipe.title =
        (blueprint.kind == BlueprintKind::RailFabric ? Text::tr("Rail fabric of %1").with(node.name)
                                                     : Text::tr("%1 SuperPOD").with(blueprint.title))
            .str();
    return recipe;
}

/// Each leaf is an SU of its own, with its hosts.
Recipe plainTree(Network network, int ports, Gbps speed, const Catalog& catalog) {
    const Fitting fitting =
        fit({.node = catalog.get("host", HardwareKind::Node),
             .switches = {catalog.get(Catalog::genericSwitchId(ports), HardwareKind::Switch)},
             .speed = speed});
    Recipe recipe{.network = std::move(network)};
    recipe.unit = planUnit(fitting, recipe.network);
    if (recipe.network.leastTiers == 1) {
        LeafSet& leaves = recipe.unit.leafSets.front();
        leaves.downPorts = recipe.unit.nodes = usablePorts(ports, recipe.network.sparePercent);
        leaves.upPorts = 0;
    }
    return recipe;
}

int hostsOf(qint64 leaves, int perLeaf) {
    return static_cast<int>(std::min<qint64>(leaves * perLeaf, limits::links));
}

Recipe fatTreeRecipe(const Settings& settings, const Catalog& catalog) {
    Recipe recipe =
        plainTree(networkFor(settings), settings.integer("ports"), Gbps(settings.number("gbps")), catalog);
    const FabricNeeds needs = needsOf(recipe, 1);
    const int tiers = recipe.network.leastTiers;
    recipe.forcedSpines = settings.integer("spines");
    if (tiers == 1 && recipe.forcedSpines > 0) {
        throw Error(Text::tr("One tier has no spines. The nearest that works is tiers=2."));
    }
    int fitting = mostLeaves(needs);
    if (recipe.forcedSpines > 0 && tiers == 2) {
        fitting = std::clamp(recipe.forcedSpines * needs.ports / needs.uplinks, 1, fitting);
    }
    recipe.units = settings.integer(
        "leaves", settings.has("hosts") ? divideUp(settings.integer("hosts"), recipe.unit.nodes) : fitting);
    recipe.nodes = settings.integer("hosts", hostsOf(recipe.units, recipe.unit.nodes));
    recipe.spreadNodes = settings.has("leaves");
    const bool forced = settings.has("leaves") || recipe.forcedSpines > 0;
    if (!forced || planFabric(needsOf(recipe, recipe.units))) {
        planUpperTiers(recipe, "hosts", recipe.unit.nodes);
    } else if (tiers > 2) {
        planUpperTiers(recipe, "leaves", 1);
    } else if (tiers == 2 && recipe.forcedSpines == 0) {
        recipe.forcedSpines = needs.uplinks;
    }
    recipe.title = Text::tr("Fat tree of %1-port switches").with(settings.integer("ports")).str();
    return recipe;
}

Recipe karyRecipe(const Settings& settings, const Catalog& catalog) {
    const int arity = settings.integer("k");
    const int levels = settings.integer("n");
    Recipe recipe =
        plainTree({.id = NetworkId(0), .leastTiers = levels, .topPorts = arity}, 2 * arity, {}, catalog);
    recipe.unit.leafSets.front().downPorts = recipe.unit.nodes = arity;
    const double links = levels * std::pow(arity, levels);
    if (links > limits::links) {
        throw Error(Text::tr("This would have %1 links, and the limit is %2. Lower k or n.")
                        .with(links, limits::links));
    }
    recipe.units = static_cast<int>(std::lround(std::pow(arity, levels - 1)));
    recipe.nodes = hostsOf(recipe.units, arity);
    planUpperTiers(recipe, "k", 1);
    recipe.title = Text::tr("%1-ary %2-tree").with(arity, levels).str();
    return recipe;
}

/// Every GPU has one link to each chip of the first level, so each of those chips is in a plane of its own.
Recipe supernodeRecipe(const Blueprint& blueprint, const Catalog& catalog) {
    const auto level = [&](qsizetype index) {
        return Equipment::standard(catalog.get(blueprint.switches[index], HardwareKind::Switch));
    };
    const EquipmentPtr node = Equipment::standard(catalog.get(blueprint.node, HardwareKind::Node));
    const LeafSet leaves{.network = NetworkId(0),
                         .equipment = level(0),
                         .planes = node->portsFor(Purpose::ScaleUp),
                         .downPorts = blueprint.nodesPerUnit,
                         .upPorts = level(0)->fabricPorts() - blueprint.nodesPerUnit};
    Recipe recipe{.title = blueprint.title,
                  .network = {.id = NetworkId(0),
                              .purpose = Purpose::ScaleUp,
                              .spine = blueprint.switches.size() > 1 ? level(1) : nullptr},
                  .unit = {node, blueprint.nodesPerUnit, 0, {leaves}},
                  .units = blueprint.units,
                  .nodes = blueprint.units * blueprint.nodesPerUnit};
    planUpperTiers(recipe, "su", 1);
    return recipe;
}

Recipe recipeOfKind(const Blueprint& blueprint, const Settings& settings, const Catalog& catalog) {
    switch (blueprint.kind) {
    case BlueprintKind::FatTree:
        return fatTreeRecipe(settings, catalog);
    case BlueprintKind::KaryNTree:
        return karyRecipe(settings, catalog);
    case BlueprintKind::Supernode:
        return supernodeRecipe(blueprint, catalog);
    default:
        return railRecipe(blueprint, settings, catalog);
    }
}

} // namespace

Recipe recipeFor(const Blueprint& blueprint, const Settings& settings, const Catalog& catalog) {
    const Settings checked = settings.checked(settingsOf(blueprint));
    Recipe recipe = recipeOfKind(blueprint, checked, catalog);
    recipe.media = mediaNames.parse(checked.text("media"));
    const RecipeCounts counts = countsOf(recipe);
    requireWithinLimits(counts.links, counts.switches() + recipe.nodes);
    return recipe;
}

RecipeCounts countsOf(const Recipe& recipe) {
    const LeafSet& leaves = recipe.leaves();
    const qint64 hostLinks = qint64{recipe.nodes} * recipe.unit.node->portsFor(recipe.network.purpose);
    RecipeCounts counts{.gpus = qint64{recipe.nodes} * recipe.unit.node->hardware().gpus,
                        .leaves = qint64{recipe.units} * leaves.leaves(),
                        .links = hostLinks,
                        .tiers = recipe.plan.tiers()};
    if (!recipe.plan.stages.empty() || recipe.forcedSpines > 0) {
        counts.links += counts.leaves * leaves.upPorts;
    }
    for (const Stage& stage : recipe.plan.stages) {
        const qint64 switches = qint64{recipe.slices} * stage.switches();
        (&stage == &recipe.plan.stages.front() ? counts.spines : counts.cores) += switches;
        counts.links += switches * stage.upPorts;
    }
    const Equipment& upper = recipe.network.spine ? *recipe.network.spine : *leaves.equipment;
    counts.idlePorts = counts.leaves * leaves.equipment->fabricPorts() +
                       (counts.spines + counts.cores) * upper.fabricPorts() - (2 * counts.links - hostLinks);
    return counts;
}

} // namespace espalier
