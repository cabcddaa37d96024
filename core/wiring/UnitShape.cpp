#include "wiring/UnitShape.h"

#include "base/Numbers.h"
#include "wiring/Sizing.h"

namespace espalier {
namespace {

/// As in NVIDIA's GB200 and GB300 designs.
constexpr int rackScaleRacksPerUnit = 8;

LeafBudget budgetOf(const Equipment& leaf, const Network& network) {
    return splitPorts(usablePorts(leaf.fabricPorts(), network.sparePercent), network.oversubscription);
}

/// The first of the usual models that runs the port at its full rate.
EquipmentPtr serviceSwitchFor(const PortInfo& port, const Catalog& catalog) {
    for (const char* id : {"sn2201", "sn4600c", "qm8700", "qm9700", "sn5600", "q3400"}) {
        if (EquipmentPtr equipment =
                Equipment::matching(catalog.get(id, HardwareKind::Switch), port.speed, port.protocol)) {
            return equipment;
        }
    }
    throw Error(Text::tr("No switch in the catalog takes the port %1 (%2).")
                    .with(port.name, describe(PortMode{1, port.speed, port.protocol})));
}

LeafSet planOutOfBand(const UnitPlan& unit, LeafSet leaves) {
    const Hardware& node = unit.node->hardware();
    const int racks = unit.nodesPerRack > 0 ? divideUp(unit.nodes, unit.nodesPerRack) : 0;
    const int slowPorts = leaves.equipment->hardware().banks.front().cages;
    leaves.upPorts = 2;
    leaves.downPorts = std::min(slowPorts, leaves.equipment->fabricPorts() - leaves.upPorts);
    int switches = 0;
    for (const LeafSet& other : unit.leafSets) {
        switches += other.leaves();
    }
    // A fat tree has up to two spines or cores for each leaf, and their management ports come here too.
    const int ports = unit.nodes * unit.node->portsFor(Purpose::OutOfBand) + 3 * switches +
                      (node.isRackScale() ? 0 : powerStripsPerRack * racks);
    const int perRack =
        divideUp(static_cast<int>(node.figure(FigureKind::RackManagementPorts)), leaves.downPorts);
    leaves.leavesPerRail = std::max(divideUp(ports, leaves.downPorts), racks * perRack);
    return leaves;
}

} // namespace

UnitPlan planUnit(const Fitting& fitting, const Network& network, int railsPerLeaf) {
    const Hardware& node = fitting.node->hardware();
    const int rails = node.gpus > 0 ? node.rails() : 0;
    if (std::max(1, rails) % railsPerLeaf != 0) {
        int nearest = std::min(railsPerLeaf, std::max(1, rails));
        while (std::max(1, rails) % nearest != 0) {
            --nearest;
        }
        throw Error(
            Text::tr(
                "rails_per_leaf must divide the %1 rails of %2. The nearest that works is rails_per_leaf=%3.")
                .with(rails, node.name, nearest));
    }
    const int portsPerNode =
        rails > 0 ? railsPerLeaf
                  : std::max(1, fitting.node->portsFor(Purpose::Compute) / fitting.node->mode().ports);
    const int room = budgetOf(*fitting.leaf, network).down;
    LeafSet leaves{.network = network.id,
                   .equipment = fitting.leaf,
                   .rails = rails,
                   .railsPerLeaf = railsPerLeaf,
                   .planes = fitting.node->mode().ports};
    int nodesPerLeaf = room / portsPerNode;
    if (node.isRackScale()) { // A leaf takes whole racks.
        int racks = rackScaleRacksPerUnit;
        while (racks > 1 && racks * node.nodesPerRack > nodesPerLeaf) {
            racks /= 2;
        }
        nodesPerLeaf = nodesPerLeaf < node.nodesPerRack ? 0 : racks * node.nodesPerRack;
        leaves.leavesPerRail = rackScaleRacksPerUnit / racks;
    }
    if (nodesPerLeaf == 0) {
        throw Error(Text::tr("A leaf needs at least %1 down ports for %2, and %3 has %4 at this ratio and "
                             "spare share. Take a larger switch.")
                        .with(portsPerNode * (node.isRackScale() ? node.nodesPerRack : 1), node.name,
                              fitting.leaf->hardware().name, room));
    }
    leaves.downPorts = nodesPerLeaf * portsPerNode;
    leaves.upPorts = uplinksFor(leaves.downPorts, network.oversubscription);
    return {fitting.node, nodesPerLeaf * leaves.leavesPerRail, node.nodesPerRack, {leaves}};
}

LeafSet provisionalLeaves(const EquipmentPtr& leaf, const Network& network) {
    constexpr int usualRails = 8;
    const LeafBudget budget = budgetOf(*leaf, network);
    const bool hasRails = network.purpose == Purpose::Compute && !leaf->offeredModes().empty();
    return {.network = network.id,
            .equipment = leaf,
            .rails = hasRails ? usualRails : 0,
            .downPorts = std::max(1, budget.down),
            .upPorts = budget.up};
}

double usualOversubscription(Purpose purpose) {
    if (purpose == Purpose::Storage) {
        return 4.0 / 3;
    }
    return purpose == Purpose::InBand ? 2 : 1;
}

std::optional<LeafSet> planServiceLeaves(const UnitPlan& unit, const Network& network,
                                         const Catalog& catalog) {
    const int portsPerNode = unit.node ? unit.node->portsFor(network.purpose) : 0;
    if (portsPerNode == 0) {
        return std::nullopt;
    }
    const PortInfo& port = *std::ranges::find(unit.node->ports(), network.purpose, &PortInfo::purpose);
    LeafSet leaves{.network = network.id, .equipment = serviceSwitchFor(port, catalog)};
    if (network.purpose == Purpose::OutOfBand) {
        return planOutOfBand(unit, leaves);
    }
    // Each of a node's ports goes to a leaf of its own, so that the node outlives any one of them.
    const int leavesPerPort = divideUp(unit.nodes, std::max(1, budgetOf(*leaves.equipment, network).down));
    leaves.leavesPerRail = leavesPerPort * portsPerNode;
    leaves.downPorts = divideUp(unit.nodes, leavesPerPort);
    // Rounding up to a multiple of 8 gives the divisor rule something to divide.
    constexpr int step = 8;
    leaves.upPorts = std::min(divideUp(uplinksFor(leaves.downPorts, network.oversubscription), step) * step,
                              leaves.equipment->fabricPorts() - leaves.downPorts);
    return leaves;
}

} // namespace espalier
