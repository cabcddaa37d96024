#include "wiring/Assembler.h"

#include "base/Cancellation.h"
#include "base/Limits.h"
#include "base/Numbers.h"
#include "wiring/UnitShape.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <set>

namespace espalier {
namespace {

QString prefixOf(const Network& network) {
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
    return "su" + QString::number(unit.number) + '-';
}

QString nodeStem(const Group& unit, const Hardware& model) {
    if (model.gpus == 0) {
        return prefixOf(unit) + "host";
    }
    return prefixOf(unit) + (model.gpus == 1 ? "gpu" : "node");
}

void assume(Device& leaf, const LeafSet& leaves, LeafSlot slot) {
    leaf.equipment = leaves.equipment;
    leaf.plane = Plane(slot.plane);
    leaf.rails = leaves.railSet(slot.railSet);
    leaf.downPorts = leaves.downPorts;
    leaf.upPorts = leaves.upPorts;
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
    for (int& number = m_lastNumber[stem + '#' + suffix];;) {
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
    while (m_unitNumbers.contains(++m_lastUnitNumber)) {
    }
    return m_design.groups.add({.name = Text::tr("SU %1").with(QString::number(m_lastUnitNumber)).str(),
                                .number = m_lastUnitNumber,
                                .plan = plan});
}

std::vector<DeviceId> Assembler::addNodes(GroupId unit, const EquipmentPtr& node, int count, int perRack) {
    const Hardware& model = node->hardware();
    const QString stem = nodeStem(m_design.groups[unit], model);
    const int digits = m_design.groups[unit].plan.nodes >= 100 ? 3 : 2;
    std::vector<DeviceId> added;
    RackId rack;
    DomainId domain;
    for (int index = 0; index < count; ++index) {
        Device device{.name = numbered(stem, digits), .equipment = node, .group = unit};
        if (perRack > 0) {
            if (index % perRack == 0) {
                rack = m_racks.addNodeRack(unit, model, perRack);
                domain = model.isRackScale() ? DomainId(m_nextDomain++) : DomainId();
            }
            m_racks.placeNode(device, rack, index % perRack);
            device.domain = domain;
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
    for (int copy = 0;; ++copy) {
        QString name = stem + QString::number(leaves.rails > 0 ? slot.railSet : copy);
        if (leaves.planes > 1) {
            name += "-p" + QString::number(slot.plane);
        }
        if (leaves.rails > 0 && (leaves.leavesPerRail > 1 || copy > 0)) {
            name += '-' + QString::number(copy + 1);
        }
        if (!m_names.contains(name)) {
            return name;
        }
    }
}

DeviceId Assembler::addLeaf(GroupId unit, const LeafSet& leaves, LeafSlot slot) {
    Device leaf{
        .name = leafName(unit, leaves, slot), .tier = leafTier, .group = unit, .network = leaves.network};
    assume(leaf, leaves, slot);
    if (leaves.planes > 1) {
        m_hasPlanes[leaves.network] = true;
    }
    if (m_design.networks[leaves.network].purpose != Purpose::ScaleUp) {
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
        device.domain = copy = copy.valid() ? copy : DomainId(m_nextDomain++);
    }
    if (device.rack.valid() && source.racks[device.rack].forSwitches) {
        m_racks.placeInNetworkRack(device);
    } else if (device.rack.valid()) {
        RackId& copy = m_rackCopies[device.rack];
        if (!copy.valid()) {
            copy = m_racks.addNodeRack(unit, device.hardware(), 0);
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
    assume(device, leaves, slot);
    if (device.name.startsWith(prefixOf(m_design.groups[device.group]) +
                               "leaf")) { // Not one that the user gave.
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
    std::vector<DeviceId> added;
    for (LeafSlot slot = nextLeafSlot(m_design, leaves, present); slot.copy < leaves.leavesPerRail;
         slot = nextLeafSlot(m_design, leaves, present)) {
        added.push_back(addLeaf(unit, leaves, slot));
        present.push_back(added.back());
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

DeviceId Assembler::addManager(GroupId unit, const EquipmentPtr& equipment) {
    Device device{.name = numbered("ufm", 1), .equipment = equipment, .group = unit};
    m_racks.placeInNetworkRack(device);
    return add(std::move(device));
}

void Assembler::addPowerStrips(const EquipmentPtr& equipment) {
    std::map<RackId, GroupId> wanting;
    std::set<RackId> served;
    for (const Device& device : m_design.devices) {
        if (device.hardware().kind == HardwareKind::Appliance) {
            served.insert(device.rack);
        } else if (device.rack.valid() && device.isNode() && device.hardware().nodesPerRack > 0 &&
                   !device.hardware().isRackScale()) {
            wanting[device.rack] = device.group;
        }
    }
    for (const auto& [rack, unit] : wanting) {
        for (int strip = 0; !served.contains(rack) && strip < powerStripsPerRack; ++strip) {
            add({.name = numbered(prefixOf(m_design.groups[unit]) + "pdu", 2),
                 .equipment = equipment,
                 .group = unit,
                 .rack = rack});
        }
    }
}

LeafSlot nextLeafSlot(const Design& design, const LeafSet& leaves, const std::vector<DeviceId>& members) {
    std::optional<LeafSlot> best;
    for (int plane = 0; plane < leaves.planes; ++plane) {
        for (int railSet = 0; railSet < leaves.railSets(); ++railSet) {
            const Rail rail = leaves.railSet(railSet).lowest();
            const auto copies = static_cast<int>(std::ranges::count_if(members, [&](DeviceId id) {
                const Device& leaf = design.devices[id];
                return leaf.network == leaves.network && leaf.plane == Plane(plane) &&
                       leaf.rails.accepts(rail);
            }));
            if (!best || copies < best->copy) {
                best = {railSet, plane, copies};
            }
        }
    }
    return best.value_or(LeafSlot());
}

IdVector<GroupId, std::vector<DeviceId>> membersByGroup(const Design& design) {
    IdVector<GroupId, std::vector<DeviceId>> members(design.groups.idLimit());
    for (const Device& device : design.devices) {
        members[device.group].push_back(device.id);
    }
    return members;
}

} // namespace espalier
