#include "lab/Inputs.h"
#include "lab/IterationModel.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

Answer answerSweetSpot(const Settings& settings, const Catalog& /*catalog*/) {
    const IterationModel iteration(settings);
    const double best = iteration.reachableTp();
    const double largest = std::max(1024.0, best);
    const Plot byTp{Text::tr("Iteration time"),
                    Text::tr("TP"),
                    Text::tr("Seconds"),
                    {curve(Text::tr("Iteration time"), 1, std::max(2.0, iteration.gpusPerCopy),
                           [&](double tp) { return iteration.seconds(tp); }),
                     {Text::tr("Sweet spot"), {{best, iteration.seconds(best)}}, Plot::Style::Marker}},
                    true};
    Plot byDomain{Text::tr("Efficiency"), Text::tr("GPUs a domain"), QString("%"), {}, true};
    for (const double scale : {0.1, 1.0, 10.0}) {
        IterationModel model = iteration;
        model.gpusPerCopy = std::max(1.0, scale * iteration.gpusPerCopy);
        byDomain.series.push_back(
            curve(Text::tr("%1 GPUs a copy").with(std::round(model.gpusPerCopy)), 1, largest,
                  [&](double domain) { return 100 * model.efficiency(model.tpIn(domain)); }));
    }
    byDomain.series.push_back(
        {Text::tr("Sweet spot"), {{best, 100 * iteration.efficiency(best)}}, Plot::Style::Marker});
    return {
        .results = {numberResult("tp", Text::tr("Best TP, and the least domain for it"), iteration.bestTp()),
                    numberResult("pp", Text::tr("Stages, PP"), iteration.gpusPerCopy / best),
                    secondsResult("seconds", Text::tr("Iteration time"), iteration.seconds(best)),
                    {"efficiency", Text::tr("Efficiency"), iteration.efficiency(best),
                     percent(iteration.efficiency(best))}},
        .plots = {byDomain, byTp}};
}

} // namespace

Calculator sweetSpotCalculator() {
    return {
        "sweet-spot", Text::tr("Best domain size"),
        Text::tr("An iteration takes C1 + C2·TP + C3·PP with TP·PP = A, which is least at TP = √(A·C3/C2). "
                 "C1 and C2 are assumptions: they set the times, and do not move the sweet spot."),
        IterationModel::settings(), answerSweetSpot};
}

} // namespace espalier
