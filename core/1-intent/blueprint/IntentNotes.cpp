#include "blueprint/IntentNotes.h"

#include "model/FabricSettings.h"
#include "model/Words.h"
#include "wiring/Services.h"
#include "wiring/Slices.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/Refusals.h"

namespace espalier {
namespace {

/// Explains the arithmetic where a stated number of spines leaves the leaves with fewer uplinks than their
/// ratio takes.
Text noteOnStatedCounts(const Design& design) {
    const Network& network = design.networks[design.mainNetwork()];
    const FabricSpec& spec = network.spec;
    const LeafSet* leaves = existingLeaves(design, network.id);
    if (!spec.spine.count || spec.leaf.uplinks || leaves == nullptr ||
        network.oversubscription <= leafRatioOf(network)) {
        return {};
    }
    const int wanted =
        leafPortsFor(spec, *leaves->equipment).uplinksFor(leaves->downPorts, leafRatioOf(network));
    const Slice slice = slicesOf(design, network.id).front();
    const Stage spines = planSlice(slice).stages.front();
    const int portsEach = spines.formsPods() ? podSpinePorts(slice.needs) : topSpinePorts(slice.needs);
    const bool areSpinesShort = qint64{spines.lowerPerGroup} * wanted > qint64{*spec.spine.count} * portsEach;
    return Text::join(
        {areSpinesShort ? portArithmetic(spines.lowerPerGroup, leafTier, wanted, *spec.spine.count, portsEach)
                        : Text(),
         Text::tr("To reach %1 evenly, each leaf has %2 uplinks, which is %3 (down:up) once its %4 down "
                  "ports are in use.")
             .with(words::switches(*spec.spine.count, spineTier), leaves->upPorts,
                   words::ratio(network.oversubscription), leaves->downPorts)},
        " ");
}

Text noteOnIdleSettings(const Design& design, const Network& network) {
    const bool hasCores = std::ranges::any_of(design.devices, [&](const Device& device) {
        return device.network == network.id && device.tier >= coreTier;
    });
    if (hasCores || network.spec.shape != FabricShape::Clos || network.spec.plannedUnits) {
        return {};
    }
    const Settings stated = settingsOf(network.spec);
    QStringList idle{"spine_oversubscription", "spine_uplinks", "core_gbps"};
    idle.removeIf([&](const QString& key) { return !stated.has(key); });
    if (idle.isEmpty()) {
        return {};
    }
    return Text::tr("The %1 network is one pod with no cores, so this has no effect yet: %2. State pod_su to "
                    "have several.")
        .with(network.name(), idle.join(", "));
}

Text noteOnLeavesWithoutHosts(const Design& design) {
    IdVector<DeviceId, bool> hasHost(design.devices.idLimit());
    for (const Link& link : design.links) {
        if (design.devices[link.a.device].tierIn(link.network) < leafTier) {
            hasHost[link.b.device] = true;
        }
    }
    std::vector<DeviceId> idle;
    for (const Device& device : design.devices) {
        if (device.tier == leafTier && !hasHost[device.id]) {
            idle.push_back(device.id);
        }
    }
    if (idle.empty()) {
        return {};
    }
    return Text::tr(
               "No host is on %1. Such a leaf is ordered and cabled all the same, for when its SU is filled.")
        .with(words::names(design, idle));
}

} // namespace

std::vector<Text> notesOnIntent(const Design& design) {
    std::vector<Text> notes{noteOnStatedCounts(design), noteOnLeavesWithoutHosts(design)};
    for (const Network& network : design.networks) {
        notes.push_back(noteOnIdleSettings(design, network));
    }
    std::erase_if(notes, [](const Text& note) { return note.empty(); });
    return notes;
}

} // namespace espalier
