#pragma once

#include "traffic/patterns/Patterns.h"
#include "workload/Job.h"

namespace espalier {

/// A job with a GPU for each rank.
class PlacedJob {
public:
    /// What some phases of one iteration send.
    struct Volumes {
        Offer offer;             ///< Scaled so that the busiest GPU offers its line rate.
        double seconds = 0;      ///< How long the volumes take at those rates.
        double fabricBytes = 0;  ///< The most that one GPU sends into the fabric.
        double scaleUpBytes = 0; ///< And inside its domain.
    };

    /// Throws if the job does not fit.
    explicit PlacedJob(const Senders& senders);

    [[nodiscard]] const Job& job() const { return m_job; }

    [[nodiscard]] Volumes volumesOf(std::span<const Parallelism> phases) const;

private:
    const Endpoints& m_endpoints;
    Job m_job;
    std::vector<int> m_endpointOf; ///< By rank.
};

} // namespace espalier
