#include "wiring/Reconcile.h"

#include "physical/FloorPattern.h"
#include "wiring/Assembler.h"
#include "wiring/HostWiring.h"
#include "wiring/MeshWiring.h"
#include "wiring/Organizer.h"
#include "wiring/PeerWiring.h"
#include "wiring/Services.h"

namespace espalier {
namespace {

/// A stated number of leaves sized the SUs. Once leaves come or go, that number no longer describes the
/// design.
void forgetOutgrownLeafCount(Design& design, NetworkId network) {
    const std::optional<int> stated = design.networks[network].spec.leaf.count;
    const auto isCounted = [&](const Device& device) {
        return device.network == network && device.tier == leafTier && device.plane == Plane(0);
    };
    if (stated && std::ranges::count_if(design.devices, isCounted) != *stated) {
        design.networks.edit(network).spec.leaf.count.reset();
    }
}

void reconcileSwitches(Design& design, NetworkId network, Extent extent) {
    if (addsLeaves(extent)) {
        addMissingLeaves(design, network);
        if (design.networks[network].purpose == Purpose::OutOfBand) {
            addManagementCapacity(design, network);
        }
    }
    if (shapesGroups(extent)) {
        forgetOutgrownLeafCount(design, network);
        organize(design, network, extent);
    }
}

/// The out-of-band network serves the other networks' switches, so it is sized last.
std::vector<NetworkId> managementLast(const Design& design) {
    std::vector<NetworkId> networks;
    std::ranges::transform(design.networks, std::back_inserter(networks), &Network::id);
    std::ranges::stable_partition(
        networks, [&](NetworkId id) { return design.networks[id].purpose != Purpose::OutOfBand; });
    return networks;
}

void wireNetwork(Design& design, NetworkId network, const WiringOptions& options) {
    placeNewRacks(design);
    Patchboard board(design);
    reconcileLinks(board, network, options);
}

} // namespace

void reconcile(Design& design, NetworkId network, Extent extent, const WiringOptions& options) {
    const int devicesBefore = design.devices.idLimit();
    reconcileSwitches(design, network, extent);
    wireNetwork(design, network, options);
    // New switches have management ports.
    const NetworkId management = design.networkFor(Purpose::OutOfBand);
    const bool mayHaveNewSwitches = addsLeaves(extent) || design.devices.idLimit() > devicesBefore;
    if (mayHaveNewSwitches && management.valid() && management != network && isComplete(design, management)) {
        reconcile(design, management, Extent::AllSwitches);
    }
}

void reconcileAll(Design& design, Extent extent) {
    std::map<NetworkId, Extent> extents;
    for (const Network& network : design.networks) {
        extents[network.id] = extent;
    }
    reconcileEdit(design, extents, true);
}

void reconcileServiceNetworks(Design& design) {
    const std::vector<NetworkId> networks = managementLast(design);
    for (const NetworkId network : networks) {
        if (design.networks[network].isService() && network != design.mainNetwork()) {
            reconcileSwitches(design, network, Extent::AllSwitches);
            wireNetwork(design, network, {});
        }
    }
}

void reconcileEdit(Design& design, const std::map<NetworkId, Extent>& extents, bool autoWire,
                   const WiringOptions& options) {
    // Every switch comes before any link, so that a new SU's racks are all there when it takes its place on
    // the floor.
    for (const NetworkId network : managementLast(design)) {
        Extent extent = extents.contains(network) ? extents.at(network) : Extent::Links;
        const bool isManagement = design.networks[network].purpose == Purpose::OutOfBand;
        if (!autoWire) {
            extent = std::min(extent, Extent::Groups);
        } else if (isManagement && !addsLeaves(extent) &&
                   (extent == Extent::UpperSwitches || isComplete(design, network))) {
            addManagementCapacity(design, network);
            extent = Extent::UpperSwitches;
        }
        reconcileSwitches(design, network, extent);
    }
    placeNewRacks(design);
    if (autoWire) {
        Patchboard board(design);
        for (const Network& network : Table(design.networks)) {
            reconcileLinks(board, network.id, options);
        }
    }
}

Extent extentThatKeeps(const Design& design, NetworkId network) {
    return isComplete(design, network) ? Extent::UpperSwitches : Extent::Groups;
}

void reconcileLinks(Patchboard& board, NetworkId network, WiringOptions options) {
    options.overfill = options.overfill || board.design().networks[network].spec.insist;
    if (!options.uplinksOnly) {
        wireHosts(board, network, options);
    }
    wireMeshes(board, network, options);
    wirePeers(board, network, options);
}

void addMissingLeaves(Design& design, NetworkId network, GroupId unit) {
    Assembler assembler(design);
    const auto members = membersByGroup(design);
    for (const Group& group : Table(design.groups)) {
        const LeafSet* leaves = group.plan.leavesIn(network);
        // An SU with no nodes yet has only a guess at its rails.
        if (leaves != nullptr && (group.plan.node || group.holdsServices) &&
            (!unit.valid() || group.id == unit)) {
            assembler.addMissingLeaves(group.id, *leaves, members[group.id]);
        }
    }
}

Design repeatUntilSettled(Design design, const std::function<void(Design&)>& pass) {
    constexpr int mostPasses = 12;
    for (int count = 0; count < mostPasses; ++count) {
        const Design before = design;
        pass(design);
        if (design == before) {
            return design;
        }
    }
    throw Error(Text::tr("The wiring does not settle. Mend the findings on port budgets first."));
}

} // namespace espalier
