#pragma once

#include "base/Cancellation.h"
#include "base/Limits.h"
#include "base/Text.h"
#include "model/Ids.h"
#include "traffic/Scenario.h"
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
    std::vector<LinkId> links;
};

struct Iteration {
    Job job;
    std::vector<Phase> phases;
    double computeSeconds = 0; ///< 0 where the GPU's rate is unknown.
};

/// For a scenario of the training pattern.
Iteration iterationOf(const Scenario& scenario, const Cancellation& cancellation);
Text describe(const Phase& phase);

} // namespace espalier
