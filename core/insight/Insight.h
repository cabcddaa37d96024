#pragma once

#include "insight/Bottlenecks.h"
#include "insight/FairRates.h"
#include "insight/Phases.h"
#include "insight/Shape.h"

namespace espalier {

/// Everything that is reported about one request, beyond what the heatmap needs.
struct Insight {
    Loads loads;
    Bisection bisection;
    Hops hops;
    std::optional<FairRates> fairRates;
    std::optional<Iteration> iteration;
    std::vector<Bottleneck> bottlenecks;
    std::vector<Text> assumptions;
};

Insight insightOf(const Scenario& scenario, const Cancellation& cancellation = {});

/// Each figure under its name, for people.
std::vector<std::pair<Text, Text>> figuresOf(const Insight& insight);

} // namespace espalier
