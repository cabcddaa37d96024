#pragma once

#include "physical/Cables.h"

namespace espalier {

/// One stretch of tray: over a rack's place, or across the aisle from one row to the next.
struct TrayStretch {
    FloorSpot spot; ///< A stretch across begins at the start of this place.
    bool isAcross = false;
    double cableArea = 0; ///< In mm².
    int cables = 0;
};

/// The highest allowed fill of a tray. Trays are designed for a fill of 0.25.
inline constexpr double fullestTray = 0.5;

/// The stretches that carry a cable. A trunk counts as much as its connectors' fibers would on their own.
std::vector<TrayStretch> trayStretchesOf(const Design& design, const Cables& cables);
/// The stated cross-section, or else an assumed one of 300 × 100 mm.
double trayAreaOf(const Site& site);

} // namespace espalier
