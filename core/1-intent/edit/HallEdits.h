#pragma once

#include "base/Cancellation.h"
#include "base/Settings.h"
#include "model/Design.h"

namespace espalier {

/// Changes the hall with this name, or adds such a hall. An empty name means the first hall, which begins at
/// the corner of the existing racks. No rack moves within its hall.
Design setHall(Design design, const QString& name, const Settings& changes);
/// addHall() and renameHall() throw for a name that another hall has.
Design addHall(Design design, const QString& name, const Settings& settings);
Design renameHall(Design design, const QString& name, const QString& newName);
/// The hall's racks stay where they are drawn, outside the remaining halls.
Design removeHall(Design design, const QString& name);
/// Blocks the places from one corner to the other, or frees them if the first is blocked. Throws outside a
/// hall.
Design toggleBlocked(Design design, FloorSpot from, FloorSpot to);
/// Creates or resizes the only hall, from one corner to the other. Throws if there are several halls.
Design drawHall(Design design, FloorSpot from, FloorSpot to);

/// An empty name is replaced by a generated name. Without a spot, the rack takes a free spot.
Design addEmptyRack(Design design, const QString& name, std::optional<FloorSpot> spot = {});
/// Adds a rack on each free place from one corner to the other. Throws if no place is free.
Design addEmptyRacks(Design design, FloorSpot from, FloorSpot to);
/// Throws for a rack that holds something.
Design removeEmptyRack(Design design, RackId rack);
Design pinRacks(Design design, const std::vector<RackId>& racks, bool isPinned);

/// Racks every device that has no rack, and searches for the placement that needs the least cable. Names that
/// say where something stands follow it, until a revision is issued. A search that is stopped gives its best
/// so far.
Design arrangeRoom(Design design, const Cancellation& cancellation = Cancellation(Cancellation::current()));
/// Says how many racks and switches move, and how much cable and money that saves.
Text describeArrangement(const Design& before, const Design& after);

} // namespace espalier
