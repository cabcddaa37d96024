#include "blueprint/Recipe.h"

#include "base/Language.h"
#include "base/Limits.h"
#include "base/Numbers.h"
#include "catalog/Defaults.h"
#include "model/FabricSettings.h"
#include "model/InferredIntent.h"
#include "model/Words.h"
#include "physical/RackAllocator.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/Refusals.h"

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

Network networkFor(const Settings& stated, const Catalog& catalog) {
    return {.id = NetworkId(0), .spec = changed({}, stated.only(fabricSettings()), catalog)};
}

FabricNeeds needsOf(const Recipe& recipe, int units) {
    const bool isBuilt = units == recipe.units && recipe.nodes > 0;
    const qint64 leaves =
        isBuilt ? leavesFor(recipe.unit, units, recipe.nodes) : qint64{units} * recipe.leaves().leaves();
    return needsOf(recipe.network.spec, recipe.leaves(), units, leaves);
}

/// A refusal suggests a lower value for `setting`; one SU accounts for `perUnit` of that value.
void planUpperTiers(Recipe& recipe, const QString& setting, int perUnit) {
    const LeafSet& leaves = recipe.leaves();
    const FabricSpec& spec = recipe.network.spec;
    recipe.slices = slicesOf(spec, leaves);
    const int units = std::max(recipe.units, spec.plannedUnits.value_or(0));
    const FabricNeeds needs = needsOf(recipe, recipe.units);
    // Planning a tree of many tiers at an absurd size would take minutes.
    if (needs.leaves <= mostLeaves(needs)) {
        requireWithinLimits(qint64{needs.leaves} * leaves.upPorts * (needs.leastTiers - 1), needs.leaves);
    }
    if (const auto plan = planFabric(needs)) {
        recipe.plan = *plan;
        return;
    }
    if (const Text why = whyIntentFails(needs); !why.empty()) {
        throw Error(why);
    }
    const int most = mostLeaves(needs) / (leaves.leaves() / recipe.slices);
    const QString nearest = units > recipe.units ? "planned_su=" + QString::number(most)
                                                 : setting + '=' + QString::number(qint64{most} * perUnit);
    const Text more = spec.tiers && needs.mostTiers < limits::tiers
                          ? Text::tr("tiers=%1").with(needs.mostTiers + 1)
                          : Text::tr("a switch with more ports");
    throw Error(Text::join({whyTiersAreTooFew(needs),
                            most > 0 && most < units
                                ? Text::tr("The nearest that works is %1; or try %2.").with(nearest, more)
                                : Text::tr("Try %1.").with(more)},
                           " "));
}

Fitting fittingFor(const Blueprint& blueprint, const FabricSpec& spec, const Settings& settings,
                   const Catalog& catalog) {
    const HardwarePtr node =
        catalog.get(settings.has("node") ? settings.text("node") : blueprint.node, HardwareKind::Node);
    const HardwarePtr nic =
        settings.has("nic") ? catalog.get(settings.text("nic"), HardwareKind::Nic) : nicOf(*node, catalog);
    std::vector<HardwarePtr> switches;
    for (const QString& id : blueprint.switches) {
        switches.push_back(catalog.get(id, HardwareKind::Switch));
    }
    return fittingFor(spec, node, nic, switches.empty() ? catalog.choices(HardwareKind::Switch) : switches);
}

void countUnits(Recipe& recipe, const Settings& settings) {
    const int displaced = recipe.managers ? nodesDisplacedByManagers(recipe.unit) : 0;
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
    if (recipe.network.spec.plannedUnits.value_or(recipe.units) < recipe.units) {
        throw Error(Text::tr("planned_su is the final size, so it cannot be below the %1 built now. The "
                             "nearest that works is planned_su=%2.")
                        .with(words::units(recipe.units), QString::number(recipe.units)));
    }
}

std::optional<int> numberIfSet(const Settings& settings, const QString& key) {
    return settings.has(key) ? std::optional(settings.integer(key)) : std::nullopt;
}

