#include "edit/NodeModels.h"

#include <set>

namespace espalier {

bool isInterchangeable(const Hardware& one, const Hardware& other) {
    const auto isSameAdapter = [](const Adapter& left, const Adapter& right) {
        return left.cage == right.cage && left.lane == right.lane;
    };
    const auto isSameBank = [&](const CageBank& left, const CageBank& right) {
        return left.cages == right.cages && left.purpose == right.purpose && left.nic == right.nic &&
               left.modes == right.modes && std::ranges::equal(left.adapters, right.adapters, isSameAdapter);
    };
    return one.kind == other.kind && one.gpus == other.gpus && one.traySlots == other.traySlots &&
           std::ranges::equal(one.banks, other.banks, isSameBank);
}

Design replaceNodeModel(Design design, const std::vector<DeviceId>& nodes, const HardwarePtr& model) {
    std::map<const Equipment*, EquipmentPtr> replacements;
    std::set<GroupId> units;
    const auto replacementFor = [&](const EquipmentPtr& old) {
        EquipmentPtr& replacement = replacements[old.get()];
        if (!replacement) {
            Equipment::Setup setup = old->setup();
            setup.hardware = model;
            replacement = Equipment::make(std::move(setup));
        }
        return replacement;
    };
    const Design before = design; // Keeps the keys of `replacements` alive.
    for (const DeviceId id : nodes) {
        const Device& node = before.devices[id];
        if (!node.isNode() || !isInterchangeable(node.hardware(), *model)) {
            throw Error(Text::tr("%1 has other GPUs or ports than %2, so it cannot take its place with the "
                                 "links as they are.")
                            .with(model->title(), node.name));
        }
        design.devices.edit(id).equipment = replacementFor(node.equipment);
        units.insert(node.group);
    }
    for (const Device& device : design.devices) {
        if (device.isNode() && device.hardware().id != model->id) {
            units.erase(device.group);
        }
    }
    for (const GroupId unit : units) {
        if (const EquipmentPtr& planned = before.groups[unit].plan.node;
            planned && isInterchangeable(planned->hardware(), *model)) {
            design.groups.edit(unit).plan.node = replacementFor(planned);
        }
    }
    return design;
}

} // namespace espalier
