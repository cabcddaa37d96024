#pragma once

#include "base/Settings.h"
#include "base/Units.h"
#include "model/Hall.h"

namespace espalier {

/// The room's dimensions, and the user's rules for racks and cabling.
struct Site {
    Metres rackWidth{0.6};
    Metres rowPitch{2.4}; ///< A rack's depth and an aisle.
    Metres trayHeight{2.6};
    Metres slack{1};         ///< For each cable.
    int crossTrayEvery = 10; ///< Racks along a row from one tray across the rows to the next.
    Watts rackPower;         ///< Limit for new racks; if unknown, sized to each rack's contents.
    double sparePercent = 0; ///< Of transceivers, fibers and cables.
    Kilograms rackWeight;    ///< What the floor bears under any rack; unknown: no limit.
    double trayWidthMm = 0;  ///< 0 if it is not stated.
    double trayDepthMm = 100;
    bool isStructured = false; ///< Fibers between rows run over panels and trunks.
    double trunkSparePercent = 10;
    double pairLoss = 0.35;  ///< Of two mated connectors, in dB.
    std::vector<Hall> halls; ///< From the top of the floor down. None: the floor is endless.

    bool operator==(const Site&) const = default;

    /// The hall that this row of the floor is in, or beside; null if there is none.
    [[nodiscard]] const Hall* hallAt(int floorRow) const;
};

/// The settings for a Site's numeric fields.
SettingSpecs siteSettings();
Settings settingsOf(const Site& site);
/// `site` with the changes. Throws for a value out of its range.
Site changed(const Site& site, const Settings& changes);

} // namespace espalier
