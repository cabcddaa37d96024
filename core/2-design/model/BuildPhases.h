#pragma once

#include "model/Design.h"

namespace espalier {

/// When each device is built. A block says so for its own; a spine or core comes with the first switch below
/// it.
IdVector<DeviceId, PhaseNumber> phasesOfDevices(const Design& design);
/// Those that some block is in, in order. A design without blocks has phase 1.
std::vector<PhaseNumber> phasesOf(const Design& design);
/// Throws, with those that there are, if no block is in it.
PhaseNumber phaseNumbered(const Design& design, int number);

} // namespace espalier
