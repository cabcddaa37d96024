#pragma once

#include "base/Settings.h"
#include "model/Design.h"

namespace espalier {

/// If another rack stands at `to`, the two trade places.
Design moveRack(Design design, RackId rack, FloorSpot to);
/// Moves each rack by the same number of rows and places. Racks that are in the way take the places left
/// free.
Design moveRacks(Design design, std::vector<RackId> racks, FloorSpot by);
/// Devices may come to overlap; the design rules report that. `u` is the device's lowest U, or 0 for unknown.
Design moveDevice(Design design, DeviceId device, RackId rack, int u);
/// Moves devices into the rack with this name: nodes to its lowest free space, other devices to its highest.
/// A new name makes a new rack.
Design moveToRack(Design design, const std::vector<DeviceId>& devices, const QString& rack);

SettingSpecs rackSettings();
Settings settingsOf(const Rack& rack);
Design setRack(Design design, RackId rack, const Settings& changes);

/// The site's settings, plus `media` and `cabling`.
SettingSpecs roomSettings();
Settings roomSettingsOf(const Design& design);
/// `changes` may also have a hall's settings, with `hall` to name the hall.
Design setRoom(Design design, const Settings& changes);

/// `Auto` and an unknown length restore the automatic choice.
Design chooseCable(Design design, const std::vector<LinkId>& links, std::optional<Media> media,
                   std::optional<Metres> length);

/// Without a price, the part's entry is removed from the price list.
Design setPrice(Design design, const QString& part, std::optional<double> price);

/// "A" for the first, then "B", and so on.
QString nextRevisionName(const Design& design);
/// Locks every link, and keeps how each is cabled, with this revision's work order and purchases.
Design issueRevision(Design design, const Revision& revision);

} // namespace espalier
