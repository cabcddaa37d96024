#pragma once

#include "physical/TrayFill.h"
#include "render/RackScene.h"

namespace espalier {

enum class FloorColoring : std::uint8_t { Use, Power, Weight, Unit, Phase, TrayFill };
inline constexpr EnumNames<FloorColoring, 6> floorColoringNames{
    {"use", "power", "weight", "su", "phase", "tray-fill"}};
Text describe(FloorColoring coloring);

/// The colors of a floor's racks and trays.
struct FloorColors {
    IdVector<RackId, QColor> racks; ///< Invalid for an empty rack.
    std::vector<std::pair<TrayStretch, QColor>> trays;
    std::vector<std::pair<QColor, QString>> key;
    Text title;
};

FloorColors floorColorsOf(const RackScene& room, const Cables& cables, FloorColoring coloring,
                          const Theme& theme);

} // namespace espalier
