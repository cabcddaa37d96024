#include "workload/Forecast.h"

#include "base/Units.h"

#include <cmath>
#include <numeric>

namespace espalier {
namespace {

using enum Parallelism;

/// The embedding and the loss can each stand in for a layer of a stage.
constexpr double endLayers = 2;

bool divides(double divisor, double number) {
    return std::fmod(number, divisor) == 0;
}

int stagesOf(const Job& job) {
    return job.degree(Pipeline) > 1 ? job.interleave : 1;
}

bool hasEvenStages(const Job& job) {
    return divides(job.degree(Pipeline), job.layers);
}

double layersOnFullestGpu(const Job& job) {
    return std::ceil(job.layers / job.degree(Pipeline));
}

Text whyPlanIsImpossible(const Job& job) {
    const double stages = 1.0 * job.degree(Pipeline) * stagesOf(job);
    const double leastBatch = job.microBatch * job.degree(Data) * job.degree(Expert);
    if (!divides(job.degree(Tensor), job.hidden)) {
        return Text::tr("The job cannot run: tp=%1 does not divide the hidden size of %2.")
            .with(job.degree(Tensor), job.hidden);
    }
    if (stages > job.layers + endLayers ||
        (stagesOf(job) > 1 && !divides(stages, job.layers) && !divides(stages, job.layers + endLayers))) {
        return Text::
            tr("The job cannot run: pp=%1 × interleave=%2 is %3 stages, which does not divide the %4 layers.")
                .with(job.degree(Pipeline), stagesOf(job), stages, job.layers);
    }
    if (leastBatch > job.batch) {
        return Text::tr("The job cannot run: dp=%1 × ep=%2 × micro_batch=%3 is %4 sequences, which does not "
                        "divide the batch of %5.")
            .with(job.degree(Data), job.degree(Expert), job.microBatch, leastBatch, job.batch);
    }
    return {};
}

std::vector<Text> notesOnUnevenness(const Job& job) {
    std::vector<Text> notes;
    if (!hasEvenStages(job)) {
        notes.push_back(
            Text::tr("pp=%1 does not divide the %2 layers, so all wait for the stages that have %3.")
                .with(job.degree(Pipeline), job.layers, layersOnFullestGpu(job)));
    }
    if (const double step = job.microBatch * job.degree(Data) * job.degree(Expert);
        !divides(step, job.batch)) {
        notes.push_back(Text::tr("dp × ep × micro_batch = %1 does not divide the batch of %2, so all wait "
                                 "for the copies that take %3 micro-batches.")
                            .with(step, job.batch, job.microBatches()));
    }
    return notes;
}

/// The bytes on the fullest GPU: 16-bit weights and gradients, Adam's state shared over DP, and activations
/// as Korthikanti et al. count them.
double memoryOf(const Job& job) {
    const double layers = layersOnFullestGpu(job);
    const double parameters =
        job.parameters * layers / job.layers / (1.0 * job.degree(Tensor) * job.degree(Expert));
    const double values = job.microBatch * job.sequence * job.hidden / job.degree(Tensor);
    constexpr double headSize = 128;
    // Of that paper's 34 bytes a value, 2 are dropout masks and 8 the activation function's output.
    double ofLayer = (job.hasFusedKernels ? 24 : 34) * values;
    if (job.recompute == Recompute::None && !job.hasFusedKernels) {
        ofLayer += 5 * values * job.sequence / headSize;
    }
    const double pipeline = job.degree(Pipeline);
    const double inFlight =
        std::min(job.microBatches(), pipeline + (stagesOf(job) > 1 ? (pipeline - 1) / stagesOf(job) : 0));
    const double activations = job.recompute == Recompute::Full ? 2 * values * layers * inFlight + ofLayer
                                                                : ofLayer * layers * inFlight;
    return parameters * (4 + 12.0 / job.degree(Data)) + activations;
}

double usefulFlopsPerToken(const Job& job) {
    return 6 * job.activeParameters + 12 * job.layers * job.hidden * job.sequence;
}

double flopsPerToken(const Job& job) {
    if (job.recompute == Recompute::Full) {
        return usefulFlopsPerToken(job) * 4 / 3;
    }
    const double attentionForward = 4 * job.layers * job.hidden * job.sequence;
    return usefulFlopsPerToken(job) + (job.recompute == Recompute::Selective ? attentionForward : 0);
}

double secondsOfAllReduces(const Crossing& crossing, double count, const Efficiencies& efficiencies) {
    const double latency = 2 * (crossing.inDomain - 1) * efficiencies.scaleUpStepSeconds +
                           2 * std::ceil(std::log2(crossing.domains)) * efficiencies.fabricStepSeconds;
    return crossing.scaleUpSeconds / efficiencies.scaleUp + crossing.fabricSeconds / efficiencies.fabric +
           count * latency;
}

/// The time of an exchange that uses the domain and the fabric at once.
double secondsOfSends(const Crossing& crossing, double volumeShare, double count,
                      const Efficiencies& efficiencies) {
    if (crossing.inDomain == 1 && crossing.domains == 1) {
        return 0;
    }
    const double latency =
        crossing.domains > 1 ? efficiencies.fabricStepSeconds : efficiencies.scaleUpStepSeconds;
    return volumeShare * std::max(crossing.scaleUpSeconds / efficiencies.scaleUp,
                                  crossing.fabricSeconds / efficiencies.fabric) +
           count * latency;
}

/// The seconds of each TimeShare in an iteration.
/// Example: with pp=4, 8 micro-batches and no interleaving, 2 s of computing and exchanges add a bubble of
/// 2 × (4 − 1) / 8 = 0.75 s. Interleaving 2 stages halves that factor.
std::array<double, timeShares.size()> timesOf(const Job& job, double flops, const Crossings& crossings,
                                              const Efficiencies& efficiencies) {
    const auto crossingOf = [&](Parallelism which) { return crossings.at(static_cast<std::size_t>(which)); };
    const double microBatches = job.microBatches();
    const double pipeline = job.degree(Pipeline);
    const double stages = stagesOf(job);
    const double unevenness = layersOnFullestGpu(job) * pipeline / job.layers;
    const double tokens = microBatches * job.microBatch * job.sequence;
    const double compute = unevenness * flopsPerToken(job) * tokens /
                           (job.degree(Tensor) * pipeline * flops * efficiencies.ofCompute(job.hidden));
    // Job::bytes() counts two exchanges a layer in each pass, and full recomputation makes a third pass.
    const double passes = unevenness * (job.recompute == Recompute::Full ? 1.5 : 1);
    const double exchanges = 4 * microBatches * job.layers / pipeline;
    const double tensor = passes * secondsOfAllReduces(crossingOf(Tensor), exchanges, efficiencies);
    const double expert = passes * secondsOfSends(crossingOf(Expert), 1, exchanges, efficiencies);
    // The GPUs of a TP group each pass on their own part of an activation.
    const double passing = secondsOfSends(crossingOf(Pipeline), stages / job.degree(Tensor),
                                          2 * microBatches * stages, efficiencies);
    const double bubble = (compute + tensor + expert + passing) * (pipeline - 1) / (stages * microBatches);
    // Gradients are whole only with the last micro-batch, or with interleaving, the last round of them.
    const double hidingBatches = std::max(1.0, std::min(microBatches, pipeline) * (stages - 1) / stages);
    const double data = unevenness * secondsOfAllReduces(crossingOf(Data), 1, efficiencies);
    const double overlapped =
        std::min(data * efficiencies.dataOverlap, compute * hidingBatches / microBatches);
    return {compute, tensor, expert, passing, bubble, data - overlapped};
}

} // namespace

Text describe(TimeShare share) {
    const std::array titles{Text::tr("Compute"), Text::tr("TP"),     Text::tr("EP"),
                            Text::tr("PP"),      Text::tr("Bubble"), Text::tr("DP, not hidden")};
    return titles.at(static_cast<std::size_t>(share));
}

Crossings idealCrossings(const Job& job, int domain, double scaleUpRate, double fabricRate) {
    Crossings crossings;
    for (const Parallelism which : parallelisms) {
        const int size = job.degree(which);
        const int local = std::clamp(domain / job.stride(which), 1, size);
        const int domains = (size + local - 1) / local;
        const double bytes = job.bytes(which);
        double inside = ringAllReduceSeconds(bytes, local, 1);
        double across = ringAllReduceSeconds(bytes / local, domains, 1);
        if (which == Expert) {
            inside = bytes * (local - 1) / size;
            across = bytes * (size - local) / size;
        } else if (which == Pipeline) {
            inside = bytes * std::min(2, local - 1);
            across = bytes * std::min(local > 1 ? 1 : 2, domains - 1);
        }
        crossings.at(static_cast<std::size_t>(which)) = {
            inside > 0 ? inside / scaleUpRate : 0, across > 0 ? across / fabricRate : 0, local, domains};
    }
    return crossings;
}

Forecast forecastOf(const Job& job, const Accelerator& gpu, const Crossings& crossings,
                    const Efficiencies& efficiencies) {
    Forecast forecast{.memoryBytes = memoryOf(job), .obstacle = whyPlanIsImpossible(job)};
    if (!forecast.obstacle.empty()) {
        return forecast;
    }
    const bool usesScaleUp =
        std::ranges::any_of(crossings, [](const Crossing& crossing) { return crossing.inDomain > 1; });
    if (gpu.memoryBytes > 0 && forecast.memoryBytes > gpu.memoryBytes) {
        forecast.obstacle = Text::tr("The job does not fit in memory: a GPU would hold %1, and has %2. Raise "
                                     "tp or pp, or recompute more.")
                                .with(describeBytes(forecast.memoryBytes), describeBytes(gpu.memoryBytes));
    } else if (gpu.flops <= 0) {
        forecast.obstacle =
            Text::tr("The job's time is not known, because the catalog gives no fp16_pflops for its nodes.");
    } else if (usesScaleUp && gpu.scaleUpRate <= 0) {
        forecast.obstacle = Text::tr(
            "The job's time is not known, because the catalog gives no scale_up_gbytes_per_s for its nodes.");
    }
    if (!forecast.obstacle.empty()) {
        return forecast;
    }
    forecast.parts = timesOf(job, gpu.flops, crossings, efficiencies);
    const double seconds = std::accumulate(forecast.parts.begin(), forecast.parts.end(), 0.0);
    forecast.seconds = seconds;
    forecast.tokensPerSecond = job.batch * job.sequence / seconds;
    forecast.shareOfPeak = forecast.tokensPerSecond * usefulFlopsPerToken(job) / (gpu.flops * job.gpus());
    forecast.notes = notesOnUnevenness(job);
    if (gpu.memoryBytes <= 0) {
        forecast.notes.push_back(
            Text::tr("A GPU would hold %1. Its memory is not known, so that is not checked.")
                .with(describeBytes(forecast.memoryBytes)));
    }
    return forecast;
}

Text describe(const Forecast& forecast) {
    if (!forecast.seconds) {
        return forecast.obstacle;
    }
    return Text::tr("An iteration takes about %1: %2 tokens a second, at %3 of peak FLOP/s.")
        .with(describeSeconds(*forecast.seconds),
              rounded(QString::number(forecast.tokensPerSecond, 'g', 3).toDouble()),
              percent(forecast.shareOfPeak));
}

} // namespace espalier
