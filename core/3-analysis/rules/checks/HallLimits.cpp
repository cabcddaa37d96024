#include "base/Numbers.h"
#include "model/Words.h"
#include "physical/Floor.h"
#include "physical/TrayFill.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

namespace espalier {
namespace {

/// Returns the racks' names, and adds their devices to the finding.
Text nameRacksIn(Finding& finding, RuleContext& context, const std::vector<RackId>& racks) {
    QStringList names;
    for (const RackId id : racks) {
        names << context.design().racks[id].name;
        std::ranges::copy(context.rackLoads()[id].devices, std::back_inserter(finding.devices));
    }
    return Text::list(names, 4);
}

template <class Amount>
void checkRows(RuleContext& context, Amount Hall::*limit, Amount RackLoad::*held, const QString& variant) {
    const Design& design = context.design();
    std::map<int, std::pair<Amount, std::vector<RackId>>> rows;
    for (const Rack& rack : design.racks) {
        if (rack.spot) {
            rows[rack.spot->row].first += context.rackLoads()[rack.id].*held;
            rows[rack.spot->row].second.push_back(rack.id);
        }
    }
    for (const auto& [row, contents] : rows) {
        const Amount most = design.site.hallAt(row)->*limit;
        if (most.known() && contents.first / most > 1 + tolerance) {
            Finding finding{
                .title = Text::tr("The racks of %1 come to %2, and its limit is %3")
                             .with(describeRow(row, design.site), describe(contents.first), describe(most)),
                .variant = variant};
            finding.detail = Text::tr("They are %1. Arrange spreads racks over the rows within their limits.")
                                 .with(nameRacksIn(finding, context, contents.second));
            context.report(std::move(finding));
        }
    }
}

/// Nodes draw and weigh the most, so without their figure a row's limit would pass whatever stood in it.
template <class Amount>
void checkThatRowsAreKnown(RuleContext& context, Amount Hall::*limit, Amount (Hardware::*figure)() const,
                           const Text& title, const QString& variant) {
    const Design& design = context.design();
    Finding finding{.title = title, .variant = variant};
    QStringList models;
    for (const Device& device : design.devices) {
        const Rack* rack = design.racks.find(device.rack);
        if (device.isNode() && rack != nullptr && rack->spot &&
            (design.site.hallAt(rack->spot->row)->*limit).known() && !(device.hardware().*figure)().known()) {
            finding.devices.push_back(device.id);
            models << device.hardware().title();
        }
    }
    models.removeDuplicates();
    if (!models.isEmpty()) {
        finding.detail = Text::tr("The catalog has no figure for %1, so Arrange and this check leave out %2. "
                                  "Copy the model in the hardware catalog and give it one. Then select the "
                                  "nodes, and replace their model.")
                             .with(Text::list(models), words::nodes(countOf(finding.devices)));
        context.report(std::move(finding));
    }
}

} // namespace

void checkHallSpace(RuleContext& context) {
    const Design& design = context.design();
    std::vector<RackId> outside;
    std::vector<RackId> blocked;
    for (const Rack& rack : design.racks) {
        const Hall* hall = rack.spot ? design.site.hallAt(rack.spot->row) : nullptr;
        if (hall != nullptr && !hall->allows(*rack.spot)) {
            std::vector<RackId>& list = hall->contains(hall->placeOf(*rack.spot)) ? blocked : outside;
            list.push_back(rack.id);
        }
    }
    for (const std::vector<RackId>* racks : {&outside, &blocked}) {
        if (racks->empty()) {
            continue;
        }
        const Rack& first = design.racks[racks->front()];
        Finding finding{.title = (racks == &outside ? Text::tr("Outside the hall: %1")
                                                    : Text::tr("On a blocked place: %1"))
                                     .with(words::racks(countOf(*racks))),
                        .variant = racks == &outside ? "outside" : "blocked"};
        finding.detail = Text::tr("%1; %2 is at %3. Arrange finds places, or says how many are missing.")
                             .with(nameRacksIn(finding, context, *racks), first.name,
                                   describe(first.spot.value_or(FloorSpot()), design.site));
        if (std::ranges::any_of(*racks, [&](RackId id) { return design.racks[id].isPinned; })) {
            finding.detail =
                Text::join({finding.detail, Text::tr("It leaves a pinned rack where it is.")}, " ");
        }
        context.report(std::move(finding));
    }
}

void checkRowPower(RuleContext& context) {
    if (!context.design().site.halls.empty()) {
        checkRows(context, &Hall::rowPower, &RackLoad::power, "power");
        checkRows(context, &Hall::rowWeight, &RackLoad::weight, "weight");
        checkThatRowsAreKnown(context, &Hall::rowPower, &Hardware::power,
                              Text::tr("The rows' power cannot be checked"), "unknown power");
        checkThatRowsAreKnown(context, &Hall::rowWeight, &Hardware::weight,
                              Text::tr("The rows' weight cannot be checked"), "unknown weight");
    }
}

void checkTrayFill(RuleContext& context) {
    const Design& design = context.design();
    if (design.site.trayWidthMm <= 0) {
        return;
    }
    const double area = trayAreaOf(design.site);
    std::vector<TrayStretch> full = trayStretchesOf(design, context.cables());
    std::erase_if(full, [&](const TrayStretch& stretch) { return stretch.cableArea / area <= fullestTray; });
    if (full.empty()) {
        return;
    }
    const TrayStretch& worst = *std::ranges::max_element(full, {}, &TrayStretch::cableArea);
    const int needed = static_cast<int>(std::ceil(worst.cableArea / fullestTray / design.site.trayDepthMm));
    context.report({.title = Text::tr("A tray is %1 full, and %2 is the most")
                                 .with(percent(worst.cableArea / area), percent(fullestTray)),
                    .detail = (worst.isAcross ? Text::tr("%1 cross the aisle at %2. Stretches that are too "
                                                         "full: %3. The worst needs a width of %4 mm.")
                                              : Text::tr("%1 pass over %2. Stretches that are too full: %3. "
                                                         "The worst needs a width of %4 mm."))
                                  .with(words::cables(worst.cables), describe(worst.spot, design.site),
                                        countOf(full), needed)});
}

} // namespace espalier
