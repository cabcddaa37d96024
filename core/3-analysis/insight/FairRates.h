#pragma once

#include "base/Cancellation.h"
#include "base/Units.h"
#include "traffic/Traffic.h"

namespace espalier {

/// Max-min fair rates: all flows speed up alike, and each stops at its offer or at the first link that fills.
struct FairRates {
    std::vector<double> byFlow; ///< In the offer's order; negative for a flow that stays in its domain.
    int flows = 0;
    Gbps least;
    Gbps mean;
    Gbps most;
    double share = 0; ///< Of the offered traffic.
};

/// Nothing for an all-to-all, or where the table of flows by full links would outgrow the fabric many times.
std::optional<FairRates> fairRatesOf(const Scenario& scenario, const Loads& loads,
                                     const Cancellation& cancellation);

} // namespace espalier
