#include "base/Files.h"
#include "base/Grouping.h"
#include "base/JsonFields.h"
#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"
#include "workload/Efficiencies.h"
#include "workload/Job.h"

namespace espalier {
namespace {

/// A published run of nccl-tests.
struct MeasuredRun {
    QString id;
    QString node;
    int gpus = 0;
    QString source;
    std::vector<QPointF> points; ///< Bytes, and GB/s of bus bandwidth.
};

std::vector<MeasuredRun> measuredRuns() {
    constexpr double mebi = 1 << 20;
    std::vector<MeasuredRun> runs;
    const JsonValue root = parseJson(readFile(":/lab/bus-bandwidth.json"));
    for (const JsonValue& entry : root.children) {
        const JsonFields fields(entry, {"gpus", "id", "node", "points", "source"});
        runs.push_back({fields.text("id"),
                        fields.text("node"),
                        fields.integer("gpus", 2, 100'000),
                        fields.text("source"),
                        {}});
        for (const JsonValue& each : fields.array("points")) {
            const JsonFields point(each, {"busbw", "mib"});
            runs.back().points.emplace_back(mebi * point.number("mib", 0, giga),
                                            point.number("busbw", 0, giga));
        }
    }
    return runs;
}

Answer answerBusBandwidth(const Settings& settings, const Catalog& catalog) {
    const std::vector<MeasuredRun> runs = measuredRuns();
    const MeasuredRun& run = findById(runs, settings.text("system"), {});
    const Settings ofNode{{"node", run.node}};
    const NodeFigures node(ofNode, catalog);
    const Efficiencies efficiencies(settings);
    const auto secondsFor = [&](double bytes) {
        return expectedAllReduceSeconds(bytes, run.gpus, node.domain(), node.scaleUp(), node.scaleOut(),
                                        efficiencies);
    };
    const auto busBandwidthAt = [&](double bytes) {
        return ringAllReduceSeconds(bytes, run.gpus, giga) / secondsFor(bytes);
    };
    const double bytes = settings.number("bytes");
    const double least = std::min(bytes, 1e4);
    const double most = std::max(bytes, 1e11);
    return {
        .results = {numberResult("busbw", Text::tr("Expected bus bandwidth, GB/s"), busBandwidthAt(bytes)),
                    secondsResult("seconds", Text::tr("Expected in practice"), secondsFor(bytes)),
                    secondsResult("latency_seconds", Text::tr("For one byte"), secondsFor(1))},
        .plots = {{Text::tr("Bus bandwidth by size"),
                   Text::tr("Bytes"),
                   QString("GB/s"),
                   {curve(Text::tr("Expected in practice"), least, most, busBandwidthAt),
                    {Text::tr("Measured"), run.points, Plot::Style::Marker}},
                   true},
                  {Text::tr("Time by size"),
                   Text::tr("Bytes"),
                   Text::tr("Seconds"),
                   {curve(Text::tr("Expected in practice"), least, most, secondsFor),
                    {describeBytes(bytes), {{bytes, secondsFor(bytes)}}, Plot::Style::Marker}},
                   true,
                   true}},
        .notes = {Text::tr("The measured points are from %1.").with(run.source)}};
}

} // namespace

Calculator busBandwidthCalculator() {
    const QStringList systems = idsOf(measuredRuns());
    SettingSpecs specs{choiceSetting("system", Text::tr("System"),
                                     Text::tr("One that has published measurements."), systems.front(),
                                     systems),
                       numberSetting("bytes", Text::tr("Bytes, m"), "64e6", 1, 1e18)};
    std::ranges::copy(linkEfficiencySettings(), std::back_inserter(specs));
    return {"bus-bandwidth", Text::tr("Latency or bandwidth"),
            Text::tr("A small all-reduce takes the same time whatever its size, as latency rules. A large "
                     "one takes its bytes ÷ the bandwidth. The curve was fitted on the points from 256 MiB "
                     "up, and below them can be off by half."),
            specs, answerBusBandwidth};
}

} // namespace espalier
