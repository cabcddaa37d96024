#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"
#include "workload/Forecast.h"
#include "workload/Job.h"

namespace espalier {
namespace {

void addForecast(Answer& answer, const Job& job, const NodeFigures& node, const Settings& settings) {
    const double usable = node.node().figure(FigureKind::UsableGpuMemory);
    const Accelerator gpu{node.flops(),
                          giga * (usable > 0 ? usable : node.node().figure(FigureKind::GpuMemory)),
                          node.scaleUp()};
    const Forecast forecast =
        forecastOf(job, gpu,
                   idealCrossings(job, settings.integer("domain", std::max(1, domainOf(node.node()))),
                                  node.scaleUp(), node.scaleOut()),
                   Efficiencies(settings));
    const auto add = [&](Result result) {
        if (!forecast.seconds) {
            result.value.reset();
            result.shown = Text::tr("none");
        }
        answer.results.push_back(result);
    };
    add(secondsResult("iteration_seconds", Text::tr("Expected iteration"), forecast.seconds.value_or(0)));
    add(numberResult("tokens_per_second", Text::tr("Tokens a second"), forecast.tokensPerSecond));
    add({"share_of_peak", Text::tr("Share of peak FLOP/s"), forecast.shareOfPeak,
         percent(forecast.shareOfPeak)});
    answer.results.push_back({"memory_bytes", Text::tr("Memory a GPU"), forecast.memoryBytes,
                              describeBytes(forecast.memoryBytes)});
    answer.notes = forecast.notes;
    if (!forecast.seconds) {
        answer.notes.push_back(forecast.obstacle);
    }
}

Answer answerParallel(const Settings& settings, const Catalog& catalog) {
    const NodeFigures node(settings, catalog);
    const Job job = jobFrom(settings, settings.integer("gpus"));
    Answer answer{
        .results = {{"gpus", Text::tr("Plan"), job.gpus(), describe(job)},
                    {"activation_bytes", Text::tr("One activation, 2·b·s·h"), job.activationBytes(),
                     describeBytes(job.activationBytes())},
                    secondsResult("compute_seconds", Text::tr("Compute, an iteration"),
                                  job.computeSeconds(node.flops() * settings.number("mfu", textbookMfu)))},
        .plan = settings.only(jobSettings())};
    answer.plan = answer.plan->with(settings.only(efficiencySettings()));
    addForecast(answer, job, node, settings);
    for (const Parallelism which : parallelisms) {
        const double sent = job.bytesSent(which);
        answer.rows.push_back(
            {parallelismNames(which),
             QString(parallelismNames(which)).toUpper(),
             {numberResult("degree", Text::tr("Degree"), job.degree(which)),
              {"bytes", Text::tr("Volume"), job.bytes(which), describeBytes(job.bytes(which))},
              {"bytes_sent", Text::tr("Leaves the GPU"), sent, describeBytes(sent)},
              secondsResult("scale_up_seconds", Text::tr("Time inside a domain, s"), sent / node.scaleUp()),
              secondsResult("fabric_seconds", Text::tr("Time across the fabric, s"),
                            sent / node.scaleOut())}});
        // DP is left to fill the design that the plan is sent to.
        if (which != Parallelism::Data) {
            answer.plan->set(parallelismNames(which), QString::number(job.degree(which)));
        }
    }
    answer.plots = {barsOf(answer.rows, "scale_up_seconds"), barsOf(answer.rows, "fabric_seconds")};
    // On axes of their own, both sets of bars would look alike.
    double longest = 0;
    for (const Parallelism which : parallelisms) {
        longest = std::max(longest, job.bytesSent(which) / std::min(node.scaleUp(), node.scaleOut()));
    }
    for (Plot& plot : answer.plots) {
        plot.leastTop = longest;
    }
    return answer;
}

} // namespace

Calculator parallelCalculator() {
    SettingSpecs specs = jobSettings();
    specs.insert(specs.begin() + 1, countSetting("gpus", Text::tr("GPUs"), "1024", limits::links));
    specs = withNodeSettings(specs, {"gbytes_per_s", "fabric_gbytes_per_s", "pflops", "domain"});
    std::ranges::copy(efficiencySettings(), std::back_inserter(specs));
    return {"parallel", Text::tr("TP, EP, DP and PP"),
            Text::tr("For one GPU and one iteration. TP: 4 all-reduces of 2·b·s·h bytes a layer and "
                     "micro-batch. EP: 4 all-to-alls of that for each expert picked. DP: one all-reduce of 2 "
                     "bytes for each parameter that the GPU holds. PP: 2·b·s·h bytes each way a micro-batch. "
                     "Compute: 6 FLOP a parameter and token, and the pipeline's bubble. Nothing overlaps, "
                     "except in the expected iteration, which also counts attention, recomputation and "
                     "latency on an ideal fabric."),
            specs, answerParallel};
}

} // namespace espalier
