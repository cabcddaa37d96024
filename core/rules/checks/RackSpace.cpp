#include "physical/Floor.h"
#include "physical/RackRoom.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

namespace espalier {
namespace {

int topOf(const Device& device) {
    return device.rackU + device.hardware().heightU() - 1;
}

Text spanOf(const Device& device) {
    return device.hardware().heightU() == 1
               ? Text::tr("%1 (U%2)").with(device.name, device.rackU)
               : Text::tr("%1 (U%2–%3)").with(device.name, device.rackU, topOf(device));
}

/// Into free room in the same rack, or else into a network rack.
Design rehouse(Design design, RackId rack, const std::vector<DeviceId>& devices) {
    for (const DeviceId id : devices) {
        design.devices.edit(id).rack = {};
    }
    std::vector<DeviceId> homeless;
    for (const DeviceId id : devices) {
        const int u = freeRun(usedUnits(design, rack, rackLoadsOf(design)[rack]),
                              design.devices[id].hardware().heightU(), !design.devices[id].isNode());
        design.devices.edit(id).rack = u > 0 ? rack : RackId();
        design.devices.edit(id).rackU = u;
        if (u == 0) {
            homeless.push_back(id);
        }
    }
    RackRoom room(design);
    for (const DeviceId id : homeless) {
        room.placeInNetworkRack(design.devices.edit(id));
    }
    tidyRacks(design);
    return design;
}

void checkRack(RuleContext& context, const Rack& rack) {
    const Design& design = context.design();
    std::vector<DeviceId> misplaced;
    std::vector<Text> parts;
    const Device* below = nullptr;
    for (const DeviceId id : context.rackLoads()[rack.id].devices) {
        const Device& device = design.devices[id];
        if (device.rackU > 0 && topOf(device) > rack.heightU) {
            parts.push_back(Text::tr("%1 is past the rack's %2 U").with(spanOf(device), rack.heightU));
            misplaced.push_back(id);
        } else if (below != nullptr && device.rackU <= topOf(*below)) {
            parts.push_back(Text::tr("%1 overlaps %2").with(spanOf(device), spanOf(*below)));
            misplaced.push_back(device.hardware().isRackScale() ? below->id : id);
        } else if (device.rackU > 0) {
            below = &device;
        }
    }
    if (!misplaced.empty()) {
        context.report(
            {.title = Text::tr("The devices of rack %1 do not fit").with(rack.name),
             .detail = Text::tr("%1.").with(Text::list(parts, 3)),
             .devices = misplaced,
             .fix = Fix{Text::tr("Move to free room"), [id = rack.id, misplaced](const Design& edited) {
                            return rehouse(edited, id, misplaced);
                        }}});
    }
}

} // namespace

void checkRackSpace(RuleContext& context) {
    const Design& design = context.design();
    std::vector<std::pair<FloorSpot, RackId>> spots;
    for (const Rack& rack : design.racks) {
        checkRack(context, rack);
        if (rack.spot) {
            spots.emplace_back(*rack.spot, rack.id);
        }
    }
    std::ranges::sort(spots);
    for (std::size_t at = 1; at < spots.size(); ++at) {
        if (const auto [spot, id] = spots[at]; spot == spots[at - 1].first) {
            context.report(
                {.title = Text::tr("Racks %1 and %2 stand in one place")
                              .with(design.racks[spots[at - 1].second].name, design.racks[id].name),
                 .detail = Text::tr("Both are in row %1, place %2.").with(spot.row, spot.slot),
                 .devices = context.rackLoads()[id].devices,
                 .fix = Fix{Text::tr("Move one to a free place"),
                            [rack = id](Design edited) {
                                edited.racks.edit(rack).awaitsSpot = true;
                                placeNewRacks(edited);
                                return edited;
                            }},
                 .variant = "floor"});
        }
    }
}

} // namespace espalier
