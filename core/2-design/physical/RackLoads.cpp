#include "physical/RackLoads.h"

#include "base/Numbers.h"

namespace espalier {

IdVector<RackId, RackLoad> rackLoadsOf(const Design& design) {
    IdVector<RackId, RackLoad> loads(design.racks.idLimit());
    for (const Device& device : design.devices) {
        if (device.rack.valid()) {
            RackLoad& load = loads[device.rack];
            load.devices.push_back(device.id);
            load.power += device.hardware().power();
            load.weight += device.hardware().weight();
            load.isOneMachine |= device.hardware().isRackScale() || needsWholeRack(device.hardware());
            if (!device.hardware().isRackFitting() && !device.hardware().isRackScale()) {
                if (!device.hardware().power().known()) {
                    ++load.unknownPowers;
                }
                if (!device.hardware().weight().known()) {
                    ++load.unknownWeights;
                }
                if (!device.hardware().isHeightKnown()) {
                    ++load.unknownHeights;
                }
            }
        }
    }
    for (const Rack& rack : design.racks) {
        RackLoad& load = loads[rack.id];
        std::ranges::sort(load.devices, {},
                          [&](DeviceId id) { return std::pair(design.devices[id].rackU, id); });
        const std::vector<bool> used = usedUnits(design, rack.id, load);
        load.freeU = static_cast<int>(std::count(used.begin() + 1, used.end(), false));
    }
    return loads;
}

IdVector<RackId, RackLoad> rackLoadsOf(const Design& design, const Cables& cables) {
    IdVector<RackId, RackLoad> loads = rackLoadsOf(design);
    for (const Panel& panel : cables.structure.panels) {
        if (panel.isBuilt && panel.u > 0) {
            loads[panel.rack].panels.emplace_back(panel.u, panel.name);
            --loads[panel.rack].freeU;
        }
    }
    IdVector<DeviceId, RackId> racks(design.devices.idLimit());
    for (const Device& device : design.devices) {
        racks[device.id] = device.rack;
    }
    for (const Link& link : design.links) {
        for (const Side side : {Side::A, Side::B}) {
            const RackId rack = racks[endOf(link, side).device];
            if (!rack.valid() || !cables.isFirstInCage(link.id, side)) {
                continue;
            }
            const Watts power = cables.powerAt(link.id, side);
            loads[rack].optics += power;
            loads[rack].power += power;
            if (!power.known() && !cables.moduleNumberAt(link.id, side).isEmpty()) {
                ++loads[rack].unknownOptics;
            }
        }
    }
    return loads;
}

bool needsWholeRack(const Hardware& model) {
    return model.isChassis && !model.isHeightKnown();
}

std::vector<bool> usedUnits(const Design& design, RackId rack, const RackLoad& load, DeviceId without) {
    std::vector<bool> used(design.racks[rack].heightU + 1, load.isOneMachine);
    for (const DeviceId id : load.devices) {
        const Device& device = design.devices[id];
        if (id == without || device.rackU <= 0) {
            continue;
        }
        const int end = std::min(countOf(used), device.rackU + device.hardware().heightU());
        for (int u = device.rackU; u < end; ++u) {
            used[u] = true;
        }
    }
    return used;
}

Text describe(const Rack& rack, const RackLoad& load) {
    const auto against = [](auto amount, auto limit) {
        if (!amount.known()) {
            return Text();
        }
        return limit.known() ? Text::tr("%1 of %2").with(describe(amount), describe(limit))
                             : describe(amount);
    };
    const auto leftOut = [](int devices, const Text& pattern) {
        return devices > 0 ? pattern.with(devices) : Text();
    };
    return Text::join({against(load.power, rack.powerLimit), against(load.weight, rack.weightLimit),
                       Text::tr("%1 U free").with(load.freeU),
                       leftOut(load.unknownPowers, Text::tr("%1 of unknown power")),
                       leftOut(load.unknownOptics, Text::tr("%1 modules of unknown power")),
                       leftOut(load.unknownWeights, Text::tr("%1 of unknown weight")),
                       leftOut(load.unknownHeights, Text::tr("%1 of unknown height"))});
}

} // namespace espalier
