#pragma once

#include "base/Cancellation.h"
#include "base/Settings.h"
#include "model/Design.h"

namespace espalier {

/// Changes the hall with this name, or adds one. An empty name is the first hall, which begins at the corner
/// of the racks that stand already. No rack moves within its hall.
Design setHall(Design design, const QString& name, const Settings& changes);
/// These two throw for a name that another hall has.
Design addHall(Design design, const QString& name, const Settings& settings);
Design renameHall(Design design, const QString& name, const QString& newName);
/// Its racks stay where they are drawn, and then stand outside the others.
Design removeHall(Design design, const QString& name);
/// Blocks the places from one corner to the other, or frees them if the first is blocked. Throws outside a
/// hall.
Design toggleBlocked(Design design, FloorSpot from, FloorSpot to);
/// Makes the hall that begins at one corner and ends at the other: the first, or another below the last.
Design drawHall(Design design, FloorSpot from, FloorSpot to);

/// An empty name is made up. Without a spot, it takes a free one.
Design addEmptyRack(Design design, const QString& name, std::optional<FloorSpot> spot = {});
/// On the free places from one corner to the other. Throws if there is none.
Design addEmptyRacks(Design design, FloorSpot from, FloorSpot to);
/// Throws for a rack that holds something.
Design removeEmptyRack(Design design, RackId rack);
Design pinRacks(Design design, const std::vector<RackId>& racks, bool isPinned);

/// Racks every device that has no rack, and searches for the placement that needs the least cable. Names that
/// say where something stands follow it, until a revision is issued. A search that is stopped gives its best
/// so far.
Design arrangeRoom(Design design, const Cancellation& cancellation = Cancellation(Cancellation::current()));
/// What moves, and what that saves.
Text describeArrangement(const Design& before, const Design& after);

} // namespace espalier
