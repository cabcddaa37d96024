#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "physical/FloorPattern.h"
#include "physical/RackAllocator.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

#include <set>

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

/// The devices of one rack that overlap others or its top.
struct Misfits {
    RackId rack;
    RackLoad load;
    std::vector<DeviceId> devices;
};

/// Moves the misfits into free room in the same rack, or else into a network rack.
Design rehouse(Design design, const std::vector<Misfits>& racks) {
    std::vector<DeviceId> homeless;
    for (const Misfits& misfits : racks) {
        for (const DeviceId id : misfits.devices) {
            design.devices.edit(id).rackU = 0;
        }
        for (const DeviceId id : std::set(misfits.devices.begin(), misfits.devices.end())) {
            Device& device = design.devices.edit(id);
            device.rackU = freeRun(usedUnits(design, misfits.rack, misfits.load), device.hardware().heightU(),
                                   !device.isNode());
            if (device.rackU == 0) {
                device.rack = {};
                homeless.push_back(id);
            }
        }
    }
    if (!homeless.empty()) {
        RackAllocator allocator(design);
        for (const DeviceId id : homeless) {
            allocator.placeInNetworkRack(design.devices.edit(id));
        }
        tidyRacks(design);
    }
    return design;
}

Design withNewSpots(Design design, const std::vector<RackId>& racks) {
    for (const RackId id : racks) {
        design.racks.edit(id).awaitsSpot = true;
    }
    placeNewRacks(design);
    return design;
}

std::optional<Finding> findingFor(const RuleContext& context, const Rack& rack) {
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
    if (misplaced.empty()) {
        return std::nullopt;
    }
    return Finding{.title = Text::tr("The devices of rack %1 do not fit").with(rack.name),
                   .detail = Text::tr("%1.").with(Text::list(parts, 3)),
                   .devices = misplaced};
}

void checkInsideRacks(RuleContext& context) {
    std::vector<Finding> findings;
    const auto all = std::make_shared<std::vector<Misfits>>();
    for (const Rack& rack : context.design().racks) {
        if (std::optional<Finding> finding = findingFor(context, rack)) {
            const Misfits misfits{rack.id, context.rackLoads()[rack.id], finding->devices};
            finding->remedies = {{Text::tr("Move to free room"), [misfits](const FabricIndex& index) {
                                      return rehouse(index.design(), {misfits});
                                  }}};
            all->push_back(misfits);
            findings.push_back(std::move(*finding));
        }
    }
    const Remedy forAll{Text::tr("Move to free room, in %1").with(words::racks(countOf(findings))),
                        [all](const FabricIndex& index) { return rehouse(index.design(), *all); },
                        "rehouse all"};
    for (Finding& finding : findings) {
        if (countOf(findings) > remedies::manyFindings) {
            finding.remedies.insert(finding.remedies.begin(), forAll);
        }
        context.report(std::move(finding));
    }
}

void checkFloor(RuleContext& context) {
    const Design& design = context.design();
    std::map<FloorSpot, RackId> lastAt;
    std::vector<std::pair<RackId, RackId>> clashes;
    const auto laterOnes = std::make_shared<std::vector<RackId>>();
    for (const Rack& rack : design.racks) {
        if (!rack.spot) {
            continue;
        }
        const RackId earlier = std::exchange(lastAt[*rack.spot], rack.id);
        if (earlier.valid()) {
            clashes.emplace_back(earlier, rack.id);
            laterOnes->push_back(rack.id);
        }
    }
    const Remedy forAll{
        Text::tr("Move them to free places"),
        [laterOnes](const FabricIndex& index) { return withNewSpots(index.design(), *laterOnes); },
        "place all"};
    for (const auto& [earlier, later] : clashes) {
        const Rack& rack = design.racks[later];
        const Remedy forOne{Text::tr("Move one to a free place"), [id = later](const FabricIndex& index) {
                                return withNewSpots(index.design(), {id});
                            }};
        context.report(
            {.title =
                 Text::tr("Racks %1 and %2 stand in one place").with(design.racks[earlier].name, rack.name),
             .detail = Text::tr("Both are at %1.").with(describe(*rack.spot, design.site)),
             .devices = context.rackLoads()[later].devices,
             .remedies = {countOf(clashes) > remedies::manyFindings ? forAll : forOne},
             .variant = "floor"});
    }
}

void checkPanels(RuleContext& context) {
    std::map<RackId, int> homeless;
    for (const Panel& panel : context.cables().structure.panels) {
        if (panel.isBuilt && panel.u == 0) {
            ++homeless[panel.rack];
        }
    }
    if (homeless.empty()) {
        return;
    }
    Finding finding{.variant = "panels"};
    QStringList racks;
    int panels = 0;
    for (const auto& [rack, count] : homeless) {
        racks << context.design().racks[rack].name;
        panels += count;
        std::ranges::copy(context.rackLoads()[rack].devices, std::back_inserter(finding.devices));
    }
    finding.title = Text::tr("Patch panels without a free U: %1").with(panels);
    finding.detail =
        Text::tr("They serve %1, and no rack of their row has room. Add an empty rack to the row.")
            .with(Text::list(racks));
    context.report(std::move(finding));
}

} // namespace

void checkRackSpace(RuleContext& context) {
    checkPanels(context);
    checkInsideRacks(context);
    checkFloor(context);
}

} // namespace espalier
