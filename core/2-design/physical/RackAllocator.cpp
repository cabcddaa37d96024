#include "physical/RackAllocator.h"

#include "base/Numbers.h"
#include "catalog/CablingParts.h"
#include "physical/FloorPattern.h"
#include "physical/RackLoads.h"

#include <cmath>

namespace espalier {
namespace {

constexpr int defaultHeightU = 48;
constexpr int tallestHeightU = 60;
/// More switches would leave no room for their fibers. This is our assumption, like every U position.
constexpr int switchesPerRack = 16;

/// Assumed limits for switch racks, where the site sets none. Each rack can override them.
constexpr Watts defaultPowerLimit(40'000);
constexpr Kilograms defaultWeightLimit(1200);

template <class Tag>
Quantity<Tag> roundedUp(Quantity<Tag> amount, double step) {
    return Quantity<Tag>(std::ceil(amount.value() / step - tolerance) * step);
}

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

RackAllocator::RackAllocator(Design& design) : m_design(design) {
    for (const Rack& rack : design.racks) {
        m_names.insert(rack.name);
        if (rack.forSwitches) {
            m_networkRack[design.unitOf(rack)] = {rack.id, std::vector<bool>(rack.heightU + 1), 0, {}};
        }
    }
    for (const Device& device : design.devices) {
        if (device.rack.valid() && design.racks[device.rack].forSwitches) {
            if (Space& space = m_networkRack[design.unitOf(design.racks[device.rack])];
                space.rack == device.rack) {
                space.take(device, drawOf(device.equipment));
            }
        }
    }
}

Watts RackAllocator::drawOf(const EquipmentPtr& equipment) {
    auto& [known, draw] = m_draws[equipment.get()];
    if (!known) {
        known = equipment;
        draw = equipment->hardware().power() + opticsAllowanceOf(*equipment);
    }
    return draw;
}

void RackAllocator::Space::take(const Device& device, Watts draw) {
    for (int u = device.rackU;
         u > 0 && u < std::min(countOf(used), device.rackU + device.hardware().heightU()); ++u) {
        used[u] = true;
    }
    if (needsWholeRack(device.hardware())) {
        used.assign(used.size(), true);
    }
    if (device.isSwitch()) {
        ++switches;
    }
    power += draw;
}

int freeRun(const std::vector<bool>& used, int height, bool fromTop) {
    int run = 0;
    for (int step = 1; step < countOf(used); ++step) {
        const int u = fromTop ? countOf(used) - step : step;
        run = used[u] ? 0 : run + 1;
        if (run == height) {
            return fromTop ? u : u - height + 1;
        }
    }
    return 0;
}

int nodesPerRack(const Equipment& equipment, const Site& site) {
    const Hardware& node = equipment.hardware();
    if (!site.rackPower.known() || !node.power().known() || node.nodesPerRack == 0) {
        return node.nodesPerRack;
    }
    const int least = node.isRackScale() ? node.nodesPerRack : 1;
    if (site.rackPower / node.power() + tolerance < least) {
        throw Error(Text::tr("A rack of %1 draws at least %2, and the limit for new racks is %3.")
                        .with(node.name, describe(node.power() * least), describe(site.rackPower)));
    }
    if (node.isRackScale()) {
        return least;
    }
    const double byPower = site.rackPower / (node.power() + opticsAllowanceOf(equipment)) + tolerance;
    const double byHeight = defaultHeightU / static_cast<double>(node.heightU());
    return std::max(1, static_cast<int>(std::min(byPower, byHeight)));
}

QString RackAllocator::freeName(const QString& row) {
    int& number = m_lastNumber[row];
    while (true) {
        QString name = row + QString::number(++number).rightJustified(2, '0');
        if (!m_names.contains(name)) {
            m_names.insert(name);
            return name;
        }
    }
}

RackId RackAllocator::addNodeRack(GroupId unit, const EquipmentPtr& equipment, int nodes) {
    const Hardware& node = equipment->hardware();
    const Watts draw = node.power().known() ? drawOf(equipment) * nodes : Watts();
    const int needed = node.isRackScale() ? std::ranges::max(node.traySlots) : nodes * node.heightU();
    if (needed > tallestHeightU && !node.isRackScale()) {
        throw Error(
            Text::tr("%1 × %2 take %3 U, and racks go up to %4 U. The most that fit is nodes_per_rack=%5.")
                .with(nodes, node.name, needed, tallestHeightU, tallestHeightU / node.heightU()));
    }
    return m_design.racks.add(
        {.name = freeName(rowOf(m_design.groups[unit].number)),
         .group = unit,
         .heightU = std::max(needed, defaultHeightU),
         .powerLimit = m_design.site.rackPower.known() ? m_design.site.rackPower : roundedUp(draw, 5000),
         .weightLimit = std::max(defaultWeightLimit, roundedUp(node.weight() * nodes, 100)),
         .awaitsSpot = true});
}

void RackAllocator::placeNode(Device& node, RackId rack, int slot) const {
    const Hardware& model = node.hardware();
    const int spareU = m_design.racks[rack].heightU - (slot + 1) * model.heightU();
    node.rack = rack;
    if (model.isRackScale()) {
        node.rackU = model.traySlots.at(slot);
    } else {
        node.rackU = spareU < 0 ? 0 : 1 + slot * model.heightU();
    }
}

void RackAllocator::placeOnTop(Device& device, RackId rack, const std::vector<DeviceId>& neighbors) {
    Rack& target = m_design.racks.edit(rack);
    Space space{rack, std::vector<bool>(target.heightU + 1), 0, drawOf(device.equipment)};
    Kilograms weight = device.hardware().weight();
    for (const DeviceId id : neighbors) {
        if (const Device& neighbor = m_design.devices[id]; neighbor.rack == rack) {
            space.take(neighbor, drawOf(neighbor.equipment));
            weight += neighbor.hardware().weight();
        }
    }
    device.rack = rack;
    device.rackU = freeRun(space.used, device.hardware().heightU(), true);
    if (device.rackU == 0) {
        device.rackU = target.heightU + 1;
        target.heightU += device.hardware().heightU();
    }
    // Without a site limit, a rack's limit grows to fit its contents.
    if (!m_design.site.rackPower.known() && target.powerLimit.known()) {
        target.powerLimit = std::max(target.powerLimit, roundedUp(space.power, 5000));
    }
    target.weightLimit = std::max(target.weightLimit, roundedUp(weight, 100));
}

void RackAllocator::placeInNetworkRack(Device& device) {
    const Hardware& model = device.hardware();
    Space& space = m_networkRack[ownerOf(device.group)];
    const auto isFull = [&] {
        const Watts limit = m_design.racks[space.rack].powerLimit;
        return space.switches + (device.isSwitch() ? 1 : 0) > switchesPerRack ||
               freeRun(space.used, model.heightU(), true) == 0 ||
               (limit.known() && space.power + drawOf(device.equipment) > limit);
    };
    if (!space.rack.valid() || isFull() || needsWholeRack(model)) {
        const int height = std::max(model.heightU(), defaultHeightU);
        const Watts limit = m_design.site.rackPower.known()
                                ? m_design.site.rackPower
                                : std::max(defaultPowerLimit, roundedUp(drawOf(device.equipment), 5000));
        space = {m_design.racks.add(
                     {.name = freeName("N"),
                      .group = device.group,
                      .forSwitches = true,
                      .heightU = height,
                      .powerLimit = limit,
                      .weightLimit =
                          std::max(defaultWeightLimit,
                                   model.weight() * std::min(switchesPerRack, height / model.heightU())),
                      .awaitsSpot = true}),
                 std::vector<bool>(height + 1),
                 0,
                 {}};
    }
    device.rack = space.rack;
    device.rackU = needsWholeRack(model) ? 0 : freeRun(space.used, model.heightU(), !device.isNode());
    space.take(device, drawOf(device.equipment));
}

void rerackSwitches(Design& design, const std::vector<DeviceId>& switches) {
    if (switches.empty()) {
        return;
    }
    for (const DeviceId id : switches) {
        design.devices.edit(id).rack = {};
    }
    RackAllocator allocator(design);
    for (const DeviceId id : switches) {
        allocator.placeInNetworkRack(design.devices.edit(id));
    }
}

void tidyRacks(Design& design) {
    IdVector<RackId, GroupId> occupant(design.racks.idLimit());
    for (const Device& device : design.devices) {
        if (device.rack.valid()) {
            occupant[device.rack] = device.group;
        }
    }
    for (const Rack& rack : Table(design.racks)) {
        if (!occupant[rack.id].valid() && !rack.isKeptEmpty) {
            design.racks.remove(rack.id);
        } else if (!design.groups.contains(rack.group) && rack.group != occupant[rack.id]) {
            design.racks.edit(rack.id).group = occupant[rack.id];
        }
    }
    placeNewRacks(design);
}

} // namespace espalier
