#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"
#include "workload/Job.h"

namespace espalier {
namespace {

Answer answerParallel(const Settings& settings, const Catalog& catalog) {
    const NodeFigures node(settings, catalog);
    const Job job = jobFrom(settings, settings.integer("gpus"));
    Answer answer{.results = {{"gpus", Text::tr("Plan"), job.gpus(), describe(job)},
                              {"activation_bytes", Text::tr("One activation, 2·b·s·h"), job.activationBytes(),
                               describeBytes(job.activationBytes())},
                              secondsResult("compute_seconds", Text::tr("Compute, an iteration"),
                                            job.computeSeconds(node.flops() * settings.number("mfu")))},
                  .plan = settings.only(jobSettings())};
    answer.plan->set("mfu", settings.text("mfu"));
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
    return answer;
}

} // namespace

Calculator parallelCalculator() {
    SettingSpecs specs = jobSettings();
    specs.insert(specs.begin() + 1, countSetting("gpus", Text::tr("GPUs"), "1024", limits::links));
    specs.push_back(numberSetting("mfu", Text::tr("Share of peak FLOP/s"), "0.5", 0.01, 1));
    return {"parallel", Text::tr("TP, EP, DP and PP"),
            Text::tr("For one GPU and one iteration. TP: 4 all-reduces of 2·b·s·h bytes a layer and "
                     "micro-batch. EP: 4 all-to-alls of that for each expert picked. DP: one all-reduce of 2 "
                     "bytes for each parameter that the GPU holds. PP: 2·b·s·h bytes each way a micro-batch. "
                     "Compute: 6 FLOP a parameter and token, and the pipeline's bubble. Nothing overlaps."),
            withNodeSettings(specs, {"gbytes_per_s", "fabric_gbytes_per_s", "pflops"}), answerParallel};
}

} // namespace espalier
