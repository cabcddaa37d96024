#pragma once

#include "base/EnumNames.h"
#include "base/Settings.h"

namespace espalier {

/// The ways in which a training job is split, innermost first.
enum class Parallelism : std::uint8_t { Tensor, Expert, Data, Pipeline };
inline constexpr EnumNames<Parallelism, 4> parallelismNames{{"tp", "ep", "dp", "pp"}};
inline constexpr std::array parallelisms{Parallelism::Tensor, Parallelism::Expert, Parallelism::Data,
                                         Parallelism::Pipeline};
Text describe(Parallelism parallelism);

/// The activations that the backward pass recomputes to save memory: nothing, attention, or every layer.
enum class Recompute : std::uint8_t { None, Selective, Full };
inline constexpr EnumNames<Recompute, 3> recomputeNames{{"none", "selective", "full"}};

/// A transformer, and how it is spread over TP × PP × DP × EP GPUs.
struct Job {
    double parameters = 0;
    double activeParameters = 0; ///< The parameters that one token passes through.
    double layers = 0;
    double hidden = 0;
    double sequence = 0;
    double microBatch = 1;
    double batch = 0; ///< Sequences an iteration.
    double expertsPicked = 0;
    std::array<int, 4> degrees{1, 1, 1, 1};
    int interleave = 1; ///< The pipeline stages that one GPU holds.
    Recompute recompute = Recompute::Selective;
    bool hasFusedKernels = true; ///< Fused kernels store fewer activations.

    [[nodiscard]] int degree(Parallelism which) const { return degrees.at(static_cast<std::size_t>(which)); }

    /// How far apart in rank the neighbors of one such group are.
    [[nodiscard]] int stride(Parallelism which) const;

    [[nodiscard]] int gpus() const { return stride(Parallelism::Pipeline) * degree(Parallelism::Pipeline); }

    [[nodiscard]] double microBatches() const;

    /// The 16-bit activations of one micro-batch: 2·b·s·h.
    [[nodiscard]] double activationBytes() const { return 2 * microBatch * sequence * hidden; }

    /// The bytes that one GPU reduces (TP, DP), deals out (EP) or passes to each neighbor (PP) in an
    /// iteration.
    [[nodiscard]] double bytes(Parallelism which) const;
    /// The bytes that one GPU sends in order to exchange bytes().
    [[nodiscard]] double bytesSent(Parallelism which) const;
    /// The computing time of an iteration, with the pipeline's bubble.
    [[nodiscard]] double computeSeconds(double flopsPerGpu) const;
};

/// `model`, the figures that change it, and the four degrees.
SettingSpecs jobSettings();
/// From checked settings. Degrees that are not given are the model's, made to fit; throws if the job cannot
/// fit.
Job jobFrom(const Settings& settings, int availableGpus);
/// "TP 8 × PP 8 × DP 16 × EP 1 = 1,024 GPUs".
Text describe(const Job& job);

/// 2(N−1)/N · m/β + 2(N−1)α.
double ringAllReduceSeconds(double bytes, double members, double bytesPerSecond, double latencySeconds = 0);

} // namespace espalier
