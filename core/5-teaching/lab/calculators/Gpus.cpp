#include "catalog/Defaults.h"
#include "lab/GpuInsides.h"
#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

std::vector<Result> insideOfGpu(const Hardware& node) {
    const GpuInsides insides = gpuInsidesOf(node);
    const std::vector<std::pair<const char*, Text>> figures{
        {"dies", Text::tr("Dies")},
        {"stacks", Text::tr("Memory stacks")},
        {"fp8_pflops", Text::tr("Dense FP8, PFLOP/s")},
        {"sparse_fp8_pflops", Text::tr("Sparse FP8, PFLOP/s")},
        {"sparse_fp4_pflops", Text::tr("Sparse FP4, PFLOP/s")},
        {"watts", Text::tr("Power of a GPU, W")}};
    std::vector<Result> results;
    for (const auto& [id, label] : figures) {
        if (const std::optional<double> figure = insides.figure(id)) {
            results.push_back(numberResult(id, label, *figure));
        } else {
            results.push_back({id, label, {}, Text::tr("unknown")});
        }
    }
    return results;
}

Answer answerGpus(const Settings& settings, const Catalog& catalog) {
    using enum FigureKind;
    std::vector<HardwarePtr> nodes = catalog.choices(HardwareKind::Node);
    std::erase_if(nodes, [](const HardwarePtr& node) { return node->figure(Fp16) <= 0; });
    std::ranges::sort(nodes, {}, [](const HardwarePtr& node) {
        return std::pair(node->figure(Fp16), node->figure(GpuMemory));
    });
    Answer answer;
    for (const HardwarePtr& node : nodes) {
        answer.rows.push_back(
            {node->id,
             QString(node->name).remove(" tray"),
             {figureResult("fp16_pflops", Text::tr("Dense 16-bit PFLOP/s"), *node, Fp16),
              figureResult("fp4_pflops", Text::tr("FP4 PFLOP/s"), *node, Fp4),
              figureResult("memory_gb", Text::tr("Memory, GB"), *node, GpuMemory),
              figureResult("gbytes_per_s", Text::tr("Scale-up, GB/s one way"), *node, ScaleUpBandwidth),
              numberResult("fabric_gbytes_per_s", Text::tr("Scale-out, GB/s one way"),
                           scaleOutOf(*node, catalog).value() / 8),
              numberResult("domain", Text::tr("GPUs a domain"), domainOf(*node))}});
        std::ranges::copy(insideOfGpu(*node), std::back_inserter(answer.rows.back().results));
    }
    const HardwarePtr chosen = catalog.get(settings.text("node"), HardwareKind::Node);
    if (chosen->gpus > 0) {
        answer.drawings = {drawGpuToRack(*chosen)};
    }
    const std::vector<Result> inside = insideOfGpu(*chosen);
    answer.results = {findById(inside, "fp8_pflops", {}), findById(inside, "sparse_fp8_pflops", {}),
                      figureResult("fp4_pflops", Text::tr("Dense FP4, PFLOP/s"), *chosen, Fp4),
                      findById(inside, "sparse_fp4_pflops", {}), findById(inside, "watts", {})};
    answer.notes = {Text::tr(
        "Dies, stacks, FP8, sparse figures and watts are reported, and FP8 and FP4 are in PFLOP/s. A GB200 "
        "or GB300 superchip is one Grace CPU and two GPUs; a tray holds two, and a rack 18 trays.")};
    answer.plots = {barsOf(answer.rows, "fp16_pflops"), barsOf(answer.rows, "gbytes_per_s")};
    return answer;
}

} // namespace

Calculator gpusCalculator() {
    return {"gpus",
            Text::tr("GPU generations"),
            Text::tr("The catalog's figures for one GPU of each node, your own nodes included."),
            {{"node", SettingSpec::Type::NodeModel, Text::tr("Node"), {}, defaults().node}},
            answerGpus};
}

} // namespace espalier
