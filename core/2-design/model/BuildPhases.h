#pragma once

#include "model/Design.h"

namespace espalier {

/// The phase in which each device is built. A device of a block takes the block's phase; a spine or core
/// takes the earliest phase of the switches below it.
IdVector<DeviceId, PhaseNumber> phasesOfDevices(const Design& design);
/// The phases that have a block, in order. A design without blocks has phase 1.
std::vector<PhaseNumber> phasesOf(const Design& design);
/// Throws, listing the design's phases, if no block is in this phase.
PhaseNumber phaseNumbered(const Design& design, int number);

} // namespace espalier
