#pragma once

#include "model/Design.h"
#include "physical/Cables.h"

namespace espalier {

/// What is in a rack. Power and weight are of the devices whose figures are known.
struct RackLoad {
    std::vector<DeviceId> devices; ///< From the bottom up.
    Watts power;                   ///< With `optics`.
    Watts optics;
    Kilograms weight;
    int freeU = 0;
    int unknownPowers = 0; ///< Devices that `power` leaves out.
    int unknownOptics = 0; ///< Modules that it leaves out.
    int unknownWeights = 0;
    int unknownHeights = 0;
    std::vector<std::pair<int, QString>> panels; ///< The U and name of each.
    bool isOneMachine = false; ///< The rest of a rack-scale system takes what its trays do not.
};

/// Without optics, which take working out the cables.
IdVector<RackId, RackLoad> rackLoadsOf(const Design& design);
IdVector<RackId, RackLoad> rackLoadsOf(const Design& design, const Cables& cables);

/// A chassis of unknown height may be of any, so it gets a rack to itself, and no U in it.
bool needsWholeRack(const Hardware& model);

/// By U, from 1, leaving out one device.
std::vector<bool> usedUnits(const Design& design, RackId rack, const RackLoad& load, DeviceId without = {});

/// "28.6 of 30 kW · 284 kg · 28 U free", and what these leave out.
Text describe(const Rack& rack, const RackLoad& load);

} // namespace espalier
