#pragma once

#include "base/Cancellation.h"
#include "insight/Plot.h"
#include "model/FabricIndex.h"
#include "model/Ids.h"
#include "traffic/Failures.h"
#include "traffic/Scenario.h"

namespace espalier {

struct SwitchLoss {
    DeviceId device;
    double throughputLost = 0; ///< The share of the Gb/s that got through before.
    int cutOff = 0;            ///< Endpoints.
    qint64 unreachablePairs = 0;
    double shareOfHealthy = 1;
};

/// Fails each switch in turn, on top of the request's failures. The most throughput lost comes first.
/// Of switches that are alike only a few are worked out, and all if those disagree.
std::vector<SwitchLoss> sweepSwitches(const FabricIndex& index, const TrafficRequest& request,
                                      const Cancellation& cancellation = {});

/// The lowest share of healthy first.
std::vector<SwitchLoss> byHarm(std::vector<SwitchLoss> losses);

/// Throughput over the trials with one share of the links between switches failed.
struct FailurePoint {
    double shareFailed = 0;
    double least = 1;
    double mean = 0;
    double most = 0;
    double meanShareOfHealthy = 0;
};

std::vector<FailurePoint> sweepLinks(const FabricIndex& index, const TrafficRequest& request, int seed,
                                     int trials, const Cancellation& cancellation = {});
Plot plotOf(const std::vector<FailurePoint>& points);
/// The request's failures, and those of one trial. A larger share fails the same links and more.
Failures randomLinkFailures(const FabricIndex& index, const TrafficRequest& request, double share, int seed,
                            int trial);

} // namespace espalier