/// `settings` has the defaults filled in; `stated` has only the values that were given.
Recipe railRecipe(const Blueprint& blueprint, const Settings& settings, const Settings& stated,
                  const Catalog& catalog) {
    Recipe recipe{.network = networkFor(stated, catalog),
                  .managers = settings.flag("ufm"),
                  .services = settings.only(serviceSettings())};
    FabricSpec& spec = recipe.network.spec;
    const Fitting fitting = fittingFor(blueprint, spec, settings, catalog);
    const Hardware& node = fitting.node->hardware();
    recipe.site.rackPower = Watts(settings.number("rack_kw") * 1000);
    const int perRack = settings.integer("nodes_per_rack", nodesPerRack(*fitting.node, recipe.site));
    if (node.isRackScale() && perRack != node.nodesPerRack) {
        throw Error(Text::tr("A rack of %1 is one machine, so only nodes_per_rack=%2 works.")
                        .with(node.name, node.nodesPerRack));
    }
    if (const Blueprint::CoreGroups& cores = blueprint.coreGroups;
        cores.switches.contains(fitting.leaf->hardware().id)) {
        spec.twoTierLeaves = cores.pastLeaves;
        spec.groupLeaves = cores.leaves;
    }
    UnitDemand demand{numberIfSet(settings, "nodes"), numberIfSet(settings, "su"), perRack};
    if (!demand.nodes && !demand.units) {
        demand.units = 1;
    }
    if (spec.leaf.count && !demand.nodes) {
        throw Error(Text::tr("leaves spreads a number of nodes over the leaves, so state nodes too."));
    }
    recipe.unit = planUnit(fitting, recipe.network, demand);
    adoptTarget(recipe.network, recipe.leaves());
    countUnits(recipe, settings);
    // A maker's SU has a published size, so such SUs are filled one after the other.
    const bool isMakersUnit = blueprint.kind == BlueprintKind::ScalableUnits &&
                              leafRatioOf(recipe.network) == 1 && !spec.leaf.count;
    recipe.spreadNodes = !isMakersUnit && !spec.unitNodes && spec.attach == Attach::ByRail;
    const bool byUnits = settings.has("su");
    planUpperTiers(recipe, byUnits ? "su" : "nodes", byUnits ? 1 : recipe.unit.nodes);
    // The title has no count, because the first edit would make a count untrue.
    if (!blueprint.source.isEmpty()) {
        recipe.title = translatedName(Vocabulary::Blueprint, blueprint.title);
    } else if (blueprint.kind == BlueprintKind::RailFabric) {
        recipe.title = Text::tr("Rail fabric of %1").with(node.name).str();
    } else {
        recipe.title = Text::tr("%1 SuperPOD").with(blueprint.title).str();
    }
    return recipe;
}

/// Each leaf is an SU of its own, with its hosts.
Recipe plainTree(Network network, int ports, Gbps speed, const Catalog& catalog) {
    const Fitting fitting =
        fit({.node = catalog.get(defaults().plainHost, HardwareKind::Node),
             .switches = {catalog.get(Catalog::genericSwitchId(ports), HardwareKind::Switch)},
             .speed = speed});
    Recipe recipe{.network = std::move(network)};
    recipe.unit = planUnit(fitting, recipe.network);
    adoptTarget(recipe.network, recipe.leaves());
    if (recipe.network.spec.tiers == 1) {
        LeafSet& leaves = recipe.unit.leafSets.front();
        recipe.unit.nodes = usablePorts(ports, recipe.network.spec.sparePercent);
        leaves.downPorts = recipe.unit.nodes;
        leaves.upPorts = 0;
    }
    return recipe;
}

int hostsOf(qint64 leaves, int perLeaf) {
    return static_cast<int>(std::min<qint64>(leaves * perLeaf, limits::links));
}

