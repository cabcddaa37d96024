#include "blueprint/ServiceSettings.h"

#include "base/Numbers.h"
#include "catalog/Defaults.h"
#include "model/FabricSettings.h"
#include "wiring/Refit.h"
#include "wiring/Services.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/ServicePlan.h"

#include <cmath>

namespace espalier {
namespace {

constexpr int mostAppliances = 4096;

/// A setting that counts appliances.
struct ApplianceCount {
    const char* key;
    ApplianceRole role;
    QString Defaults::*defaultModel;
};

constexpr std::array applianceCounts{
    ApplianceCount{"storage_nodes", ApplianceRole::Storage, &Defaults::storageAppliance},
    ApplianceCount{"management_nodes", ApplianceRole::Management, &Defaults::managementServer},
    ApplianceCount{"border_links", ApplianceRole::Border, &Defaults::borderLink}};

std::vector<DeviceId> appliancesOf(const Design& design, ApplianceRole role) {
    std::vector<DeviceId> found;
    for (const Device& device : design.devices) {
        if (device.hardware().role == role) {
            found.push_back(device.id);
        }
    }
    return found;
}

std::vector<DeviceId> storageManagersOf(const Design& design) {
    std::vector<DeviceId> found;
    for (const Device& device : design.devices) {
        if (device.isManager() && device.hardware().banks.front().purpose == Purpose::Storage) {
            found.push_back(device.id);
        }
    }
    return found;
}

void addNetworks(Design& design, const Settings& settings, bool namesServiceNetwork) {
    const ServiceNetworks existing = serviceNetworksOf(design);
    ServiceNetworks wanted = ServiceNetworks::None;
    if (settings.has("networks")) {
        wanted = serviceNetworksNames.parse(settings.text("networks"));
    }
    if (settings.has("networks") && existing != ServiceNetworks::None && wanted != existing) {
        throw Error(
            Text::tr(
                "The design has networks=%1. Its networks can be added to, but not removed, merged or split.")
                .with(serviceNetworksNames(existing)));
    }
    const bool hasAppliances = std::ranges::any_of(
        applianceCounts, [&](const ApplianceCount& count) { return settings.integer(count.key) > 0; });
    const bool needsNetworks = hasAppliances || namesServiceNetwork ||
                               settings.number("storage_gbytes") > 0 || settings.flag("storage_ufm");
    if (needsNetworks && wanted == ServiceNetworks::None && existing == ServiceNetworks::None) {
        wanted = ServiceNetworks::Separate;
    }
    addServiceNetworks(design, wanted);
}

/// Changes a network's intent and drops its leaf plans, which planServiceLeaves() then makes anew.
void changeFabric(Design& design, NetworkId id, const Settings& changes, const Catalog& catalog) {
    Network& network = design.networks.edit(id);
    const SettingSpecs known = fabricSettingsFor(network);
    for (const QString& key : changes.values().keys()) {
        findById(known, key, Text::tr("setting of the %1 network").with(network.name()));
    }
    network.spec = changed(network.spec, changes, catalog);
    network.oversubscription = leafRatioOf(network);
    for (const GroupId block : design.blocks()) {
        std::erase_if(design.groups.edit(block).plan.leafSets,
                      [id](const LeafSet& leaves) { return leaves.network == id; });
    }
}

HardwarePtr modelToAdd(const Design& design, const ApplianceCount& count, const Settings& settings,
                       const Catalog& catalog) {
    if (count.role == ApplianceRole::Storage && settings.has("storage_model")) {
        HardwarePtr model = catalog.get(settings.text("storage_model"), HardwareKind::Appliance);
        if (model->role != ApplianceRole::Storage) {
            throw Error(
                Text::tr("%1 has no storage ports, so it cannot be the storage_model.").with(model->name));
        }
        return model;
    }
    const std::vector<DeviceId> existing = appliancesOf(design, count.role);
    if (!existing.empty()) {
        return design.devices[existing.back()].equipment->setup().hardware;
    }
    return catalog.get(defaults().*count.defaultModel, HardwareKind::Appliance);
}

void setAppliances(Design& design, const ApplianceCount& count, const Settings& settings,
                   const Catalog& catalog) {
    const HardwarePtr model = modelToAdd(design, count, settings, catalog);
    const std::vector<DeviceId> existing = appliancesOf(design, count.role);
    const bool isStorage = count.role == ApplianceRole::Storage;
    int wanted = settings.integer(count.key, countOf(existing));
    if (isStorage && !settings.has(count.key) && settings.number("storage_gbytes") > 0) {
        const double gbytesEach = readThroughputOf(*applianceFor(design, model));
        const double enough =
            std::ceil(settings.number("storage_gbytes") / std::max(gbytesEach, tolerance) - tolerance);
        if (enough > mostAppliances) {
            throw Error(Text::tr("%1 reads %2 GB/s, so storage_gbytes=%3 would take more than %4 of them.")
                            .with(model->name, gbytesEach, settings.text("storage_gbytes"), mostAppliances));
        }
        wanted = static_cast<int>(enough);
    }
    std::vector<DeviceId> surplus;
    int kept = 0;
    for (const DeviceId id : existing) {
        const bool isReplaced =
            isStorage && settings.has("storage_model") && design.devices[id].hardware().id != model->id;
        if (isReplaced || kept == wanted) {
            surplus.push_back(id);
        } else {
            ++kept;
        }
    }
    ParkedLinks().retire(design, surplus);
    if (wanted > kept) {
        addAppliances(design, model, wanted - kept, catalog);
    }
}

void setStorageManagers(Design& design, bool wanted, const Catalog& catalog) {
    const std::vector<DeviceId> existing = storageManagersOf(design);
    if (!wanted) {
        ParkedLinks().retire(design, existing);
    } else if (existing.empty()) {
        addManagers(design, catalog.get(defaults().storageManager, HardwareKind::Manager),
                    defaults().managers, {});
    }
}

} // namespace

const SettingSpecs& serviceSettings() {
    using Type = SettingSpec::Type;
    static const SettingSpecs specs{{.id = "networks",
                                     .type = Type::Choice,
                                     .label = Text::tr("Networks"),
                                     .help = Text::tr("all adds storage, in-band and out-of-band; converged "
                                                      "puts the first two on one Ethernet fabric."),
                                     .fallback = "compute",
                                     .choices = serviceNetworksNames.all(),
                                     .heading = Text::tr("The whole cluster")},
                                    {"storage_nodes",
                                     Type::Integer,
                                     Text::tr("Storage appliances"),
                                     Text::tr("By default, as many as the throughput takes."),
                                     {},
                                     0,
                                     mostAppliances},
                                    {"storage_gbytes",
                                     Type::Number,
                                     Text::tr("Storage target, GB/s"),
                                     Text::tr("What all nodes together are to read."),
                                     {},
                                     0,
                                     limits::storageGbytes},
                                    {"storage_model", Type::StorageModel, Text::tr("Storage model"),
                                     Text::tr("An appliance of the catalog, in place of the stand-in.")},
                                    {"storage_ufm", Type::Flag, Text::tr("UFM for storage"),
                                     Text::tr("Adds two fabric managers to an InfiniBand storage network."),
                                     "false"},
                                    {"management_nodes",
                                     Type::Integer,
                                     Text::tr("Management servers"),
                                     Text::tr("On the in-band network."),
                                     {},
                                     0,
                                     mostAppliances},
                                    {"border_links",
                                     Type::Integer,
                                     Text::tr("Links to the outside"),
                                     Text::tr("From the in-band network to the site's."),
                                     {},
                                     0,
                                     mostAppliances},
                                    {"rack_pdus",
                                     Type::Integer,
                                     Text::tr("PDUs a rack"),
                                     Text::tr("In each rack of nodes, with an out-of-band port each."),
                                     {},
                                     0,
                                     limits::powerStrips}};
    return specs;
}

Settings serviceSettingsOf(const Design& design) {
    Settings settings{{"networks", serviceNetworksNames(serviceNetworksOf(design))}};
    for (const ApplianceCount& count : applianceCounts) {
        const std::vector<DeviceId> existing = appliancesOf(design, count.role);
        if (!existing.empty()) {
            settings.set(count.key, QString::number(existing.size()));
        }
        if (!existing.empty() && count.role == ApplianceRole::Storage) {
            settings.set("storage_model", design.devices[existing.back()].hardware().id);
        }
    }
    if (design.storageTarget) {
        settings.set("storage_gbytes", QString::number(*design.storageTarget, 'g', 15));
    }
    if (!storageManagersOf(design).empty()) {
        settings.set("storage_ufm", "true");
    }
    if (design.powerStripsPerRack) {
        settings.set("rack_pdus", QString::number(*design.powerStripsPerRack));
    }
    return settings;
}

SettingSpecs fabricSettingsFor(const Network& network) {
    static const QStringList computeOnly{"gbps",           "leaves", "su_nodes",   "planes", "attach",
                                         "rails_per_leaf", "homes",  "peer_links", "shape",  "rail_only"};
    SettingSpecs specs = fabricSettings();
    std::erase_if(
        specs, [&](const SettingSpec& spec) { return network.isService() && computeOnly.contains(spec.id); });
    return specs;
}

SettingsByNetwork takeNetworkSettings(Settings& settings) {
    SettingsByNetwork byNetwork;
    for (const QString& key : settings.values().keys()) {
        if (!key.contains('.')) {
            continue;
        }
        const QString network = key.section('.', 0, 0);
        const QString value = settings.text(key);
        settings.remove(key);
        if (network == purposeNames(Purpose::Compute)) {
            settings.set(key.section('.', 1), value);
        } else {
            byNetwork[network].set(key.section('.', 1), value);
        }
    }
    return byNetwork;
}

void applyServiceSettings(Design& design, const Settings& settings, const SettingsByNetwork& fabrics,
                          const Catalog& catalog) {
    addNetworks(design, settings, !fabrics.empty());
    if (settings.has("storage_gbytes")) {
        design.storageTarget.reset();
    }
    if (settings.number("storage_gbytes") > 0) {
        design.storageTarget = settings.number("storage_gbytes");
    }
    if (settings.has("rack_pdus") && design.powerStripsPerRack != settings.integer("rack_pdus")) {
        design.powerStripsPerRack = settings.integer("rack_pdus");
        ParkedLinks().retire(design, appliancesOf(design, ApplianceRole::Power));
    }
    if (design.networks.size() == 1) {
        return;
    }
    for (const auto& [name, changes] : fabrics) {
        changeFabric(design, design.networkNamed(name), changes, catalog);
    }
    planServiceLeaves(design, catalog);
    for (const ApplianceCount& count : applianceCounts) {
        setAppliances(design, count, settings, catalog);
    }
    planServicesBlock(design, catalog);
    if (settings.has("storage_ufm")) {
        setStorageManagers(design, settings.flag("storage_ufm"), catalog);
    }
}

} // namespace espalier
