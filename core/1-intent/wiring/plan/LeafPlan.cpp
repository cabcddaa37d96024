#include "wiring/plan/LeafPlan.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "catalog/Defaults.h"
#include "model/InferredIntent.h"
#include "wiring/plan/UnitSearch.h"
#include "wiring/plan/Uplinks.h"

namespace espalier {
namespace {

/// The first of the NIC's modes that feeds the existing planes at its full rate. Two ports in one plane go to
/// a pair of leaves. Failing that, the NIC feeds fewer planes, or runs slower.
std::optional<Fitting> fittingToJoin(const HardwarePtr& node, const HardwarePtr& nic,
                                     const LeafSet& existing) {
    const PortMode& mode = existing.equipment->mode();
    FittingRequest request{.node = node,
                           .nic = nic,
                           .switches = {existing.equipment->setup().hardware},
                           .protocol = mode.protocol};
    const int otherHomes = existing.homes == 1 ? 2 : 1;
    for (const Gbps speed : {Gbps(), mode.speed}) {
        request.speed = speed;
        for (int planes = existing.planes; planes >= 1; --planes) {
            request.planes = planes;
            for (const int homes : {existing.homes, otherHomes}) {
                request.homes = homes;
                if (auto fitting = tryFit(request)) {
                    return fitting;
                }
            }
        }
    }
    return std::nullopt;
}

/// Down ÷ up, in Gb/s, of a leaf whose whole port budget is in use.
double ratioOf(const LeafSet& leaves) {
    const Gbps up = leaves.uplink().speed;
    return (up.known() ? leaves.equipment->mode().speed / up : 1) * leaves.downPorts / leaves.upPorts;
}

} // namespace

double leafRatioOf(const Network& network) {
    double defaultRatio = 1;
    if (network.serves(Purpose::Storage)) {
        defaultRatio = defaults().storageRatio;
    } else if (network.purpose == Purpose::InBand) {
        defaultRatio = defaults().inBandRatio;
    }
    return network.spec.leaf.ratio.value_or(defaultRatio);
}

SwitchPorts leafPortsFor(const FabricSpec& spec, const HardwarePtr& model, Protocol protocol, Gbps down,
                         std::optional<int> mostDownPerCage) {
    const Gbps up = spec.leaf.upSpeed.value_or(
        automaticUpSpeed(*model, *modelOf(spec, spineTier, model), protocol, down));
    if (const auto ports = SwitchPorts::of(model, protocol, down, up, spec.sparePercent, mostDownPerCage)) {
        return *ports;
    }
    if (!modeFor(model->banks.front(), down, protocol)) {
        throw cannotRun(*model, down, protocol, "gbps");
    }
    throw cannotRun(*model, up, protocol, "uplink_gbps");
}

SwitchPorts leafPortsFor(const FabricSpec& spec, const Equipment& leaf) {
    const PortMode& mode = leaf.mode();
    return leafPortsFor(spec, leaf.setup().hardware, mode.protocol, mode.speed, mode.ports);
}

int slicesOf(const FabricSpec& spec, const LeafSet& leaves) {
    return leaves.planes * (spec.railOnly ? leaves.railSets() : 1);
}

qint64 leavesFor(const UnitPlan& unit, int units, int nodes) {
    const LeafSet& leaves = unit.leafSets.front();
    if (leaves.attach == Attach::ByRail) {
        return qint64{units} * leaves.leaves();
    }
    const qint64 racks =
        qint64{nodes / unit.nodes} * leaves.leavesPerRail + divideUp(nodes % unit.nodes, unit.nodesPerRack);
    return racks * (leaves.leaves() / leaves.leavesPerRail);
}

FabricNeeds needsOf(const FabricSpec& spec, const LeafSet& leaves, int units, qint64 leavesInAll) {
    const int planned = std::max(units, spec.plannedUnits.value_or(0));
    const qint64 all = planned > units ? qint64{planned} * leaves.leaves() : leavesInAll;
    const int slices = slicesOf(spec, leaves);
    const UpperPorts ports = upperPortsFor(spec, leaves.equipment->setup().hardware, leaves.uplink().protocol,
                                           leaves.uplink().speed);
    FabricNeeds needs =
        needsOf(spec, ports, planned, leaves.leaves() / slices,
                static_cast<int>(std::min<qint64>(all / slices, limits::devices + 1)), leaves.upPorts);
    needs.leavesHavePeers = leaves.peerPorts > 0;
    return needs;
}

bool searchesUplinks(const Network& network, int peerPorts) {
    return leafRatioOf(network) != 1 || peerPorts > 0 || network.spec.leaf.count || network.spec.unitNodes;
}

std::optional<LeafSet> withPlannedUplinks(const LeafSet& leaves, const Network& network, int units,
                                          int leavesInAll) {
    const FabricSpec& spec = network.spec;
    const SwitchPorts ports = leafPortsFor(spec, *leaves.equipment);
    const int most = ports.mostUp(leaves.downPorts) - leaves.peerPorts;
    LeafSet planned = leaves;
    planned.upPorts = spec.leaf.uplinks.value_or(ports.uplinksFor(leaves.downPorts, leafRatioOf(network)));
    if (!spec.leaf.uplinks && spec.leaf.count && !spec.leaf.ratio) {
        planned.upPorts = std::max(1, std::min(planned.upPorts, most));
    }
    if (planned.upPorts > most) {
        return std::nullopt;
    }
    planned.equipment = ports.equipment({planned.downPorts, planned.upPorts + planned.peerPorts});
    FabricNeeds needs = needsOf(spec, planned, units, leavesInAll);
    if (!spec.leaf.uplinks && spec.spine.count) {
        planned.upPorts = uplinksUnderStatedSpines(needs, most);
    } else if (!spec.leaf.uplinks && searchesUplinks(network, leaves.peerPorts)) {
        UnitSearch search([&](const LeafLayout& layout) {
            needs.uplinks = layout.uplinks;
            return std::pair(needs, 1);
        });
        const LeafLayout fewest{.uplinks = planned.upPorts};
        search.offer(fewest, most);
        planned.upPorts = search.best().value_or(fewest).uplinks;
    }
    requireStatedRatio(spec, ports, {planned.downPorts, planned.upPorts});
    planned.equipment = ports.equipment({planned.downPorts, planned.upPorts + planned.peerPorts});
    return planned;
}

std::optional<UnitPlan> planJoiningUnit(const HardwarePtr& node, const HardwarePtr& nic,
                                        const LeafSet& existing, const Network& network,
                                        std::optional<int> nodes, std::optional<int> railsPerLeaf) {
    const std::optional<Fitting> fitting = fittingToJoin(node, nic, existing);
    if (!fitting || existing.upPorts == 0) {
        return std::nullopt;
    }
    Network joined = network;
    joined.spec.leaf = {
        .upSpeed = existing.uplink().speed, .uplinks = existing.upPorts, .ratio = network.oversubscription};
    joined.spec.unitNodes = nodes;
    joined.spec.railsPerLeaf = railsPerLeaf;
    if (fitting->node->setup().homes == 1) {
        joined.spec.peerLinks.reset();
    }
    try {
        UnitPlan unit = planUnit(*fitting, joined);
        LeafSet& leaves = unit.leafSets.front();
        if (!nodes && leaves.attach == Attach::ByRail) {
            unit.nodes /= leaves.leavesPerRail;
            leaves.leavesPerRail = 1;
        }
        return unit;
    } catch (const Error&) {
        return std::nullopt;
    }
}

LeafSet provisionalLeaves(const EquipmentPtr& leaf, const Network& network) {
    const PortSplit split =
        SwitchPorts::fromEquipment(leaf, network.spec.sparePercent).split(leafRatioOf(network));
    const bool hasRails = network.purpose == Purpose::Compute && !leaf->offeredModes().empty();
    return {.network = network.id,
            .equipment = leaf,
            .rails = hasRails ? defaults().rails : 0,
            .downPorts = std::max(1, split.down),
            .upPorts = split.up};
}

void adoptTarget(Network& network, const LeafSet& leaves) {
    network.oversubscription = leafRatioOf(network);
    const TierSpec& leaf = network.spec.leaf;
    const bool hasStatedCount = leaf.uplinks || leaf.count || network.spec.spine.count;
    if (hasStatedCount && leaves.upPorts > 0) {
        network.oversubscription = std::clamp(ratioOf(leaves), network.oversubscription, limits::mostRatio);
    }
    // A blueprint's rule for adding cores early holds only for that blueprint's leaf layout.
    if (network.spec.groupLeaves != leaves.leavesPerRail) {
        network.spec.groupLeaves.reset();
        network.spec.twoTierLeaves.reset();
    }
}

} // namespace espalier
