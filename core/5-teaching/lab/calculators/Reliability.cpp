#include "lab/Inputs.h"
#include "lab/IterationModel.h"
#include "lab/calculators/Calculators.h"
#include "model/Words.h"

namespace espalier {
namespace {

constexpr double secondsAnHour = 3600;

struct Outages {
    const Settings& settings;

    [[nodiscard]] double mtbf(double domain) const {
        const double optics =
            domain > settings.number("copper_gpus") ? 1 / settings.number("optics_mtbf_h") : 0;
        return secondsAnHour / (settings.number("gpus") * (1 / settings.number("gpu_mtbf_h") + optics));
    }

    [[nodiscard]] double interval(double domain) const {
        return std::sqrt(2 * settings.number("checkpoint_s") * mtbf(domain));
    }

    /// The share of the GPUs' time that goes into work that is kept.
    [[nodiscard]] double goodput(double domain) const {
        const double lost = settings.number("checkpoint_s") / interval(domain) +
                            (interval(domain) / 2 + settings.number("restart_s")) / mtbf(domain);
        const double inRepair =
            domain * settings.number("repair_h") * secondsAnHour / (mtbf(domain) * settings.number("gpus"));
        return 1 / ((1 + lost) * (1 + inRepair));
    }
};

Plot byClusterSize(const Settings& settings, const IterationModel& iteration) {
    Plot plot{Text::tr("With failures"), Text::tr("GPUs a domain"), QString("%"), {}, true};
    for (const double scale : {0.125, 1.0, 8.0}) {
        const qint64 gpus = std::max<qint64>(1, qRound64(scale * settings.number("gpus")));
        const Settings scaled = settings.with({{"gpus", QString::number(gpus)}});
        plot.series.push_back(
            curve(words::gpus(gpus), 1, std::max(2.0, iteration.gpusPerCopy), [&](double domain) {
                return 100 * iteration.efficiency(iteration.tpIn(domain)) * Outages{scaled}.goodput(domain);
            }));
    }
    return plot;
}

Answer answerReliability(const Settings& settings, const Catalog& /*catalog*/) {
    const IterationModel iteration(settings);
    const Outages outages{settings};
    const auto kept = [&](double tp) {
        return 100 * iteration.efficiency(iteration.tpIn(tp)) * outages.goodput(tp);
    };
    const double largest = std::max(2.0, iteration.gpusPerCopy);
    const Plot::Series counted = curve(Text::tr("With failures"), 1, largest, kept);
    double best = 1;
    const auto consider = [&](double tp) {
        best = tp >= 1 && tp <= iteration.gpusPerCopy && kept(tp) > kept(best) ? tp : best;
    };
    for (const QPointF point : counted.points) {
        consider(std::floor(point.x()));
        consider(std::ceil(point.x()));
    }
    consider(settings.number("copper_gpus"));
    return {
        .results = {numberResult("tp", Text::tr("Best domain size"), best),
                    numberResult("tp_without_failures", Text::tr("Without failures"),
                                 iteration.reachableTp()),
                    numberResult("mtbf_seconds", Text::tr("Time between failures, s"), outages.mtbf(best)),
                    numberResult("interval_seconds", Text::tr("Best checkpoint interval, s"),
                                 outages.interval(best)),
                    {"efficiency", Text::tr("Efficiency"), kept(best) / 100, percent(kept(best) / 100)}},
        .plots = {{Text::tr("Efficiency"),
                   Text::tr("GPUs a domain"),
                   QString("%"),
                   {counted,
                    curve(
                        Text::tr("Without failures"), 1, largest,
                        [&](double tp) { return 100 * iteration.efficiency(iteration.tpIn(tp)); },
                        Plot::Style::Dashed),
                    {Text::tr("Sweet spot"), {{best, kept(best)}}, Plot::Style::Marker}},
                   true},
                  byClusterSize(settings, iteration)}};
}

} // namespace

Calculator reliabilityCalculator() {
    const Text assumed = Text::tr("An assumption; put in your own.");
    SettingSpecs specs = IterationModel::settings();
    specs.front().fallback = "3000";
    specs.insert(
        specs.end(),
        {countSetting("gpus", Text::tr("GPUs"), "16384", 1e8),
         numberSetting("gpu_mtbf_h", Text::tr("MTBF of a GPU, h"), "50000", 1, 1e12, assumed),
         numberSetting("optics_mtbf_h", Text::tr("MTBF of its optics, h"), "50000", 1, 1e12, assumed),
         countSetting("copper_gpus", Text::tr("Largest copper domain"), "72", 1e8, assumed),
         numberSetting("checkpoint_s", Text::tr("Checkpoint, s"), "60", 0.001, 1e6, assumed),
         numberSetting("restart_s", Text::tr("Restart, s"), "600", 0, 1e7, assumed),
         numberSetting("repair_h", Text::tr("Repair, h"), "24", 0, 1e5, assumed)});
    return {"reliability", Text::tr("Failures and checkpoints"),
            Text::tr("Failure rates add. A failure costs a restart and half a checkpoint interval, which is "
                     "best at √(2 · checkpoint time · MTBF), and idles its whole domain until it is "
                     "repaired. A domain too large for copper adds the failures of its optics. Every rate "
                     "here is an assumption, not a measurement."),
            specs, answerReliability};
}

} // namespace espalier