Recipe fatTreeRecipe(const Settings& settings, Settings stated, const Catalog& catalog) {
    // These values bypass the intent. The counts are forced on the plan afterwards, to show students what
    // goes wrong.
    for (const char* key : {"leaves", "spines", "gbps"}) {
        stated.remove(key);
    }
    const int tiers = settings.integer("tiers");
    stated.set("tiers", settings.text("tiers"));
    Recipe recipe = plainTree(networkFor(stated, catalog), settings.integer("ports"),
                              Gbps(settings.number("gbps")), catalog);
    const FabricNeeds needs = needsOf(recipe, 1);
    recipe.forcedSpines = settings.integer("spines");
    if (tiers == 1 && recipe.forcedSpines > 0) {
        throw Error(Text::tr("One tier has no spines. The nearest that works is tiers=2."));
    }
    int leavesThatFit = mostLeaves(needs);
    if (recipe.forcedSpines > 0 && tiers == 2) {
        leavesThatFit =
            std::clamp(recipe.forcedSpines * topSpinePorts(needs) / needs.uplinks, 1, leavesThatFit);
    }
    recipe.units = settings.integer("leaves", settings.has("hosts")
                                                  ? divideUp(settings.integer("hosts"), recipe.unit.nodes)
                                                  : leavesThatFit);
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
        plainTree({.id = NetworkId(0), .spec = {.tiers = levels, .topPorts = arity}}, 2 * arity, {}, catalog);
    recipe.unit.nodes = arity;
    recipe.unit.leafSets.front().downPorts = arity;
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
    Recipe recipe{
        .title = translatedName(Vocabulary::Blueprint, blueprint.title),
        .network = {.id = NetworkId(0),
                    .purpose = Purpose::ScaleUp,
                    .spec = {.spine = {.model = blueprint.switches.size() > 1 ? level(1)->setup().hardware
                                                                              : nullptr}}},
        .unit = {node, blueprint.nodesPerUnit, 0, {leaves}},
        .units = blueprint.units,
        .nodes = blueprint.units * blueprint.nodesPerUnit};
    planUpperTiers(recipe, "su", 1);
    return recipe;
}

Recipe recipeOfKind(const Blueprint& blueprint, const Settings& settings, const Settings& stated,
                    const Catalog& catalog) {
    switch (blueprint.kind) {
    case BlueprintKind::FatTree:
        return fatTreeRecipe(settings, stated, catalog);
    case BlueprintKind::KaryNTree:
        return karyRecipe(settings, catalog);
    case BlueprintKind::Supernode:
        return supernodeRecipe(blueprint, catalog);
    default:
        return railRecipe(blueprint, settings, stated, catalog);
    }
}

} // namespace

Recipe recipeFor(const Blueprint& blueprint, const Settings& settings, const Catalog& catalog) {
    Settings stated = blueprint.settings.with(settings);
    const bool isCluster =
        blueprint.kind == BlueprintKind::ScalableUnits || blueprint.kind == BlueprintKind::RailFabric;
    const SettingsByNetwork serviceFabrics = isCluster ? takeNetworkSettings(stated) : SettingsByNetwork();
    Blueprint plain = blueprint;
    plain.settings = {};
    const SettingSpecs specs = settingsOf(plain);
    for (const SettingSpec& spec : specs) {
        if (stated.text(spec.id).toLower() == automaticValue) {
            stated.remove(spec.id);
        }
    }
    const Settings checked = stated.checked(specs);
    Recipe recipe = recipeOfKind(blueprint, checked, stated, catalog);
    recipe.serviceFabrics = serviceFabrics;
    recipe.media = mediaNames.parse(checked.text("media"));
    const RecipeCounts counts = countsOf(recipe);
    requireWithinLimits(counts.links, counts.switches() + recipe.nodes);
    return recipe;
}

std::vector<int> nodesOfUnits(const Recipe& recipe) {
    const bool keepsRacksWhole = recipe.unit.node->hardware().isRackScale();
    const int step = keepsRacksWhole ? recipe.unit.nodesPerRack : 1;
    std::vector<int> sizes;
    int nodes = recipe.nodes;
    for (int left = recipe.units; left > 0; --left) {
        const int even = divideUp(divideUp(nodes, step), left) * step;
        sizes.push_back(std::min(nodes, recipe.spreadNodes ? even : recipe.unit.nodes));
        nodes -= sizes.back();
    }
    return sizes;
}

