#include "lab/Inputs.h"
#include "lab/IterationModel.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

Answer answerSweetSpot(const Settings& settings, const Catalog& /*catalog*/) {
    const IterationModel iteration(settings);
    const double best = iteration.reachableTp();
    const auto plotOf = [&](const Text& title, const Text& unit,
                            const std::function<double(double)>& valueAt) {
        return Plot{title,
                    Text::tr("GPUs a domain"),
                    unit,
                    {curve(title, 1, std::max(2.0, iteration.gpusPerCopy), valueAt),
                     {Text::tr("Sweet spot"), {{best, valueAt(best)}}, Plot::Style::Marker}},
                    true};
    };
    return {.results = {numberResult("tp", Text::tr("Best domain size, TP"), iteration.bestTp()),
                        numberResult("pp", Text::tr("Stages, PP"), iteration.gpusPerCopy / best),
                        secondsResult("seconds", Text::tr("Iteration time"), iteration.seconds(best)),
                        {"efficiency", Text::tr("Efficiency"), iteration.efficiency(best),
                         percent(iteration.efficiency(best))}},
            .plots = {plotOf(Text::tr("Iteration time"), Text::tr("Seconds"),
                             [&](double tp) { return iteration.seconds(tp); }),
                      plotOf(Text::tr("Efficiency"), QString("%"),
                             [&](double tp) { return 100 * iteration.efficiency(tp); })}};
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
