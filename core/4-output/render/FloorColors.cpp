#include "render/FloorColors.h"

#include "base/Numbers.h"
#include "model/BuildPhases.h"

namespace espalier {
namespace {

QColor floorShadeOf(double share, const Theme& theme) {
    return blend(blend(theme.canvas, theme.accent, 0.15), theme.accent, std::clamp(share, 0.0, 1.0));
}

void colorByUse(FloorColors& colors, const RackScene& room, const Theme& theme) {
    const Design& design = room.design();
    for (const Rack& rack : design.racks) {
        const GroupId unit = design.unitOf(rack);
        if (rack.forSwitches) {
            colors.racks[rack.id] = unit.valid() ? theme.uplink : theme.accent;
        } else {
            const bool isPale = unit.valid() && design.groups[unit].number % 2 == 0;
            colors.racks[rack.id] = blend(theme.device, theme.canvas, isPale ? 0.25 : 0);
        }
    }
    colors.key = {{theme.device, Text::tr("Hosts").str()},
                  {theme.uplink, Text::tr("An SU's switches").str()},
                  {theme.accent, Text::tr("Spines and cores").str()}};
}

template <class Amount>
void colorByAmount(FloorColors& colors, const RackScene& room, Amount RackLoad::*held,
                   Amount (Hardware::*figure)() const, const Theme& theme) {
    Amount most;
    for (const RackId id : room.racks()) {
        most = std::max(most, room.loadOf(id).*held);
    }
    bool isAnyUnknown = false;
    for (const RackId id : room.racks()) {
        // A rack with a node of unknown power or weight counts as unknown, not as lightly loaded.
        const bool lacksNodes = std::ranges::any_of(room.loadOf(id).devices, [&](DeviceId device) {
            return room.design().devices[device].isNode() &&
                   !(room.design().devices[device].hardware().*figure)().known();
        });
        const Amount amount = lacksNodes ? Amount() : room.loadOf(id).*held;
        colors.racks[id] = amount.known() ? floorShadeOf(amount / most, theme) : theme.wire;
        if (!amount.known() && !room.loadOf(id).devices.empty()) {
            isAnyUnknown = true;
        }
    }
    for (const double share : {0.25, 0.5, 0.75, 1.0}) {
        if (most.known()) {
            colors.key.emplace_back(floorShadeOf(share, theme), describe(most * share).str());
        }
    }
    if (isAnyUnknown) {
        colors.key.emplace_back(theme.wire, Text::tr("unknown").str());
    }
}

void colorByUnit(FloorColors& colors, const Design& design, const Theme& theme) {
    constexpr int mostInKey = 8;
    const std::vector<GroupId> blocks = design.blocks();
    std::map<GroupId, QColor> ofBlock{{GroupId(), theme.wire}};
    for (int at = 0; at < countOf(blocks); ++at) {
        ofBlock[blocks[at]] = theme.ofCategory(at % mostInKey);
        if (countOf(blocks) <= mostInKey) {
            colors.key.emplace_back(theme.ofCategory(at), design.groups[blocks[at]].name);
        }
    }
    for (const Rack& rack : design.racks) {
        colors.racks[rack.id] = ofBlock[design.unitOf(rack)];
    }
    colors.key.emplace_back(theme.wire, Text::tr("Spines and cores").str());
}

void colorByPhase(FloorColors& colors, const RackScene& room, const Theme& theme) {
    const IdVector<DeviceId, PhaseNumber> phases = phasesOfDevices(room.design());
    for (const RackId id : room.racks()) {
        PhaseNumber first(limits::phases);
        for (const DeviceId device : room.loadOf(id).devices) {
            first = std::min(first, phases[device]);
        }
        colors.racks[id] = theme.ofCategory(first.value() - 1);
    }
    for (const PhaseNumber phase : phasesOf(room.design())) {
        colors.key.emplace_back(theme.ofCategory(phase.value() - 1),
                                Text::tr("Phase %1").with(phase.value()).str());
    }
}

void colorByTrayFill(FloorColors& colors, const Design& design, const Cables& cables, const Theme& theme) {
    for (const Rack& rack : design.racks) {
        colors.racks[rack.id] = theme.line;
    }
    for (const TrayStretch& stretch : trayStretchesOf(design, cables)) {
        const double fill = stretch.cableArea / trayAreaOf(design.site);
        colors.trays.emplace_back(stretch,
                                  fill > fullestTray ? theme.error : floorShadeOf(fill / fullestTray, theme));
    }
    for (const double fill : {0.1, 0.25, fullestTray}) {
        colors.key.emplace_back(floorShadeOf(fill / fullestTray, theme), percent(fill).str());
    }
    colors.key.emplace_back(theme.error, (design.site.trayWidthMm > 0
                                              ? Text::tr("Too full")
                                              : Text::tr("Too full for an assumed tray, 300 mm wide"))
                                             .str());
}

} // namespace

Text describe(FloorColoring coloring) {
    switch (coloring) {
    case FloorColoring::Use:
        return Text::tr("Use");
    case FloorColoring::Power:
        return Text::tr("Power");
    case FloorColoring::Weight:
        return Text::tr("Weight");
    case FloorColoring::Unit:
        return Text::tr("SU");
    case FloorColoring::Phase:
        return Text::tr("Phase");
    case FloorColoring::TrayFill:
        return Text::tr("Tray fill");
    }
    return {};
}

FloorColors floorColorsOf(const RackScene& room, const Cables& cables, FloorColoring coloring,
                          const Theme& theme) {
    const Design& design = room.design();
    FloorColors colors{.racks = IdVector<RackId, QColor>(design.racks.idLimit()),
                       .title = describe(coloring)};
    switch (coloring) {
    case FloorColoring::Use:
        colorByUse(colors, room, theme);
        break;
    case FloorColoring::Power:
        colorByAmount(colors, room, &RackLoad::power, &Hardware::power, theme);
        break;
    case FloorColoring::Weight:
        colorByAmount(colors, room, &RackLoad::weight, &Hardware::weight, theme);
        break;
    case FloorColoring::Unit:
        colorByUnit(colors, design, theme);
        break;
    case FloorColoring::Phase:
        colorByPhase(colors, room, theme);
        break;
    case FloorColoring::TrayFill:
        colorByTrayFill(colors, design, cables, theme);
        break;
    }
    const bool showsLimits = coloring == FloorColoring::Use || coloring == FloorColoring::Power ||
                             coloring == FloorColoring::Weight;
    bool isAnyOver = false;
    for (const RackId id : room.racks()) {
        if (room.loadOf(id).devices.empty()) {
            colors.racks[id] = QColor();
        } else if (showsLimits && room.isOverLimit(id)) {
            colors.racks[id] = theme.error;
            isAnyOver = true;
        }
    }
    if (isAnyOver) {
        colors.key.emplace_back(theme.error, Text::tr("Over a limit").str());
    }
    return colors;
}

} // namespace espalier
