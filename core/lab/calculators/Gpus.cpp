#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

Answer answerGpus(const Settings& /*settings*/, const Catalog& catalog) {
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
    }
    answer.plots = {barsOf(answer.rows, "fp16_pflops"), barsOf(answer.rows, "gbytes_per_s")};
    return answer;
}

} // namespace

Calculator gpusCalculator() {
    return {"gpus",
            Text::tr("GPU generations"),
            Text::tr("The catalog's figures for one GPU of each node, your own nodes included."),
            {},
            answerGpus};
}

} // namespace espalier
