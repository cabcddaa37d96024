#include "edit/FabricEdits.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "model/InferredIntent.h"
#include "model/Words.h"
#include "wiring/Assembler.h"
#include "wiring/Reconcile.h"
#include "wiring/Services.h"
#include "wiring/Slices.h"

namespace espalier {
namespace {

/// Throws if the fabric cannot hold `totalUnits`, so that growth is refused before anything is built.
void requireRoomFor(const Design& design, const UnitPlan& plan, int totalUnits) {
    const NetworkId network = design.mainNetwork();
    const std::vector<Slice> slices = slicesOf(design, network);
    const int units =
        std::max(countOf(design.units()), design.networks[network].spec.plannedUnits.value_or(0));
    for (const Slice& slice : slices) {
        const int most = static_cast<int>(qint64{mostLeaves(slice.needs)} * units / slice.needs.leaves);
        if (totalUnits > most) {
            throw Error(Text::tr("%1 of %2 can join at most %3, not %4.")
                            .with(words::tiers(slice.needs.uplinks > 0 ? slice.needs.mostTiers : 1),
                                  slice.needs.ports.spine.model().title(), words::units(most), totalUnits));
        }
    }
    if (qint64{totalUnits} * plan.nodes * countOf(plan.node->ports()) > limits::links) {
        throw Error(Text::tr("%1 would be past the limit of %2 links.")
                        .with(words::units(totalUnits), limits::links));
    }
}

/// The largest SU with the last SU's node model. A small SU that only takes the overflow is a poor template.
GroupId unitToGrowBy(const Design& design) {
    const Group* model = nullptr;
    for (const Group& unit : design.groups) {
        if (!unit.plan.node) {
            continue;
        }
        const bool isOtherKind =
            model == nullptr || model->plan.node->hardware().id != unit.plan.node->hardware().id;
        if (isOtherKind || unit.plan.nodes >= model->plan.nodes) {
            model = &unit;
        }
    }
    if (model == nullptr) {
        throw Error(Text::tr("The design has no SU with nodes for new ones to be modeled on."));
    }
    return model->id;
}

Design withServiceNetworksPlanned(Design design, const Catalog& catalog) {
    const bool isConverged = serviceNetworksOf(design) == ServiceNetworks::Converged;
    addServiceNetworks(design, isConverged ? ServiceNetworks::Converged : ServiceNetworks::Separate);
    planServiceLeaves(design, design.withOwnModels(catalog));
    return design;
}

/// Whether a switch that is newer than `earlier` lacks uplinks, although it has a group to send them to.
bool hasNewSwitchShortOfUplinks(const Design& design, const Design& earlier, NetworkId network) {
    IdVector<DeviceId, int> uplinks(design.devices.idLimit());
    for (const Link& link : design.links) {
        if (link.network == network) {
            ++uplinks[link.a.device];
        }
    }
    return std::ranges::any_of(design.devices, [&](const Device& device) {
        return device.network == network && device.uplinkGroup.valid() &&
               uplinks[device.id] < device.upPorts && !earlier.devices.contains(device.id);
    });
}

/// Whether switches that existed in `earlier` have had ports set aside for a new tier above them.
bool hasGainedTier(const Design& design, const Design& earlier, NetworkId network) {
    return std::ranges::any_of(earlier.devices, [&](const Device& was) {
        const Device* is = design.devices.find(was.id);
        return was.network == network && is != nullptr && was.upPorts == 0 && is->upPorts > 0;
    });
}

} // namespace

Design completeFabric(Design design) {
    return repeatUntilSettled(std::move(design),
                              [](Design& pass) { reconcileAll(pass, Extent::AllSwitches); });
}

Design autoWire(Design design) {
    return repeatUntilSettled(std::move(design), [](Design& pass) { reconcileAll(pass, Extent::Links); });
}

Design meshGroups(Design design, GroupId one, GroupId other) {
    const auto [lower, upper] =
        std::minmax({design.groups[one], design.groups[other]},
                    [](const Group& left, const Group& right) { return left.tier < right.tier; });
    if (upper.tier != tierAbove(lower.tier)) {
        throw Error(Text::tr("%1 and %2 are not in neighboring tiers, so they cannot be meshed.")
                        .with(lower.name, upper.name));
    }
    const auto members = membersByGroup(design);
    if (members[upper.id].empty()) {
        throw Error(Text::tr("%1 has no switches yet. Drop some on it first.").with(upper.name));
    }
    const NetworkId network = upper.network;
    WiringOptions options;
    for (const DeviceId id : members[lower.id]) {
        if (design.devices[id].network == network && design.devices[id].plane == upper.plane) {
            options.only.insert(id);
        }
    }
    // If the plan has some of the lower switches feed this group, only those switches are meshed.
    const auto feedsOther = [&, target = upper.id](DeviceId id) {
        return design.devices[id].uplinkGroup != target;
    };
    if (!std::ranges::all_of(options.only, feedsOther)) {
        std::erase_if(options.only, feedsOther);
    }
    if (options.only.empty()) {
        throw Error(Text::tr("%1 has no switch in the plane of %2.").with(lower.name, upper.name));
    }
    for (const DeviceId id : options.only) {
        design.devices.edit(id).uplinkGroup = upper.id;
    }
    reconcile(design, network, Extent::Links, options);
    return design;
}

Design grow(Design design, int totalUnits) {
    const std::vector<GroupId> units = design.units();
    const UnitPlan plan = design.groups[unitToGrowBy(design)].plan;
    if (totalUnits < countOf(units)) {
        throw Error(Text::tr("The design has %1 already, so it cannot grow to %2.")
                        .with(words::units(countOf(units)), totalUnits));
    }

    requireRoomFor(design, plan, totalUnits);
    const Design before = design;
    Assembler assembler(design);
    for (int count = countOf(units); count < totalUnits; ++count) {
        assembler.addNodes(assembler.addUnit(plan), plan.node, plan.nodes, plan.nodesPerRack);
    }
    reconcileAll(design, Extent::AllSwitches);
    // Imported links count as made by hand, and may hold every port that the new SUs need.
    for (const Network& network : before.networks) {
        if (hasNewSwitchShortOfUplinks(design, before, network.id) ||
            hasGainedTier(design, before, network.id)) {
            reconcile(design, network.id, Extent::Links, {.moveHandMade = true, .uplinksOnly = true});
        }
    }
    return design;
}

Design addServiceNetworks(Design design, const Catalog& catalog) {
    const int before = design.networks.size();
    design = withServiceNetworksPlanned(std::move(design), catalog);
    if (design.networks.size() == before) {
        throw Error(Text::tr(
            "There is no network to add: the nodes have no storage or management ports that lack one."));
    }
    reconcileServiceNetworks(design);
    return design;
}

Design completeWithServiceNetworks(Design design, const Catalog& catalog) {
    design = completeFabric(std::move(design));
    const Design planned = withServiceNetworksPlanned(design, catalog);
    if (design.networks.size() > 1 && planned.networks.size() == design.networks.size()) {
        return design;
    }
    return completeFabric(addServiceNetworks(std::move(design), catalog));
}

NetworkTargets targetsOf(const Network& network) {
    return {network.oversubscription, network.spec.sparePercent, network.spec.plannedUnits.value_or(0),
            network.spec.railOnly};
}

Design setTargets(Design design, NetworkId network, const NetworkTargets& targets) {
    Network& changed = design.networks.edit(network);
    if (changed.oversubscription != targets.oversubscription) {
        changed.oversubscription = targets.oversubscription;
        changed.spec.leaf.ratio = statedRatioFor(targets.oversubscription);
    }
    changed.spec.sparePercent = targets.sparePercent;
    changed.spec.plannedUnits = targets.plannedUnits > 0 ? std::optional(targets.plannedUnits) : std::nullopt;
    changed.spec.railOnly = targets.railOnly;
    return design;
}

Design setTitle(Design design, const QString& title) {
    design.title = checkedName(title);
    return design;
}

Design renameGroup(Design design, GroupId group, const QString& name) {
    design.groups.edit(group).name = checkedName(name);
    return design;
}

Design setCanvasNote(Design design, GroupId group, const QString& text) {
    design.groups.edit(group).canvasNote = checkedNote(text);
    return design;
}

Design setCanvasNote(Design design, DeviceId device, const QString& text) {
    design.devices.edit(device).canvasNote = checkedNote(text);
    return design;
}

Design pinGroup(Design design, GroupId group, NetworkId network, QPointF topLeft) {
    design.groups.edit(group).pinnedAt[network] = topLeft.toPoint();
    return design;
}

Design unpinGroups(Design design, NetworkId network) {
    for (const Group& group : Table(design.groups)) {
        if (group.pinnedAt.contains(network)) {
            design.groups.edit(group.id).pinnedAt.erase(network);
        }
    }
    return design;
}

Design waive(Design design, const QString& findingKey, const QString& reason) {
    if (reason.trimmed().isEmpty()) {
        throw Error(Text::tr("A waiver needs a reason, for whoever reads the design next."));
    }
    design.waivers[findingKey] = reason.trimmed();
    return design;
}

Design unwaive(Design design, const QString& findingKey) {
    design.waivers.erase(findingKey);
    return design;
}

} // namespace espalier
