#pragma once

#include "edit/Drop.h"

namespace espalier {

/// These devices and the links among them, as a separate design for the clipboard. The clipping keeps the
/// choices made for its cables, but none of the design's prices, waivers and revisions.
Design clip(Design design, const std::vector<DeviceId>& devices);

/// Adds a clipping with its wiring, under fresh names and labels. An SU that has both nodes and leaves
/// arrives as a new SU; racks or leaves alone join `onto`, or start one; spines and cores land as if dropped.
DropResult paste(Design design, const Design& clipping, GroupId onto, bool autoWire);

} // namespace espalier
