#pragma once

#include "base/Cancellation.h"
#include "traffic/Demand.h"
#include "traffic/Scenario.h"

#include <functional>

namespace espalier {

/// How far the traffic goes, and how many ways it has.
struct Hops {
    std::map<int, double> shares; ///< Of the traffic that has a path, by the switches on its way.
    double mean = 0;
    /// Shortest paths between leaves that exchange traffic; the mean is weighted by traffic.
    double fewestPaths = 0;
    double meanPaths = 0;
    double mostPaths = 0;
};

Hops hopsOf(const Scenario& scenario, const Cancellation& cancellation);

/// An upper bound, since only two of all the ways to halve the endpoints are tried.
struct Bisection {
    Gbps bandwidth;   ///< One way.
    double share = 0; ///< Of what the smaller half could send.
};

Bisection bisectionOf(const Scenario& scenario);
Text bisectionMethod();

/// Calls `take` once for each target switch, with the Gb/s that each switch sends there. Twins are visited
/// one after another.
void forEachSwitchPair(const Scenario& scenario,
                       const std::function<void(Vertex target, std::span<const Amount> sources)>& take);

} // namespace espalier
