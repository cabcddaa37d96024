#include "workload/Job.h"

#include <cmath>
#include <numeric>

namespace espalier {
namespace {

using enum Parallelism;

struct Preset {
    QString id;
    Job job;
};

/// The usual shapes of such models. They are starting points, and every figure can be set.
const std::vector<Preset>& presets() {
    static const std::vector<Preset> list{
        {"7b", {7e9, 7e9, 32, 4096, 4096, 1, 1024, 0, {1, 1, 1, 1}}},
        {"gpt-3", {175e9, 175e9, 96, 12'288, 2048, 1, 1536, 0, {8, 1, 1, 8}}},
        {"1t", {1e12, 1e12, 128, 25'600, 2048, 1, 3072, 0, {8, 1, 1, 64}}},
        {"moe", {671e9, 37e9, 61, 7168, 4096, 1, 15'360, 8, {1, 64, 1, 16}}}};
    return list;
}

} // namespace

Text describe(Parallelism parallelism) {
    const std::array titles{Text::tr("Tensor parallel"), Text::tr("Expert parallel"),
                            Text::tr("Data parallel"), Text::tr("Pipeline parallel")};
    return titles.at(static_cast<std::size_t>(parallelism));
}

int Job::stride(Parallelism which) const {
    return std::accumulate(degrees.begin(), degrees.begin() + static_cast<int>(which), 1, std::multiplies());
}

double Job::microBatches() const {
    return std::ceil(batch / (microBatch * degree(Data) * degree(Expert)));
}

double Job::bytes(Parallelism which) const {
    const double passed = activationBytes() * microBatches();
    const double fourPerLayer = 4 * passed * layers / degree(Pipeline);
    if (degree(which) == 1) {
        return 0;
    }
    switch (which) {
    case Tensor:
        return fourPerLayer;
    case Expert:
        return fourPerLayer * std::max(1.0, expertsPicked);
    case Data:
        return 2 * parameters / (1.0 * degree(Tensor) * degree(Pipeline) * degree(Expert));
    case Pipeline:
        break;
    }
    return passed;
}

double Job::bytesSent(Parallelism which) const {
    const double leaving = 1 - 1.0 / degree(which);
    if (which == Pipeline) {
        return bytes(which) * std::min(2, degree(which) - 1);
    }
    return bytes(which) * leaving * (which == Expert ? 1 : 2);
}

double Job::computeSeconds(double flopsPerGpu) const {
    const double tokensPerCopy = microBatches() * microBatch * sequence;
    const double busy =
        6 * activeParameters * tokensPerCopy / (flopsPerGpu * degree(Tensor) * degree(Pipeline));
    return busy * (1 + (degree(Pipeline) - 1) / microBatches());
}

SettingSpecs jobSettings() {
    using enum SettingSpec::Type;
    const Text modelDefault = Text::tr("By default the model's.");
    const Text shrunk = Text::tr("By default the model's, halved until the job fits.");
    return {
        choiceSetting("model", Text::tr("Language model"),
                      Text::tr("A preset; the settings below change it."), "gpt-3", idsOf(presets())),
        {"tp", Integer, Text::tr("TP"), shrunk, {}, 1, limits::links},
        {"pp", Integer, Text::tr("PP"), shrunk, {}, 1, limits::links},
        {"dp", Integer, Text::tr("DP"), Text::tr("By default, as many copies as fit."), {}, 1, limits::links},
        {"ep", Integer, Text::tr("EP"), shrunk, {}, 1, limits::links},
        {"parameters", Number, Text::tr("Parameters"), modelDefault, {}, 1, 1e15},
        {"active_parameters",
         Number,
         Text::tr("Active parameters"),
         Text::tr("Those that one token passes through."),
         {},
         1,
         1e15},
        {"layers", Integer, Text::tr("Layers"), modelDefault, {}, 1, 100'000},
        {"hidden", Integer, Text::tr("Hidden size"), modelDefault, {}, 1, 1e7},
        {"sequence", Integer, Text::tr("Sequence length"), modelDefault, {}, 1, 1e8},
        {"micro_batch",
         Integer,
         Text::tr("Micro-batch"),
         Text::tr("Sequences at a time on one GPU."),
         {},
         1,
         1e6},
        {"batch", Integer, Text::tr("Global batch"), Text::tr("Sequences an iteration."), {}, 1, 1e9},
        {"experts_picked", Integer, Text::tr("Experts a token"), modelDefault, {}, 1, 1024},
        {"interleave", Integer, Text::tr("Interleave"),
         Text::tr("The pipeline stages that one GPU holds. More shrink the bubble, and send more."), "1", 1,
         1024},
        choiceSetting(
            "recompute", Text::tr("Recompute"),
            Text::tr(
                "What the backward pass works out again to save memory: nothing, attention, or every layer."),
            "selective", recomputeNames.all()),
        {"fused_kernels", Flag, Text::tr("Fused kernels"),
         Text::tr("Attention scores, dropout masks and the activation function's output are never stored."),
         "true"}};
}

Job jobFrom(const Settings& settings, int availableGpus) {
    const Job preset = findById(presets(), settings.text("model"), Text::tr("language model")).job;
    Job job{.parameters = settings.number("parameters", preset.parameters),
            .layers = settings.number("layers", preset.layers),
            .hidden = settings.number("hidden", preset.hidden),
            .sequence = settings.number("sequence", preset.sequence),
            .microBatch = settings.number("micro_batch", preset.microBatch),
            .batch = settings.number("batch", preset.batch),
            .expertsPicked = settings.number("experts_picked", preset.expertsPicked),
            .interleave = settings.integer("interleave", 1),
            .recompute = recomputeNames.parse(settings.text("recompute")),
            .hasFusedKernels = settings.flag("fused_kernels")};
    job.activeParameters =
        settings.number("active_parameters", job.parameters * preset.activeParameters / preset.parameters);
    const auto degreeOf = [&](Parallelism which) -> int& {
        return job.degrees.at(static_cast<std::size_t>(which));
    };
    const auto needed = [&] {
        return std::accumulate(job.degrees.begin(), job.degrees.end(), 1.0, std::multiplies());
    };
    for (const Parallelism which : parallelisms) {
        degreeOf(which) = settings.integer(parallelismNames(which), preset.degree(which));
    }
    for (const Parallelism which : {Pipeline, Expert, Tensor}) {
        while (needed() > availableGpus && degreeOf(which) > 1 && !settings.has(parallelismNames(which))) {
            degreeOf(which) /= 2;
        }
    }
    if (needed() > availableGpus) {
        throw Error(Text::tr("The job takes tp=%1 × pp=%2 × dp=%3 × ep=%4 = %5 GPUs, and there are %6.")
                        .with(degreeOf(Tensor), degreeOf(Pipeline), degreeOf(Data), degreeOf(Expert),
                              needed(), availableGpus));
    }
    degreeOf(Data) = settings.integer("dp", availableGpus / job.gpus());
    return job;
}

Text describe(const Job& job) {
    return Text::tr("TP %1 × PP %2 × DP %3 × EP %4 = %5 GPUs")
        .with(job.degree(Tensor), job.degree(Pipeline), job.degree(Data), job.degree(Expert), job.gpus());
}

double ringAllReduceSeconds(double bytes, double members, double bytesPerSecond, double latencySeconds) {
    return 2 * (members - 1) * (bytes / (members * bytesPerSecond) + latencySeconds);
}

} // namespace espalier
