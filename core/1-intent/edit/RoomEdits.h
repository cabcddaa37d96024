#pragma once

#include "base/Settings.h"
#include "model/Design.h"

namespace espalier {

/// A rack that stands there trades places with it.
Design moveRack(Design design, RackId rack, FloorSpot to);
/// Moves each by the same number of rows and places. Racks that are in the way take the places left free.
Design moveRacks(Design design, std::vector<RackId> racks, FloorSpot by);
/// Devices may come to overlap: the rules say so. `u` is the lowest, or 0 for unknown.
Design moveDevice(Design design, DeviceId device, RackId rack, int u);
/// Into the rack with this name, in the highest or lowest room that it has. A new name makes a new rack.
Design moveToRack(Design design, const std::vector<DeviceId>& devices, const QString& rack);

SettingSpecs rackSettings();
Settings settingsOf(const Rack& rack);
Design setRack(Design design, RackId rack, const Settings& changes);

/// The site's, `media` and `cabling`.
SettingSpecs roomSettings();
Settings roomSettingsOf(const Design& design);
/// It takes a hall's settings too, and `hall` to say whose.
Design setRoom(Design design, const Settings& changes);

/// `Auto` and an unknown length give the choice back.
Design chooseCable(Design design, const std::vector<LinkId>& links, std::optional<Media> media,
                   std::optional<Metres> length);

/// Without a price, the part's own is taken off the list.
Design setPrice(Design design, const QString& part, std::optional<double> price);

/// "A" for the first, then "B", and so on.
QString nextRevisionName(const Design& design);
/// Locks every link, and keeps how each is cabled, with this revision's work order and purchases.
Design issueRevision(Design design, const Revision& revision);

} // namespace espalier
