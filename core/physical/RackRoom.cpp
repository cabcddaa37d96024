#include "physical/RackRoom.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

constexpr int usualHeightU = 48;
constexpr int tallestHeightU = 60;
/// More would leave no room for their fibers. It is our choice, like every U position.
constexpr int switchesPerRack = 16;

/// A, B, … Z, AA, …, without the N of the network racks.
QString rowOf(int unitNumber) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMOPQRSTUVWXYZ";
    QString row;
    for (int rest = std::max(1, unitNumber); rest > 0; rest = (rest - 1) / countOf(letters)) {
        row.prepend(QChar(letters[(rest - 1) % countOf(letters)]));
    }
    return row;
}

} // namespace

RackRoom::RackRoom(Design& design) : m_design(design) {
    for (const Rack& rack : design.racks) {
        m_names.insert(rack.name);
        if (rack.forSwitches) {
            m_networkRack[rack.group] = {rack.id, rack.heightU + 1, 0};
        }
    }
    for (const Device& device : design.devices) {
        if (!device.rack.valid() || device.rackU == 0) {
            continue;
        }
        const auto space = m_networkRack.find(design.racks[device.rack].group);
        if (space != m_networkRack.end() && space->second.rack == device.rack) {
            space->second.lowestUsedU = std::min(space->second.lowestUsedU, device.rackU);
            ++space->second.devices;
        }
    }
}

QString RackRoom::freeName(const QString& row) {
    for (int& number = m_lastNumber[row];;) {
        QString name = row + QString::number(++number).rightJustified(2, '0');
        if (!m_names.contains(name)) {
            m_names.insert(name);
            return name;
        }
    }
}

RackId RackRoom::addNodeRack(GroupId unit, const Hardware& node, int nodes) {
    const int needed = node.isRackScale() ? std::ranges::max(node.traySlots) : nodes * node.heightU();
    if (needed > tallestHeightU && !node.isRackScale()) {
        throw Error(
            Text::tr("%1 × %2 take %3 U, and racks go up to %4 U. The most that fit is nodes_per_rack=%5.")
                .with(nodes, node.name, needed, tallestHeightU, tallestHeightU / node.heightU()));
    }
    return m_design.racks.add({.name = freeName(rowOf(m_design.groups[unit].number)),
                               .group = unit,
                               .heightU = std::max(needed, usualHeightU)});
}

void RackRoom::placeNode(Device& node, RackId rack, int slot) const {
    const Hardware& model = node.hardware();
    const int spareU = m_design.racks[rack].heightU - (slot + 1) * model.heightU();
    node.rack = rack;
    node.rackU =
        model.isRackScale() ? model.traySlots.at(slot) : (spareU < 0 ? 0 : 1 + slot * model.heightU());
}

void RackRoom::placeInNetworkRack(Device& device) {
    const int height = device.hardware().heightU();
    Space& space = m_networkRack[device.group];
    if (!space.rack.valid() || space.devices >= switchesPerRack || space.lowestUsedU - height < 1) {
        const int rackHeight = std::max(height, usualHeightU);
        space = {
            m_design.racks.add(
                {.name = freeName("N"), .group = device.group, .forSwitches = true, .heightU = rackHeight}),
            rackHeight + 1, 0};
    }
    space.lowestUsedU -= height;
    ++space.devices;
    device.rack = space.rack;
    device.rackU = space.lowestUsedU;
}

void tidyRacks(Design& design) {
    IdVector<RackId, GroupId> occupant(design.racks.idLimit());
    for (const Device& device : design.devices) {
        if (device.rack.valid()) {
            occupant[device.rack] = device.group;
        }
    }
    for (const Rack& rack : Table(design.racks)) {
        if (!occupant[rack.id].valid()) {
            design.racks.remove(rack.id);
        } else if (!design.groups.contains(rack.group)) {
            design.racks.edit(rack.id).group = occupant[rack.id];
        }
    }
}

} // namespace espalier
