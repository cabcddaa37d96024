#include "edit/Restate.h"

#include "base/Numbers.h"
#include "blueprint/Recipe.h"
#include "catalog/Defaults.h"
#include "edit/Regroup.h"
#include "model/FabricSettings.h"
#include "wiring/Organizer.h"
#include "wiring/Reconcile.h"
#include "wiring/Refit.h"
#include "wiring/Services.h"
#include "wiring/Slices.h"
#include "wiring/plan/LeafPlan.h"

namespace espalier {
namespace {

bool isComputeNetwork(const Design& design, NetworkId network) {
    return network == design.mainNetwork() && design.networks[network].purpose == Purpose::Compute;
}

std::vector<DeviceId> computeManagersOf(const Design& design) {
    std::vector<DeviceId> managers;
    for (const Device& device : design.devices) {
        if (device.isManager() && device.hardware().banks.front().purpose == Purpose::Compute) {
            managers.push_back(device.id);
        }
    }
    return managers;
}

/// Whether the change decides which nodes a leaf takes, and not only what is above it.
bool reshapesLeaves(const Settings& changes) {
    static const QStringList keys{"switch", "leaf",   "gbps",           "leaves", "su_nodes",
                                  "planes", "attach", "rails_per_leaf", "homes",  "peer_links",
                                  "node",   "nic",    "nodes_per_rack", "rack_kw"};
    return std::ranges::any_of(keys, [&](const QString& key) { return changes.has(key); });
}

/// Gives every SU's leaves the uplinks of the present intent. Returns false, and changes nothing, if a leaf
/// has no room for those uplinks.
bool replanUplinks(Design& design) {
    const Network network = design.networks[design.mainNetwork()];
    const auto leavesInAll = std::ranges::count_if(design.devices, [&](const Device& device) {
        return device.network == network.id && device.tier == leafTier;
    });
    const std::vector<GroupId> units = design.units();
    Table<Group> groups = design.groups;

    struct Replanned {
        LeafSet before;
        LeafSet after;
    };

    std::optional<Replanned> first;
    for (const GroupId id : units) {
        std::vector<LeafSet>& sets = groups.edit(id).plan.leafSets;
        const auto leaves = std::ranges::find(sets, network.id, &LeafSet::network);
        if (leaves == sets.end()) {
            continue;
        }
        if (first && first->before == *leaves) {
            *leaves = first->after;
            continue;
        }
        // SUs of other node models get the same uplinks as the first SU.
        Network intent = network;
        if (first) {
            intent.spec.leaf = {.upSpeed = first->after.uplink().speed, .uplinks = first->after.upPorts};
        }
        const std::optional<LeafSet> planned =
            withPlannedUplinks(*leaves, intent, countOf(units), static_cast<int>(leavesInAll));
        if (!planned) {
            return false;
        }
        if (!first) {
            first = Replanned{.before = *leaves, .after = *planned};
        }
        *leaves = *planned;
    }
    design.groups = groups;
    if (first) {
        adoptTarget(design.networks.edit(network.id), first->after);
    }
    return true;
}

void restateCompute(Design& design, const Settings& changes, const Catalog& catalog) {
    Network& network = design.networks.edit(design.mainNetwork());
    const FabricSpec was = network.spec;
    const Settings fabric = changes.only(fabricSettings());
    network.spec = changed(was, fabric, catalog);
    if (changes.has("su_nodes") && !changes.has("leaves")) {
        network.spec.leaf.count.reset();
    }
    if (changes.has("leaves") && !changes.has("su_nodes") && network.spec.leaf.count) {
        network.spec.unitNodes.reset();
    }
    const bool isCollapsed = was.tiers == 1 || network.spec.tiers == 1;
    const bool hasOtherLeaves = reshapesLeaves(changes) || (isCollapsed && changes.has("tiers"));
    if (hasOtherLeaves || (!fabric.values().isEmpty() && !isCollapsed && !replanUplinks(design))) {
        replanUnits(design, changes, catalog);
    } else if (changes.has("nodes") || changes.has("su")) {
        resizeUnits(design, changes);
    }
    if (changes.flag("ufm") && computeManagersOf(design).empty()) {
        addManagers(design, catalog.get(defaults().manager, HardwareKind::Manager), defaults().managers, {});
    } else if (changes.has("ufm") && !changes.flag("ufm")) {
        ParkedLinks().retire(design, computeManagersOf(design));
    }
}

/// Checks the changes. "auto" becomes an empty value in a node setting, and 0 or the default in a service
/// setting.
Settings checkedMainChanges(const Settings& changes, const SettingSpecs& specs) {
    Settings checked = changes;
    for (const QString& key : changes.values().keys()) {
        SettingSpec spec = findById(specs, key, Text::tr("setting"));
        spec.fallback.clear();
        if (changes.text(key).toLower() != automaticValue) {
            checked.set(key, Settings{{key, changes.text(key)}}.checked({spec}).text(key));
        } else if (idsOf(nodeSettings()).contains(key)) {
            checked.set(key, {});
        } else if (key == u"networks" || key == u"storage_model" || key == u"storage_nodes") {
            checked.remove(key);
        } else if (idsOf(serviceSettings()).contains(key)) {
            checked.set(key,
                        key == u"rack_pdus" ? QString::number(defaults().powerStripsPerRack) : QString("0"));
        }
    }
    return checked;
}

HardwarePtr leafModelOf(const Design& design, NetworkId network) {
    const LeafSet* leaves = existingLeaves(design, network);
    return leaves != nullptr ? leaves->equipment->setup().hardware : nullptr;
}

bool hasOtherLeafModel(const Design& before, const Design& after, NetworkId network) {
    const HardwarePtr was = leafModelOf(before, network);
    const HardwarePtr is = leafModelOf(after, network);
    return was && is && was->id != is->id;
}

/// A service network's switch model follows the compute network's model only when the service network is
/// created. To keep that model afterwards, it counts as stated while the SUs are planned anew.
void restateServices(Design& design, const Design& before, const Settings& mainChanges,
                     const SettingsByNetwork& fabrics, const Catalog& catalog) {
    std::vector<NetworkId> pinned;
    for (const Network& network : before.networks) {
        if (network.isService() && !network.spec.leaf.model && !fabrics.contains(network.name()) &&
            !mainChanges.has("node")) {
            design.networks.edit(network.id).spec.leaf.model = leafModelOf(before, network.id);
            pinned.push_back(network.id);
        }
    }
    applyServiceSettings(design, mainChanges.only(serviceSettings()), fabrics, catalog);
    for (const NetworkId id : pinned) {
        design.networks.edit(id).spec.leaf.model = nullptr;
    }
}

/// Throws, with the arithmetic, before any spine is touched.
void requirePlan(const Design& design, NetworkId network) {
    for (const Slice& slice : slicesOf(design, network, Built::Ignore)) {
        planSlice(slice);
    }
}

Design reconciledTo(Design design, const std::map<NetworkId, Extent>& extents, bool hasOtherLeaves) {
    reconcileEdit(design, extents, true);
    for (const auto& [id, extent] : extents) {
        // Uplinks that were made by hand, or imported, give way to a new intent.
        if (extent == Extent::Exact) {
            reconcile(design, id, Extent::Links, {.moveHandMade = true, .uplinksOnly = !hasOtherLeaves});
        }
    }
    dropEmptyGroups(design);
    return repeatUntilSettled(std::move(design),
                              [](Design& pass) { reconcileAll(pass, Extent::AllSwitches); });
}

} // namespace

SettingSpecs intentSettings(const Design& design, NetworkId network) {
    SettingSpecs specs;
    if (isComputeNetwork(design, network)) {
        specs = nodeSettings();
    }
    std::ranges::copy(fabricSettingsFor(design.networks[network]), std::back_inserter(specs));
    if (isComputeNetwork(design, network)) {
        std::ranges::copy(serviceSettings(), std::back_inserter(specs));
    }
    return specs;
}

Settings intentOf(const Design& design, NetworkId network) {
    Settings settings = settingsOf(design.networks[network].spec);
    if (!isComputeNetwork(design, network)) {
        return settings;
    }
    if (!computeManagersOf(design).empty()) {
        settings.set("ufm", "true");
    }
    return settings.with(nodeSettingsOf(design)).with(serviceSettingsOf(design));
}

Design restate(Design design, NetworkId network, const Settings& changes, const Catalog& catalog) {
    if (design.networks[design.mainNetwork()].purpose != Purpose::Compute) {
        throw Error(Text::tr("This design has no compute network, so it has no intent to change."));
    }
    const Catalog known = design.withOwnModels(catalog);
    const Design before = design;
    Settings mainChanges = changes;
    SettingsByNetwork fabrics = takeNetworkSettings(mainChanges);
    if (network != design.mainNetwork()) {
        fabrics[design.networks[network].name()] = std::exchange(mainChanges, {});
    }
    mainChanges = checkedMainChanges(mainChanges, intentSettings(design, design.mainNetwork()));
    restateCompute(design, mainChanges, known);
    restateServices(design, before, mainChanges, fabrics, known);
    refitLeaves(design, before.groups);
    dropEmptyGroups(design);

    // A network whose own intent changed is planned anew. The others keep their switches, and grow if they
    // must.
    std::map<NetworkId, Extent> extents;
    for (const Network& current : design.networks) {
        const Network* was = before.networks.find(current.id);
        const bool isRestated = was == nullptr || was->spec != current.spec ||
                                (current.isService() && hasOtherLeafModel(before, design, current.id)) ||
                                (current.id == design.mainNetwork() && reshapesLeaves(mainChanges));
        const bool hasFewerUnits = design.units().size() < before.units().size();
        extents[current.id] = isRestated || hasFewerUnits ? Extent::Exact : Extent::AllSwitches;
        if (isRestated) {
            requirePlan(design, current.id);
        }
    }
    return reconciledTo(std::move(design), extents, reshapesLeaves(mainChanges));
}

Design sizedAfresh(Design design) {
    std::map<NetworkId, Extent> extents;
    for (const Network& network : Table(design.networks)) {
        FabricSpec& spec = design.networks.edit(network.id).spec;
        spec.plannedUnits.reset();
        spec.spine.count.reset();
        spec.core.count.reset();
        spec.podUnits.reset();
        if (spec.tiers != 1) {
            spec.tiers.reset();
        }
        extents[network.id] = Extent::Exact;
    }
    return reconciledTo(std::move(design), extents, false);
}

} // namespace espalier
