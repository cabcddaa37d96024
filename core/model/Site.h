#pragma once

#include "base/Settings.h"
#include "base/Units.h"

namespace espalier {

/// The room, and the user's habits in it.
struct Site {
    Metres rackWidth{0.6};
    Metres rowPitch{2.4}; ///< A rack's depth and an aisle.
    Metres trayHeight{2.6};
    Metres slack{1};         ///< For each cable.
    int crossTrayEvery = 10; ///< Racks along a row from one tray across the rows to the next.
    Watts rackPower;         ///< The limit of new racks; unknown: one that fits what they are made for.
    double sparePercent = 0; ///< Of transceivers, fibers and cables.

    bool operator==(const Site&) const = default;
};

SettingSpecs siteSettings();
Settings settingsOf(const Site& site);
/// `site` with the changes. Throws for a value out of its range.
Site changed(const Site& site, const Settings& changes);

} // namespace espalier
