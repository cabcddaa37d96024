#include "blueprint/Generator.h"

#include "base/Numbers.h"
#include "catalog/Defaults.h"
#include "model/Words.h"
#include "physical/FloorPattern.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Reconcile.h"
#include "wiring/Services.h"
#include "wiring/Slices.h"
#include "wiring/plan/LeafPlan.h"

namespace espalier {
namespace {

void placeUnits(Design& design, const Recipe& recipe) {
    Assembler assembler(design);
    for (const int nodes : nodesOfUnits(recipe)) {
        const GroupId unit = assembler.addUnit(recipe.unit);
        const std::vector<DeviceId> members =
            assembler.addNodes(unit, recipe.unit.node, nodes, recipe.unit.nodesPerRack);
        assembler.addMissingLeaves(unit, recipe.leaves(), members);
    }
}

/// Builds exactly as many spines as were asked for, and every uplink, even where no spine port is left.
void forceSpines(Design& design, const Recipe& recipe) {
    const NetworkId network = design.mainNetwork();
    if (recipe.plan.stages.empty()) {
        const GroupId spines =
            design.groups.add({.name = Text::tr("Spines").str(), .tier = spineTier, .network = network});
        for (const Device& device : Table(design.devices)) {
            if (device.isSwitch()) {
                design.devices.edit(device.id).uplinkGroup = spines;
            }
        }
    } else {
        organize(design, network, Extent::Groups);
    }
    std::vector<GroupId> spineGroups;
    Assembler assembler(design);
    for (const Group& group : Table(design.groups)) {
        if (group.tier == spineTier) {
            spineGroups.push_back(group.id);
        }
        for (int core = 0; group.tier >= coreTier && core < group.plannedSwitches; ++core) {
            assembler.addUpperSwitch(group.id, recipe.leaves().equipment);
        }
    }
    for (qint64 spine = 0; spine < recipe.forcedSpines; ++spine) {
        assembler.addUpperSwitch(spineGroups[spine * countOf(spineGroups) / recipe.forcedSpines],
                                 recipe.leaves().equipment);
    }
    if (!recipe.plan.stages.empty()) {
        organize(design, network, Extent::Groups);
    }
    reconcile(design, network, Extent::Links, {.overfill = true});
}

} // namespace

Design generate(const Recipe& recipe, const Catalog& catalog) {
    Design design;
    design.title = recipe.title;
    design.media = recipe.media;
    design.adoptParts(catalog);
    design.site = recipe.site;
    design.networks.add(recipe.network);
    placeUnits(design, recipe);
    if (recipe.managers) {
        addManagers(design, catalog.get(defaults().manager, HardwareKind::Manager), defaults().managers, {});
    }
    if (recipe.forcedSpines > 0) {
        forceSpines(design, recipe);
    } else {
        reconcile(design, design.mainNetwork(),
                  recipe.plan.stages.empty() ? Extent::Links : Extent::UpperSwitches);
    }
    applyServiceSettings(design, recipe.services, recipe.serviceFabrics, catalog);
    reconcileServiceNetworks(design);
    arrangeFloor(design);
    return design;
}

Design generate(const QString& blueprint, const Settings& settings, const Catalog& catalog) {
    return generate(recipeFor(blueprintNamed(blueprint), settings, catalog), catalog);
}

} // namespace espalier
