#include "blueprint/Generator.h"

#include "base/Numbers.h"
#include "physical/Floor.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Wiring.h"

namespace espalier {
namespace {

void placeUnits(Design& design, const Recipe& recipe, const Catalog& catalog) {
    Assembler assembler(design);
    GroupId unit;
    for (int index = 0, left = recipe.nodes; index < recipe.units; ++index) {
        const int nodes =
            recipe.spreadNodes ? divideUp(left, recipe.units - index) : std::min(left, recipe.unit.nodes);
        unit = assembler.addUnit(recipe.unit);
        assembler.addNodes(unit, recipe.unit.node, nodes, recipe.unit.nodesPerRack);
        assembler.addMissingLeaves(unit, recipe.leaves(), {});
        left -= nodes;
    }
    if (recipe.managers) {
        const PortMode& mode = recipe.leaves().equipment->mode();
        const EquipmentPtr manager =
            Equipment::matching(catalog.get("ufm", HardwareKind::Manager), mode.speed, mode.protocol);
        assembler.addManager(unit, manager);
        assembler.addManager(unit, manager);
    }
}

/// Exactly as many spines as were asked for, and every uplink, whether or not there is a port for it.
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
        organize(design, network, Missing::Leave);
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
        organize(design, network, Missing::Leave);
    }
    wire(design, network, {.overfill = true});
}

} // namespace

Design generate(const Recipe& recipe, const Catalog& catalog) {
    Design design;
    design.title = recipe.title;
    design.media = recipe.media;
    design.site = recipe.site;
    design.networks.add(recipe.network);
    placeUnits(design, recipe, catalog);
    if (recipe.forcedSpines > 0) {
        forceSpines(design, recipe);
    } else if (recipe.plan.stages.empty()) {
        wire(design, design.mainNetwork());
    } else {
        completeNetwork(design, design.mainNetwork());
    }
    if (recipe.serviceNetworks) {
        planServiceNetworks(design, catalog);
        completeAllNetworks(design);
    }
    arrangeFloor(design);
    return design;
}

Design generate(const QString& blueprint, const Settings& settings, const Catalog& catalog) {
    return generate(recipeFor(blueprintNamed(blueprint), settings, catalog), catalog);
}

} // namespace espalier
