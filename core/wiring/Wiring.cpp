#include "wiring/Wiring.h"

#include "base/Numbers.h"
#include "physical/Floor.h"
#include "wiring/Assembler.h"
#include "wiring/HostWiring.h"
#include "wiring/MeshWiring.h"
#include "wiring/Organizer.h"
#include "wiring/UnitShape.h"

namespace espalier {
namespace {

constexpr std::array servicePurposes{Purpose::Storage, Purpose::InBand, Purpose::OutOfBand};

/// Spines and cores have no SU, so their management ports take whatever is free. Add leaves if that is too
/// little.
void addManagementCapacity(Design& design, NetworkId network) {
    Assembler assembler(design);
    assembler.addPowerStrips(
        Equipment::standard(design.overlaid(Catalog::builtIn()).get("pdu", HardwareKind::Appliance)));
    int free = 0;
    GroupId lastUnit;
    for (const Device& device : design.devices) {
        if (device.network != network) {
            free -= device.equipment->portsFor(Purpose::OutOfBand);
        } else if (device.tier == leafTier) {
            free += device.downPorts;
            lastUnit =
                design.groups[device.group].plan.leavesIn(network) != nullptr ? device.group : lastUnit;
        }
    }
    if (lastUnit.valid()) {
        for (const LeafSet leaves = *design.groups[lastUnit].plan.leavesIn(network); free < 0;
             free += leaves.downPorts) {
            assembler.addLeaf(lastUnit, leaves, {});
        }
    }
}

} // namespace

void wire(Design& design, NetworkId network, const WiringOptions& options) {
    placeNewRacks(design);
    Patchboard board(design);
    wire(board, network, options);
}

void wire(Patchboard& board, NetworkId network, const WiringOptions& options) {
    if (!options.uplinksOnly) {
        wireHosts(board, network, options);
    }
    wireMeshes(board, network, options);
}

void wireAllNetworks(Design& design) {
    for (const Network& network : Table(design.networks)) {
        if (network.purpose == Purpose::OutOfBand && isComplete(design, network.id)) {
            addManagementCapacity(design, network.id);
            organize(design, network.id, Missing::Add);
        }
        wire(design, network.id);
    }
}

void addMissingLeaves(Design& design, NetworkId network, GroupId unit) {
    Assembler assembler(design);
    const auto members = membersByGroup(design);
    for (const Group& group : Table(design.groups)) {
        const LeafSet* leaves = group.plan.leavesIn(network);
        // An SU with no nodes yet has only a guess at its rails.
        if (leaves != nullptr && group.plan.node && (!unit.valid() || group.id == unit)) {
            assembler.addMissingLeaves(group.id, *leaves, members[group.id]);
        }
    }
}

void completeNetwork(Design& design, NetworkId network, const WiringOptions& options) {
    if (!options.uplinksOnly) {
        addMissingLeaves(design, network);
        if (design.networks[network].purpose == Purpose::OutOfBand) {
            addManagementCapacity(design, network);
        }
    }
    const int devicesBefore = design.devices.size();
    organize(design, network, Missing::Add);
    wire(design, network, options);
    // New switches have management ports.
    const NetworkId management = design.networkFor(Purpose::OutOfBand);
    const bool mayHaveNewSwitches = !options.uplinksOnly || design.devices.size() > devicesBefore;
    if (mayHaveNewSwitches && management.valid() && management != network && isComplete(design, management)) {
        completeNetwork(design, management);
    }
}

void completeAllNetworks(Design& design) {
    for (const Network& network : Table(design.networks)) {
        completeNetwork(design, network.id);
    }
}

void planServiceLeaves(const Design& design, UnitPlan& plan, const Catalog& catalog) {
    for (const Purpose purpose : servicePurposes) {
        const NetworkId network = design.networkFor(purpose);
        if (!network.valid() || plan.leavesIn(network) != nullptr) {
            continue;
        }
        if (const auto leaves = planServiceLeaves(plan, design.networks[network], catalog)) {
            plan.leafSets.push_back(*leaves);
        }
    }
}

void planServiceNetworks(Design& design, const Catalog& catalog) {
    for (const Purpose purpose : servicePurposes) {
        const bool hasPorts = std::ranges::any_of(design.groups, [&](const Group& group) {
            return group.plan.node && group.plan.node->portsFor(purpose) > 0;
        });
        if (hasPorts && !design.networkFor(purpose).valid()) {
            // The out-of-band leaves have fast uplinks, which take another kind of switch.
            const EquipmentPtr spine = purpose == Purpose::OutOfBand
                                           ? Equipment::standard(catalog.get("sn4600c", HardwareKind::Switch))
                                           : nullptr;
            design.networks.add({.purpose = purpose,
                                 .oversubscription = usualOversubscription(purpose),
                                 .plannedUnits = design.networks[design.mainNetwork()].plannedUnits,
                                 .spine = spine});
        }
    }
    std::optional<UnitPlan> previous;
    for (const GroupId id : design.units()) {
        UnitPlan& plan = design.groups.edit(id).plan;
        // Like SUs share their equipment.
        if (previous && previous->node == plan.node && previous->nodes == plan.nodes) {
            for (const LeafSet& leaves : previous->leafSets) {
                if (plan.leavesIn(leaves.network) == nullptr) {
                    plan.leafSets.push_back(leaves);
                }
            }
        }
        planServiceLeaves(design, plan, catalog);
        previous = plan;
    }
}

} // namespace espalier
