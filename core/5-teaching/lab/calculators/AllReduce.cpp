#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"
#include "model/Words.h"
#include "workload/Efficiencies.h"
#include "workload/Job.h"

#include <cmath>

namespace espalier {
namespace {

Answer answerAllReduce(const Settings& settings, const Catalog& catalog) {
    const NodeFigures node(settings, catalog);
    const double bytes = settings.number("bytes");
    const double gpus = settings.number("gpus");
    const double latency = settings.number("latency_us") / 1e6;
    using Time = std::function<double(double size, double members)>;
    const Time inside = [&](double size, double members) {
        return ringAllReduceSeconds(size, members, node.scaleUp(), latency);
    };
    const Time across = [&](double size, double members) {
        return ringAllReduceSeconds(size, members, node.scaleOut(), latency);
    };
    const Time layered = [&](double size, double members) {
        const double local = std::min(members, node.domain());
        return inside(size, local) + across(size / local, std::ceil(members / local));
    };

    Answer answer{
        .plots = {{Text::tr("Time by size"), Text::tr("Bytes"), Text::tr("Seconds"), {}, true, true},
                  {Text::tr("Time by GPU count"), Text::tr("GPUs"), Text::tr("Seconds"), {}, true, true}}};
    const auto add = [&](const QString& id, const Text& name, const Time& time) {
        answer.results.push_back(secondsResult(id, name, time(bytes, gpus)));
        answer.plots[0].series.push_back(curve(name, std::min(bytes, 1e5), std::max(bytes, 1e11),
                                               [&](double size) { return time(size, std::max(2.0, gpus)); }));
        answer.plots[1].series.push_back(
            curve(name, 2, std::max(gpus, 4096.0), [&](double members) { return time(bytes, members); }));
    };
    add("seconds", Text::tr("Inside one domain"), inside);
    add("fabric_seconds", Text::tr("Across the fabric"), across);
    add("hierarchical_seconds", Text::tr("Hierarchical"), layered);
    const Efficiencies efficiencies(settings);
    add("expected_seconds", Text::tr("Expected in practice"), [&](double size, double members) {
        return expectedAllReduceSeconds(size, members, node.domain(), node.scaleUp(), node.scaleOut(),
                                        efficiencies);
    });
    const double expected = answer.results.back().value.value_or(0);
    answer.results.push_back(
        numberResult("expected_busbw", Text::tr("Expected bus bandwidth, GB/s"),
                     expected > 0 ? ringAllReduceSeconds(bytes, gpus, giga) / expected : 0));
    answer.notes = {Text::tr("%1 over %2 GB/s inside domains of %3, and %4 GB/s between them.")
                        .with(describeBytes(bytes), node.scaleUp() / giga, words::gpus(qRound(node.domain())),
                              node.scaleOut() / giga)};
    return answer;
}

} // namespace

Calculator allReduceCalculator() {
    SettingSpecs specs{numberSetting("bytes", Text::tr("Bytes, m"), "14e9", 1, 1e18),
                       countSetting("gpus", Text::tr("GPUs, N"), "72", 1e8),
                       numberSetting("latency_us", Text::tr("Latency a step α, µs"), "0", 0, 1e6)};
    specs = withNodeSettings(specs, {"gbytes_per_s", "fabric_gbytes_per_s", "domain"});
    std::ranges::copy(linkEfficiencySettings(), std::back_inserter(specs));
    return {"allreduce", Text::tr("All-reduce"),
            Text::tr("A ring takes 2(N−1)/N · m/β + 2(N−1)α, with β one way. The hierarchical one is a ring "
                     "inside each domain, then one across the domains for each GPU's share. \"Inside one "
                     "domain\" supposes a domain that holds all N. The expected time takes the quicker of a "
                     "ring and a tree, with efficiencies and step times fitted on nccl-tests."),
            specs, answerAllReduce};
}

} // namespace espalier
