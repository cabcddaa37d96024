#pragma once

#include "base/Cancellation.h"
#include "base/Limits.h"
#include "base/Text.h"
#include "insight/Bottlenecks.h"
#include "model/Ids.h"
#include "traffic/Scenario.h"
#include "workload/Forecast.h"
#include "workload/Job.h"

#include <optional>

namespace espalier {

/// One kind of exchange in an iteration of a training job.
struct Phase {
    Parallelism kind = Parallelism::Tensor;
    double fabricBytes = 0; ///< The most that one GPU sends.
    double scaleUpBytes = 0;
    std::optional<double> seconds; ///< Nothing if some of its pairs have no path.
    Text bottleneck;
    std::vector<Bottleneck> overloads;
};

struct Iteration {
    Job job;
    std::vector<Phase> phases;
    double computeSeconds = 0; ///< By the textbook formula; 0 where the GPU's rate is unknown.
    Forecast forecast;
};

/// For a scenario of the training pattern.
Iteration iterationOf(const Scenario& scenario, const Cancellation& cancellation);
/// The iteration under other settings of the training pattern, on the scenario's fabric.
Iteration iterationOf(const Scenario& scenario, const Settings& settings, const Cancellation& cancellation);
/// The weakest in each respect among the hosts of these endpoints.
Accelerator acceleratorOf(const Scenario& scenario, std::span<const int> endpoints);
Text describe(const Phase& phase);

} // namespace espalier
