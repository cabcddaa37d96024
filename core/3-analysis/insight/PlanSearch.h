#pragma once

#include "insight/Phases.h"

namespace espalier {

struct RankedPlan {
    Job job;
    Forecast forecast;

    /// The settings that make the training pattern run this plan.
    [[nodiscard]] Settings settings() const;
};

struct PlanRanking {
    std::vector<RankedPlan> plans; ///< The quickest first.
    int tried = 0;
    Text obstacle; ///< Why `plans` is empty.
};

/// Tries the TP × PP × DP × EP plans for the model of a training request. Degrees that the request states are
/// kept. All are estimated on an ideal fabric, and the best of them are then worked out on this design's
/// links.
PlanRanking searchPlans(const FabricIndex& index, const TrafficRequest& request,
                        const Cancellation& cancellation = {});
/// "The quickest of 120 plans is TP 4 × …, at 3.9 s an iteration."
Text describe(const PlanRanking& ranking);
std::vector<Text> planHeadings();
QStringList cellsOf(const RankedPlan& plan);

} // namespace espalier
