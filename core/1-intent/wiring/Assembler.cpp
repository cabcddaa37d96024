#include "wiring/Assembler.h"

#include "base/Cancellation.h"
#include "base/Limits.h"
#include "base/Numbers.h"
#include "wiring/plan/ServicePlan.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <set>

namespace espalier {
namespace {

QString prefixOf(const Network& network) {
    if (network.carriesStorage) {
        return network.name() + '-';
    }
    switch (network.purpose) {
    case Purpose::Storage:
        return "storage-";
    case Purpose::InBand:
        return "inband-";
    case Purpose::OutOfBand:
        return "oob-";
    default:
        return {};
    }
}

QString prefixOf(const Group& unit) {
    return unit.holdsServices ? QString("services-") : "su" + QString::number(unit.number) + '-';
}

/// The stem of an appliance's name, and the digits of its number.
std::pair<QString, int> applianceStem(const Hardware& model) {
    if (model.kind == HardwareKind::Manager) {
        return {model.id, 1};
    }
    return {model.role == ApplianceRole::Management
                ? "mgmt"
                : applianceRoleNames(model.role.value_or(ApplianceRole::Power)),
            2};
}

QString nodeStem(const Group& unit, const Hardware& model) {
    if (model.gpus == 0) {
        return prefixOf(unit) + "host";
    }
    return prefixOf(unit) + (model.gpus == 1 ? "gpu" : "node");
}

int nodeDigits(const Group& unit) {
    return unit.plan.nodes >= 100 ? 3 : 2;
}

void configureLeaf(Device& leaf, const LeafSet& leaves, LeafSlot slot) {
    leaf.equipment = leaves.equipment;
    leaf.plane = Plane(slot.plane);
    leaf.rails = leaves.railSet(slot.railSet);
    leaf.downPorts = leaves.downPorts;
    leaf.upPorts = leaves.upPorts;
    leaf.peerPorts = leaves.peerPorts;
    leaf.home = leaves.homes > 1 ? Home(slot.home) : Home();
}

} // namespace

Assembler::Assembler(Design& design) : m_design(design), m_racks(design) {
    m_names.reserve(design.devices.size());
    for (const Device& device : design.devices) {
        m_names.insert(device.name);
        m_nextDomain = std::max(m_nextDomain, device.domain.value() + 1);
        if (device.plane != Plane(0)) {
            m_hasPlanes[device.network] = true;
        }
    }
    for (const Group& group : design.groups) {
        m_unitNumbers.insert(group.number);
    }
}

QString Assembler::numbered(const QString& stem, int digits, const QString& suffix) {
    int& number = m_lastNumber[stem + '#' + suffix];
    while (true) {
        QString name = stem + QString::number(++number).rightJustified(digits, '0') + suffix;
        if (!m_names.contains(name)) {
            return name;
        }
    }
}

DeviceId Assembler::add(Device device) {
    Cancellation::current().throwIfRequested();
    if (m_design.devices.size() >= limits::devices || m_design.devices.idLimit() >= limits::id) {
        throw Error(Text::tr("A design can have at most %1 devices.").with(limits::devices));
    }
    m_names.insert(device.name);
    return m_design.devices.add(std::move(device));
}

GroupId Assembler::addUnit(const UnitPlan& plan) {
    do {
        ++m_lastUnitNumber;
    } while (m_unitNumbers.contains(m_lastUnitNumber));
    return m_design.groups.add({.name = Text::tr("SU %1").with(QString::number(m_lastUnitNumber)).str(),
                                .number = m_lastUnitNumber,
                                .plan = plan});
}

GroupId Assembler::servicesBlock() {
    const GroupId present = m_design.servicesBlock();
    return present.valid() ? present
                           : m_design.groups.add({.name = Text::tr("Services").str(), .holdsServices = true});
}

void Assembler::placeInNodeRack(Device& node, int index, int perRack) {
    if (index % perRack == 0) {
        m_nodeRack = m_racks.addNodeRack(node.group, node.equipment, perRack);
        m_domain = node.hardware().isRackScale() ? DomainId(m_nextDomain++) : DomainId();
    }
    m_racks.placeNode(node, m_nodeRack, index % perRack);
    node.domain = m_domain;
}

void Assembler::releaseNames(const std::vector<DeviceId>& nodes) {
    for (const DeviceId id : nodes) {
        Device& node = m_design.devices.edit(id);
        if (node.name.startsWith(nodeStem(m_design.groups[node.group], node.hardware()))) {
            m_names.remove(node.name);
            node.name.clear();
        }
    }
}

void Assembler::regroup(const std::vector<DeviceId>& nodes, GroupId unit) {
    const Group& group = m_design.groups[unit];
    for (int index = 0; index < countOf(nodes); ++index) {
        Device& node = m_design.devices.edit(nodes[index]);
        node.group = unit;
        if (node.name.isEmpty()) {
            node.name = numbered(nodeStem(group, node.hardware()), nodeDigits(group));
            m_names.insert(node.name);
        }
        if (group.plan.nodesPerRack > 0) {
            placeInNodeRack(node, index, group.plan.nodesPerRack);
        } else {
            m_racks.placeInNetworkRack(node);
        }
    }
}

std::vector<DeviceId> Assembler::addNodes(GroupId unit, const EquipmentPtr& node, int count, int perRack) {
    const Hardware& model = node->hardware();
    const QString stem = nodeStem(m_design.groups[unit], model);
    const int digits = nodeDigits(m_design.groups[unit]);
    std::vector<DeviceId> added;
    for (int index = 0; index < count; ++index) {
        Device device{.name = numbered(stem, digits), .equipment = node, .group = unit};
        if (perRack > 0) {
            placeInNodeRack(device, index, perRack);
        } else if (model.banks.front().purpose != Purpose::ScaleUp) {
            m_racks.placeInNetworkRack(device);
        }
        added.push_back(add(std::move(device)));
    }
    return added;
}

QString Assembler::leafName(GroupId unit, const LeafSet& leaves, LeafSlot slot) const {
    const QString stem =
        prefixOf(m_design.groups[unit]) + prefixOf(m_design.networks[leaves.network]) + "leaf";
    const bool isByRail = leaves.rails > 0 && (leaves.attach == Attach::ByRail || leaves.railSets() > 1);
    for (int copy = leaves.attach == Attach::ByRack ? slot.copy : 0;; ++copy) {
        QString name = stem + QString::number(isByRail ? slot.railSet : copy);
        if (leaves.homes > 1) {
            name += QChar('a' + slot.home);
        }
        if (leaves.planes > 1) {
            name += "-p" + QString::number(slot.plane);
        }
        if (isByRail && (leaves.leavesPerRail > 1 || copy > 0)) {
            name += '-' + QString::number(copy + 1);
        }
        if (!m_names.contains(name)) {
            return name;
        }
    }
}

DeviceId Assembler::addLeaf(GroupId unit, const LeafSet& leaves, LeafSlot slot,
                            const std::vector<DeviceId>& members) {
    Device leaf{
        .name = leafName(unit, leaves, slot), .tier = leafTier, .group = unit, .network = leaves.network};
    configureLeaf(leaf, leaves, slot);
    if (leaves.planes > 1) {
        m_hasPlanes[leaves.network] = true;
    }
    std::vector<RackId> racks;
    if (leaves.attach == Attach::ByRack) {
        racks = nodeRacksOf(m_design, members);
        for (const DeviceId id : members) {
            const Device& other = m_design.devices[id];
            if (other.network == leaf.network && std::tie(other.plane, other.rails, other.home) ==
                                                     std::tie(leaf.plane, leaf.rails, leaf.home)) {
                std::erase(racks, other.rack);
            }
        }
    }
    if (!racks.empty()) {
        m_racks.placeOnTop(leaf, racks.front(), members);
    } else if (m_design.networks[leaves.network].purpose != Purpose::ScaleUp) {
        m_racks.placeInNetworkRack(leaf);
    }
    return add(std::move(leaf));
}

DeviceId Assembler::addCopy(Device device, const Design& source, GroupId unit) {
    static const QRegularExpression number(R"(\d{2,}$)");
    if (const QString prefix = prefixOf(source.groups[device.group]); device.name.startsWith(prefix)) {
        device.name.replace(0, prefix.size(), prefixOf(m_design.groups[unit]));
    }
    device.name.truncate(limits::nameLength - 8);
    if (m_names.contains(device.name)) {
        const QRegularExpressionMatch counted = number.match(device.name);
        device.name = counted.hasMatch() ? numbered(device.name.left(counted.capturedStart()),
                                                    std::min(6, static_cast<int>(counted.capturedLength())))
                                         : numbered(device.name + '-', 1);
    }
    device.group = unit;
    device.uplinkGroup = {};
    device.guid = 0;
    if (device.domain.valid()) {
        DomainId& copy = m_domainCopies[device.domain];
        if (!copy.valid()) {
            copy = DomainId(m_nextDomain++);
        }
        device.domain = copy;
    }
    if (device.rack.valid() && source.racks[device.rack].forSwitches) {
        m_racks.placeInNetworkRack(device);
    } else if (device.rack.valid()) {
        RackId& copy = m_rackCopies[device.rack];
        if (!copy.valid()) {
            copy = m_racks.addNodeRack(unit, device.equipment, 0);
            Rack& rack = m_design.racks.edit(copy);
            rack.heightU = source.racks[device.rack].heightU;
            rack.powerLimit = source.racks[device.rack].powerLimit;
            rack.weightLimit = source.racks[device.rack].weightLimit;
        }
        device.rack = copy;
    }
    return add(std::move(device));
}

void Assembler::moveToUnit(DeviceId device, GroupId unit) {
    Device& moved = m_design.devices.edit(device);
    if (moved.group != unit &&
        moved.name.startsWith(nodeStem(m_design.groups[moved.group], moved.hardware()))) {
        moved.name = numbered(nodeStem(m_design.groups[unit], moved.hardware()), 2);
        m_names.insert(moved.name);
    }
    const bool leavesItsRack =
        moved.group != unit && moved.rack.valid() && m_design.racks[moved.rack].forSwitches;
    moved.group = unit;
    if (leavesItsRack) {
        m_racks.placeInNetworkRack(moved);
    }
}

void Assembler::reassignLeaf(DeviceId leaf, const LeafSet& leaves, LeafSlot slot) {
    Device& device = m_design.devices.edit(leaf);
    configureLeaf(device, leaves, slot);
    const bool hasGeneratedName = device.name.startsWith(prefixOf(m_design.groups[device.group]) + "leaf");
    if (hasGeneratedName) {
        m_names.remove(device.name);
        device.name = leafName(device.group, leaves, slot);
        m_names.insert(device.name);
    }
}

std::vector<DeviceId> Assembler::addMissingLeaves(GroupId unit, const LeafSet& leaves,
                                                  const std::vector<DeviceId>& members) {
    std::vector<DeviceId> present;
    std::ranges::copy_if(members, std::back_inserter(present),
                         [&](DeviceId id) { return m_design.devices[id].network == leaves.network; });
    int copies = leaves.leavesPerRail;
    std::vector<DeviceId> rackMembers;
    if (leaves.attach == Attach::ByRack) {
        rackMembers = members;
        copies = std::min(copies, countOf(nodeRacksOf(m_design, members)));
    }
    std::vector<DeviceId> added;
    for (LeafSlot slot = nextLeafSlot(m_design, leaves, present); slot.copy < copies;
         slot = nextLeafSlot(m_design, leaves, present)) {
        added.push_back(addLeaf(unit, leaves, slot, rackMembers));
        present.push_back(added.back());
        rackMembers.push_back(added.back());
    }
    return added;
}

DeviceId Assembler::addUpperSwitch(GroupId group, const EquipmentPtr& equipment) {
    const Group& home = m_design.groups[group];
    const Network& network = m_design.networks[home.network];
    QString stem = prefixOf(network) + (home.tier == spineTier ? "spine" : "core");
    if (home.tier > coreTier) {
        stem.prepend('t' + QString::number(home.tier.value()) + '-');
    }
    Device device{
        .name = numbered(stem, 2,
                         m_hasPlanes[home.network] ? "-p" + QString::number(home.plane.value()) : QString()),
        .equipment = equipment,
        .tier = home.tier,
        .group = group,
        .network = home.network,
        .plane = home.plane,
        .downPorts = equipment->fabricPorts()};
    if (network.purpose != Purpose::ScaleUp) {
        m_racks.placeInNetworkRack(device);
    }
    return add(std::move(device));
}

DeviceId Assembler::addAppliance(GroupId block, const EquipmentPtr& equipment) {
    const auto [stem, digits] = applianceStem(equipment->hardware());
    Device device{.name = numbered(stem, digits), .equipment = equipment, .group = block};
    if (equipment->hardware().role != ApplianceRole::Border) {
        m_racks.placeInNetworkRack(device);
    }
    return add(std::move(device));
}

void Assembler::addRackFittings(const EquipmentPtr& powerStrip, int stripsPerRack) {
    std::map<RackId, DeviceId> nodeIn;
    std::set<RackId> served;
    for (const Device& device : m_design.devices) {
        if (device.hardware().isRackFitting()) {
            served.insert(device.rack);
        } else if (device.rack.valid() && device.isNode() && device.hardware().nodesPerRack > 0) {
            nodeIn[device.rack] = device.id;
        }
    }
    std::map<QString, EquipmentPtr> managementOf;
    for (const auto& [rack, id] : nodeIn) {
        const Device node = m_design.devices[id];
        const QString prefix = prefixOf(m_design.groups[node.group]);
        if (served.contains(rack)) {
            continue;
        }
        if (!node.hardware().isRackScale()) {
            for (int strip = 0; strip < stripsPerRack; ++strip) {
                add({.name = numbered(prefix + "pdu", 2),
                     .equipment = powerStrip,
                     .group = node.group,
                     .rack = rack});
            }
            continue;
        }
        const auto [known, isNew] = managementOf.try_emplace(node.hardware().id);
        if (isNew) {
            if (const HardwarePtr model = rackManagementOf(*node.equipment)) {
                known->second = Equipment::standard(model);
            }
        }
        if (known->second) {
            add({.name = numbered(prefix + "rack-mgmt", 2),
                 .equipment = known->second,
                 .group = node.group,
                 .rack = rack});
        }
    }
}

LeafSlot nextLeafSlot(const Design& design, const LeafSet& leaves, const std::vector<DeviceId>& members) {
    std::optional<LeafSlot> best;
    for (int plane = 0; plane < leaves.planes; ++plane) {
        for (int place = 0; place < leaves.railSets() * leaves.homes; ++place) {
            LeafSlot slot{.railSet = place / leaves.homes, .plane = plane, .home = place % leaves.homes};
            const PortInfo port{.rail = leaves.railSet(slot.railSet).lowest(),
                                .plane = Plane(plane),
                                .home = Home(slot.home)};
            slot.copy = static_cast<int>(std::ranges::count_if(members, [&](DeviceId id) {
                return design.devices[id].network == leaves.network && design.devices[id].serves(port);
            }));
            if (!best || slot.copy < best->copy) {
                best = slot;
            }
        }
    }
    return best.value_or(LeafSlot());
}

std::vector<RackId> nodeRacksOf(const Design& design, const std::vector<DeviceId>& devices) {
    std::vector<RackId> racks;
    for (const DeviceId id : devices) {
        const Device& device = design.devices[id];
        if (device.isNode() && device.rack.valid() && (racks.empty() || racks.back() != device.rack)) {
            racks.push_back(device.rack);
        }
    }
    std::ranges::sort(racks);
    racks.erase(std::ranges::unique(racks).begin(), racks.end());
    return racks;
}

IdVector<GroupId, std::vector<DeviceId>> membersByGroup(const Design& design) {
    IdVector<GroupId, std::vector<DeviceId>> members(design.groups.idLimit());
    for (const Device& device : design.devices) {
        members[device.group].push_back(device.id);
    }
    return members;
}

} // namespace espalier
