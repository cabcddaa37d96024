#include "wiring/Services.h"

#include "catalog/Defaults.h"
#include "wiring/Assembler.h"
#include "wiring/Refit.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/ServicePlan.h"

namespace espalier {
namespace {

/// Out-of-band is last, because it serves the other networks' switches.
constexpr std::array servicePurposes{Purpose::Storage, Purpose::InBand, Purpose::OutOfBand};

HardwarePtr computeLeafOf(const Design& design) {
    const LeafSet* leaves = existingLeaves(design, design.mainNetwork());
    return leaves != nullptr ? leaves->equipment->setup().hardware : nullptr;
}

/// The protocol of the storage leaves; by default, the protocol of the compute network.
Protocol storageProtocol(const Design& design) {
    const Network* storage = design.networks.find(design.networkFor(Purpose::Storage));
    if (storage != nullptr && storage->carriesStorage) {
        return Protocol::Ethernet;
    }
    const LeafSet* leaves = storage != nullptr ? existingLeaves(design, storage->id) : nullptr;
    if (leaves == nullptr && storage != nullptr && storage->spec.leaf.model) {
        return Equipment::standard(storage->spec.leaf.model)->mode().protocol;
    }
    if (leaves == nullptr) {
        leaves = existingLeaves(design, design.mainNetwork());
    }
    return leaves != nullptr ? leaves->equipment->mode().protocol : Protocol::Unknown;
}

/// The first port of the SUs' nodes with this purpose; null if there is none.
const PortInfo* nodePortFor(const Design& design, Purpose purpose) {
    for (const Group& group : design.groups) {
        if (group.plan.node && group.plan.node->portsFor(purpose) > 0) {
            return &*std::ranges::find(group.plan.node->ports(), purpose, &PortInfo::purpose);
        }
    }
    return nullptr;
}

EquipmentPtr withStorageProtocol(const Design& design, const EquipmentPtr& host) {
    const NetworkId storage = design.networkFor(Purpose::Storage);
    if (!storage.valid()) {
        return host;
    }
    const EquipmentPtr set = host->withProtocol(Purpose::Storage, storageProtocol(design));
    const bool isUnfit = std::ranges::any_of(set->ports(), [](const PortInfo& port) {
        return port.purpose == Purpose::Storage && !compatible(port.protocol, Protocol::Ethernet);
    });
    if (isUnfit && design.networks[storage].carriesStorage) {
        throw Error(Text::tr("A converged network is Ethernet, which the storage ports of %1 cannot run. The "
                             "nearest that works is networks=all.")
                        .with(host->hardware().name));
    }
    return set == host ? host : set;
}

/// Out-of-band leaves have fast uplinks, so their spines must be of another model.
void stateOutOfBandSpine(Design& design, const Catalog& catalog) {
    const NetworkId id = design.networkFor(Purpose::OutOfBand);
    const PortInfo* port = nodePortFor(design, Purpose::OutOfBand);
    if (!id.valid() || port == nullptr || design.networks[id].spec.spine.model) {
        return;
    }
    const EquipmentPtr leaf =
        Equipment::standard(serviceSwitchFor(*port, design.networks[id], nullptr, catalog));
    const PortInfo& uplink = leaf->ports()[leaf->fabricPorts() - 1];
    if (uplink.speed > leaf->mode().speed) {
        design.networks.edit(id).spec.spine.model = serviceSwitchFor(uplink, {}, nullptr, catalog);
    }
}

void addServiceNetwork(Design& design, Purpose purpose, bool carriesStorage) {
    Network network{.purpose = purpose, .carriesStorage = carriesStorage};
    network.spec.plannedUnits = design.networks[design.mainNetwork()].spec.plannedUnits;
    network.oversubscription = leafRatioOf(network);
    design.networks.add(network);
}

} // namespace

const LeafSet* existingLeaves(const Design& design, NetworkId network) {
    for (const Group& group : design.groups) {
        if (const LeafSet* leaves = group.plan.leavesIn(network); leaves != nullptr && group.plan.node) {
            return leaves;
        }
    }
    return nullptr;
}

ServiceNetworks serviceNetworksOf(const Design& design) {
    if (std::ranges::any_of(design.networks, &Network::carriesStorage)) {
        return ServiceNetworks::Converged;
    }
    return design.networks.size() > 1 ? ServiceNetworks::Separate : ServiceNetworks::None;
}

void addServiceNetworks(Design& design, ServiceNetworks which) {
    const auto isWanted = [&](Purpose purpose) {
        return which != ServiceNetworks::None && nodePortFor(design, purpose) != nullptr &&
               !design.networkFor(purpose).valid();
    };
    if (which == ServiceNetworks::Converged && (isWanted(Purpose::Storage) || isWanted(Purpose::InBand))) {
        addServiceNetwork(design, Purpose::InBand, true);
    }
    for (const Purpose purpose : servicePurposes) {
        if (isWanted(purpose)) {
            addServiceNetwork(design, purpose, false);
        }
    }
}

void planServiceLeaves(const Design& design, UnitPlan& plan, const Catalog& catalog) {
    const NetworkId storage = design.networkFor(Purpose::Storage);
    if (plan.node && plan.leavesIn(storage) == nullptr) {
        plan.node = withStorageProtocol(design, plan.node);
    }
    for (const Purpose purpose : servicePurposes) {
        const NetworkId network = design.networkFor(purpose);
        if (!network.valid() || plan.leavesIn(network) != nullptr) {
            continue;
        }
        if (const auto leaves = planServiceLeaves(
                plan, design.networks[network], existingLeaves(design, network),
                design.powerStripsPerRack.value_or(defaults().powerStripsPerRack), catalog)) {
            plan.leafSets.push_back(*leaves);
        }
    }
}

void planServiceLeaves(Design& design, const Catalog& catalog) {
    stateOutOfBandSpine(design, catalog);
    const auto members = membersByGroup(design);
    // The previous SU's plan, before and after. Reusing the result lets equal SUs share their equipment.
    std::optional<std::pair<UnitPlan, UnitPlan>> previous;
    for (const GroupId id : design.units()) {
        const UnitPlan before = design.groups[id].plan;
        UnitPlan plan = before;
        if (previous && previous->first == before) {
            plan = previous->second;
        } else {
            planServiceLeaves(std::as_const(design), plan, catalog);
        }
        for (const LeafSet& leaves : plan.leafSets) {
            if (plan.node && existingLeaves(design, leaves.network) == nullptr) {
                adoptTarget(design.networks.edit(leaves.network), leaves);
            }
        }
        if (plan.node != before.node) {
            for (const DeviceId member : members[id]) {
                if (design.devices[member].equipment == before.node) {
                    design.devices.edit(member).equipment = plan.node;
                }
            }
        }
        design.groups.edit(id).plan = plan;
        previous = {before, plan};
    }
    // The storage network may have changed its protocol.
    if (const GroupId block = design.servicesBlock(); block.valid()) {
        for (const DeviceId id : members[block]) {
            if (const Device& appliance = design.devices[id];
                appliance.hardware().role == ApplianceRole::Storage) {
                const EquipmentPtr equipment = withStorageProtocol(design, appliance.equipment);
                design.devices.edit(id).equipment = equipment;
            }
        }
    }
    planServicesBlock(design, catalog);
}

EquipmentPtr applianceFor(const Design& design, const HardwarePtr& model) {
    const CageBank& bank = model->banks.front();
    const PortInfo* like = nodePortFor(design, bank.purpose);
    if (!bank.modes.empty()) {
        return withStorageProtocol(design, Equipment::standard(model));
    }
    // A generic port runs as the nodes' ports in its network do.
    return like != nullptr ? Equipment::matching(model, like->speed, like->protocol)
                           : Equipment::standard(model);
}

std::vector<DeviceId> addAppliances(Design& design, const HardwarePtr& model, int count,
                                    const Catalog& catalog) {
    for (const CageBank& bank : model->banks) {
        const bool isMainPort = &bank == &model->banks.front() || bank.purpose != Purpose::OutOfBand;
        if (isMainPort && std::ranges::count(servicePurposes, bank.purpose) > 0 &&
            !design.networkFor(bank.purpose).valid()) {
            addServiceNetwork(design, bank.purpose, false);
        }
    }
    planServiceLeaves(design, catalog);
    const EquipmentPtr equipment = applianceFor(design, model);
    Assembler assembler(design);
    const GroupId block = assembler.servicesBlock();
    std::vector<DeviceId> added;
    added.reserve(count);
    for (int index = 0; index < count; ++index) {
        added.push_back(assembler.addAppliance(block, equipment));
    }
    planServicesBlock(design, catalog);
    return added;
}

void planServicesBlock(Design& design, const Catalog& catalog) {
    const GroupId block = design.servicesBlock();
    if (!block.valid()) {
        return;
    }
    const std::vector<DeviceId> members = membersByGroup(design)[block];
    UnitPlan plan;
    for (const Network& network : design.networks) {
        std::vector<PortInfo> ports;
        for (const DeviceId id : members) {
            std::ranges::copy_if(design.devices[id].equipment->ports(), std::back_inserter(ports),
                                 [&](const PortInfo& port) { return network.serves(port.purpose); });
        }
        // The block gets no out-of-band leaves: its management ports use free ports on the SUs' leaves.
        if (!ports.empty() && network.isService() && network.purpose != Purpose::OutOfBand) {
            plan.leafSets.push_back(planApplianceLeaves(ports, network, existingLeaves(design, network.id),
                                                        design.groups[block].plan.leavesIn(network.id),
                                                        computeLeafOf(design), catalog));
        }
    }
    design.groups.edit(block).plan = plan;
}

std::vector<DeviceId> addManagers(Design& design, const HardwarePtr& model, int count, GroupId unit) {
    const NetworkId network = design.networkFor(model->banks.front().purpose);
    const LeafSet* leaves = network.valid() ? existingLeaves(design, network) : nullptr;
    if (leaves == nullptr) {
        throw Error(Text::tr("%1 needs an SU with leaves in the %2 network.")
                        .with(model->name, purposeNames(model->banks.front().purpose)));
    }
    if (!compatible(leaves->equipment->mode().protocol, Protocol::InfiniBand)) {
        throw Error(Text::tr("%1 manages InfiniBand, and the %2 network runs %3.")
                        .with(model->name, design.networks[network].name(),
                              describe(leaves->equipment->mode().protocol)));
    }
    const Group* block = design.groups.find(unit.valid() ? unit : design.servicesBlock());
    unit = block != nullptr && block->plan.leavesIn(network) != nullptr ? block->id : design.units().back();
    const LeafSet* unitLeaves = design.groups[unit].plan.leavesIn(network);
    const PortMode mode = (unitLeaves != nullptr ? unitLeaves : leaves)->equipment->mode();
    const EquipmentPtr matching = Equipment::matching(model, mode.speed, mode.protocol);
    const EquipmentPtr equipment = matching ? matching : Equipment::standard(model);
    Assembler assembler(design);
    std::vector<DeviceId> added;
    added.reserve(count);
    for (int index = 0; index < count; ++index) {
        added.push_back(assembler.addAppliance(unit, equipment));
    }
    return added;
}

void addManagementCapacity(Design& design, NetworkId network) {
    Assembler assembler(design);
    assembler.addRackFittings(
        Equipment::standard(
            design.withOwnModels(Catalog::builtIn()).get(defaults().powerStrip, HardwareKind::Appliance)),
        design.powerStripsPerRack.value_or(defaults().powerStripsPerRack));
    int freePorts = 0;
    GroupId lastUnit;
    for (const Device& device : design.devices) {
        if (device.network != network) {
            freePorts -= device.equipment->portsFor(Purpose::OutOfBand);
        } else if (device.tier == leafTier) {
            freePorts += device.downPorts;
            if (design.groups[device.group].plan.leavesIn(network) != nullptr) {
                lastUnit = device.group;
            }
        }
    }
    if (lastUnit.valid()) {
        const LeafSet leaves = *design.groups[lastUnit].plan.leavesIn(network);
        while (freePorts < 0) {
            assembler.addLeaf(lastUnit, leaves, {});
            freePorts += leaves.downPorts;
        }
    }
}

} // namespace espalier