int nodesDisplacedByManagers(const UnitPlan& unit) {
    const LeafSet& leaves = unit.leafSets.front();
    if (!compatible(leaves.equipment->mode().protocol, Protocol::InfiniBand)) {
        throw Error(
            Text::tr("UFM manages InfiniBand, and %1 runs %2. The nearest that works is ufm=false.")
                .with(leaves.equipment->hardware().name, describe(leaves.equipment->mode().protocol)));
    }
    const int freeOnLeaf = leaves.equipment->fabricPorts() + leaves.equipment->portsFor(Purpose::Manager) -
                           leaves.downPorts - leaves.upPorts - leaves.peerPorts;
    return divideUp(std::max(0, managerLinks - freeOnLeaf * leaves.leaves()),
                    unit.node->portsFor(Purpose::Compute));
}

Fitting fittingFor(const FabricSpec& spec, const HardwarePtr& node, const HardwarePtr& nic,
                   std::vector<HardwarePtr> switches) {
    if (node->banks.front().purpose != Purpose::Compute) {
        throw Error(
            Text::tr("%1 has no compute ports, so it cannot be the node of a rail fabric.").with(node->name));
    }
    if (spec.leaf.model) {
        switches = {spec.leaf.model};
    }
    FittingRequest request{.node = node,
                           .nic = nic,
                           .switches = std::move(switches),
                           .planes = spec.planes,
                           .speed = spec.hostSpeed.value_or(Gbps()),
                           .homes = spec.homes.value_or(1)};
    if (!spec.leaf.model && spec.spine.model) {
        request.protocol = Equipment::standard(spec.spine.model)->mode().protocol;
        request.switches.push_back(spec.spine.model);
    }
    return fit(request);
}

RecipeCounts countsOf(const Recipe& recipe) {
    const LeafSet& leaves = recipe.leaves();
    const qint64 hostLinks = qint64{recipe.nodes} * recipe.unit.node->portsFor(recipe.network.purpose);
    RecipeCounts counts{.gpus = qint64{recipe.nodes} * recipe.unit.node->hardware().gpus,
                        .leaves = leavesFor(recipe.unit, recipe.units, recipe.nodes),
                        .tiers = recipe.plan.tiers()};
    counts.links = hostLinks + counts.leaves * leaves.peerPorts / 2;
    if (!recipe.plan.stages.empty() || recipe.forcedSpines > 0) {
        counts.links += counts.leaves * leaves.upPorts;
    }
    qint64 ports = 0;
    bool isPowerKnown = true;
    const auto addSwitches = [&](qint64 switches, const Equipment& equipment) {
        const Watts powerEach(equipment.hardware().figure(FigureKind::TypicalPower));
        ports += switches * equipment.fabricPorts();
        counts.switchPower += powerEach * static_cast<double>(switches);
        isPowerKnown = isPowerKnown && powerEach.known();
    };
    addSwitches(counts.leaves, *leaves.equipment);
    for (const Stage& stage : recipe.plan.stages) {
        const bool isSpines = &stage == &recipe.plan.stages.front();
        const qint64 switches = qint64{recipe.slices} * stage.switches();
        if (isSpines) {
            counts.spines += switches;
        } else {
            counts.cores += switches;
        }
        counts.links += switches * stage.upPorts;
        if (stage.peerPorts > 0) {
            const qint64 pods = stage.groupsPerBranch;
            counts.links += recipe.slices * pods * (pods - 1) / 2 *
                            linksBetweenPods(stage.groupsPerBranch, stage.switchesPerGroup, stage.peerPorts);
        }
        const UpperPorts upper = needsOf(recipe, recipe.units).ports;
        addSwitches(switches, *(isSpines ? upper.spine : upper.core)
                                   .equipment({stage.downPorts, stage.upPorts + stage.peerPorts}));
    }
    counts.idlePorts = ports - (2 * counts.links - hostLinks);
    if (!isPowerKnown) {
        counts.switchPower = {};
    }
    return counts;
}

} // namespace espalier
