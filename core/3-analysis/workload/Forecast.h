#pragma once

#include "workload/Efficiencies.h"
#include "workload/Job.h"

namespace espalier {

/// One GPU of the job; the weakest, where they differ. A figure that is not known is 0.
struct Accelerator {
    double flops = 0;
    double memoryBytes = 0;
    double scaleUpRate = 0; ///< Bytes a second, one way.
};

/// How long the slowest GPU takes for Job::bytes() of one kind, at full line rates and without latency.
struct Crossing {
    double scaleUpSeconds = 0;
    double fabricSeconds = 0;
    int inDomain = 1; ///< The members of a group that share a domain.
    int domains = 1;
};

using Crossings = std::array<Crossing, parallelisms.size()>;

/// The crossings on a fabric that is no bottleneck, with the ranks packed into domains of this size.
Crossings idealCrossings(const Job& job, int domain, double scaleUpRate, double fabricRate);

enum class TimeShare : std::uint8_t { Compute, Tensor, Expert, Pipeline, Bubble, Data };
inline constexpr EnumNames<TimeShare, 6> timeShareNames{{"compute", "tp", "ep", "pp", "bubble", "dp"}};
inline constexpr std::array timeShares{TimeShare::Compute,  TimeShare::Tensor, TimeShare::Expert,
                                       TimeShare::Pipeline, TimeShare::Bubble, TimeShare::Data};
Text describe(TimeShare share);

/// The expected time and memory of one iteration.
struct Forecast {
    std::optional<double> seconds; ///< Nothing if there is an obstacle.
    std::array<double, timeShares.size()> parts{};
    double tokensPerSecond = 0;
    double shareOfPeak = 0; ///< Of the job's GPUs' FLOP/s, without what is computed twice.
    double memoryBytes = 0; ///< On the fullest GPU.
    Text obstacle;          ///< Why the job cannot run, or its time is not known.
    std::vector<Text> notes;

    [[nodiscard]] double of(TimeShare share) const { return parts.at(static_cast<std::size_t>(share)); }
};

Forecast forecastOf(const Job& job, const Accelerator& gpu, const Crossings& crossings,
                    const Efficiencies& efficiencies);
/// "An iteration takes about 4.2 s: …", or the obstacle.
Text describe(const Forecast& forecast);

} // namespace espalier
