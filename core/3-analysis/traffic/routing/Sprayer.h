#pragma once

#include "base/Cancellation.h"
#include "traffic/Demand.h"
#include "traffic/SwitchGraph.h"

namespace espalier {

/// The Gb/s on each arc when every switch splits over its links on shortest paths: by speed, or by the
/// graph's weights.
IdVector<Arc, double> sprayOverArcs(const SwitchGraph& graph, const Demand& demand,
                                    const Cancellation& cancellation);

} // namespace espalier
