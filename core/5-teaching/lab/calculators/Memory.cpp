#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

#include <cmath>

namespace espalier {
namespace {

Answer answerMemory(const Settings& settings, const Catalog& catalog) {
    const NodeFigures node(settings, catalog);
    const double usable = node.node().figure(FigureKind::UsableGpuMemory);
    const double gigabytes =
        node.known("usable_gb", usable > 0 ? usable : node.node().figure(FigureKind::GpuMemory));
    const double parameters = settings.number("parameters");
    const double bytesEach = 2 * settings.number("overhead");
    const auto gpusFor = [&](double size) {
        return std::max(1.0, std::ceil(size * bytesEach / (gigabytes * giga) - 1e-9));
    };
    return {
        .results = {numberResult("gpus", Text::tr("GPUs a model copy needs"), gpusFor(parameters)),
                    {"bytes", Text::tr("Memory in all"), parameters * bytesEach,
                     describeBytes(parameters * bytesEach)},
                    numberResult("usable_gb", Text::tr("Usable memory a GPU, GB"), gigabytes)},
        .plots = {{Text::tr("GPUs a model copy needs"),
                   Text::tr("Parameters"),
                   Text::tr("GPUs"),
                   {curve(Text::tr("GPUs"), std::min(parameters, 1e9), std::max(parameters, 1e14), gpusFor),
                    {Text::tr("This model"), {{parameters, gpusFor(parameters)}}, Plot::Style::Marker}},
                   true,
                   true}}};
}

} // namespace

Calculator memoryCalculator() {
    return {"memory", Text::tr("GPUs a model copy"),
            Text::tr("A = TP · PP = 10 × 2 bytes × parameters ÷ usable memory, rounded up. The 10 stands for "
                     "gradients, the optimizer's state and activations."),
            withNodeSettings({numberSetting("parameters", Text::tr("Parameters"), "1e12", 1, 1e18),
                              numberSetting("usable_gb", Text::tr("Usable memory a GPU, GB"), {}, 0.001, 1e7,
                                            Text::tr("By default the node's.")),
                              numberSetting("overhead", Text::tr("Memory ÷ weights"), "10", 1, 1000)},
                             {}),
            answerMemory};
}

} // namespace espalier
