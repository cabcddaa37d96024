#pragma once

#include "traffic/patterns/Patterns.h"
#include "workload/Job.h"

#include <functional>

namespace espalier {

/// A job with a GPU for each rank.
class PlacedJob {
public:
    /// The traffic of some phases of one iteration.
    struct Volumes {
        OfferedTraffic offer;    ///< Scaled so that the busiest GPU offers its line rate.
        double seconds = 0;      ///< How long the volumes take at those rates.
        double fabricBytes = 0;  ///< The most that one GPU sends into the fabric.
        double scaleUpBytes = 0; ///< The most that one GPU sends inside its domain.
    };

    /// Throws if the job does not fit.
    explicit PlacedJob(const PatternInput& input);

    [[nodiscard]] const Job& job() const { return m_job; }

    /// The endpoint of each rank.
    [[nodiscard]] std::span<const int> endpoints() const {
        return std::span(m_endpointOf).first(m_job.gpus());
    }

    /// The most members of one group of this kind that share a domain, and the most domains that a group
    /// spans.
    [[nodiscard]] std::pair<int, int> spreadOf(Parallelism phase) const;
    [[nodiscard]] Volumes volumesOf(std::span<const Parallelism> phases) const;

private:
    void forEachGroup(Parallelism phase, const std::function<void(const std::vector<int>&)>& visit) const;

    const Endpoints& m_endpoints;
    Job m_job;
    std::vector<int> m_endpointOf; ///< By rank.
};

} // namespace espalier
