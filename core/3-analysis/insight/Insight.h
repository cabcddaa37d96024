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
    std::optional<double> healthySeconds; ///< Of an iteration, where something has failed.
    Gbps delivered;
};

Insight insightOf(const Scenario& scenario, const Cancellation& cancellation = {});

/// Fills in only the members that answerOf() reads, for a scenario whose loads are known.
Insight briefInsightOf(const Scenario& scenario, Loads loads, const Cancellation& cancellation);
/// The result in a sentence or two.
Text answerOf(const Insight& insight);
/// Each figure under its name, for people.
std::vector<std::pair<Text, Text>> figuresOf(const Insight& insight);

} // namespace espalier
