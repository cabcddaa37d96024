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
    int unknownOptics = 0; ///< Modules that `optics` leaves out.
    int unknownWeights = 0;
    int unknownHeights = 0;
    std::vector<std::pair<int, QString>> panels; ///< The U and name of each.
    bool isOneMachine = false; ///< A rack-scale system or a whole-rack chassis: no U is free.
};

/// The overload without `cables` leaves out the optics.
IdVector<RackId, RackLoad> rackLoadsOf(const Design& design);
IdVector<RackId, RackLoad> rackLoadsOf(const Design& design, const Cables& cables);

/// A chassis of unknown height gets a rack to itself, and no U position.
bool needsWholeRack(const Hardware& model);

/// Which U of the rack are occupied, indexed from 1, ignoring the device `without`.
std::vector<bool> usedUnits(const Design& design, RackId rack, const RackLoad& load, DeviceId without = {});

/// "28.6 of 30 kW · 284 kg · 28 U free", and what these leave out.
Text describe(const Rack& rack, const RackLoad& load);

} // namespace espalier
