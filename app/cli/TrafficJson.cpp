#include "TrafficJson.h"

#include "base/Numbers.h"

#include <QJsonArray>

namespace espalier::cli {
namespace {

QJsonObject jsonOfIteration(const Iteration& iteration) {
    QJsonArray phases;
    for (const Phase& phase : iteration.phases) {
        phases << QJsonObject{{"phase", parallelismNames(phase.kind)},
                              {"seconds", phase.seconds ? QJsonValue(*phase.seconds) : QJsonValue()},
                              {"fabric_bytes", phase.fabricBytes},
                              {"scale_up_bytes", phase.scaleUpBytes},
                              {"bottleneck", phase.bottleneck.str()}};
    }
    QJsonObject json = jsonOfPlan(iteration.job, iteration.forecast);
    json["phases"] = phases;
    json["compute_seconds"] =
        iteration.computeSeconds > 0 ? QJsonValue(iteration.computeSeconds) : QJsonValue();
    return json;
}

QJsonArray jsonOfAffected(const Design& design, const Harm& harm) {
    QJsonArray affected;
    for (const Harm::AffectedHost& sufferer : harm.affected) {
        const Device& host = design.devices[sufferer.host];
        affected << QJsonObject{
            {"device", host.name},
            {"gpu", sufferer.gpu.valid() ? QJsonValue(sufferer.gpu.value()) : QJsonValue()},
            {"rack", design.rackName(host)},
            {"group", design.groups[host.group].name},
            {"share", sufferer.share}};
    }
    return affected;
}

} // namespace

QJsonValue numberOrNull(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject jsonOfPlan(const Job& job, const Forecast& forecast) {
    QJsonObject parts;
    for (const TimeShare share : timeShares) {
        parts[timeShareNames(share)] = forecast.of(share);
    }
    const auto ifItRuns = [&](const QJsonValue& value) { return forecast.seconds ? value : QJsonValue(); };
    QJsonObject json{{"gpus", job.gpus()},
                     {"iteration_seconds", numberOrNull(forecast.seconds)},
                     {"tokens_per_second", ifItRuns(forecast.tokensPerSecond)},
                     {"share_of_peak", ifItRuns(forecast.shareOfPeak)},
                     {"time_seconds", ifItRuns(parts)},
                     {"memory_bytes", forecast.memoryBytes},
                     {"obstacle", forecast.seconds ? QJsonValue() : forecast.obstacle.str()}};
    for (const Parallelism kind : parallelisms) {
        json[parallelismNames(kind)] = job.degree(kind);
    }
    return json;
}

QJsonObject jsonOfInsight(const Design& design, const Insight& insight, const TrafficRequest& request) {
    const Loads& loads = insight.loads;
    QJsonObject tiers;
    for (const LinkTier tier : linkTiers) {
        const Loads::Spread& spread = loads.of(tier);
        tiers[linkTierNames(tier)] =
            QJsonObject{{"max", spread.max}, {"mean", spread.mean}, {"links", spread.links}};
    }
    QJsonObject shares;
    for (const auto& [switches, share] : insight.hops.shares) {
        shares[QString::number(switches)] = share;
    }
    QJsonArray bottlenecks;
    for (const Bottleneck& bottleneck : insight.bottlenecks) {
        bottlenecks << QJsonObject{{"utilization", bottleneck.load},
                                   {"links", countOf(bottleneck.links)},
                                   {"message", bottleneck.sentence.str()}};
    }
    QJsonArray assumptions;
    for (const Text& assumption : insight.assumptions) {
        assumptions << assumption.str();
    }
    const auto& fair = insight.fairRates;
    return {{"pattern", request.pattern},
            {"routing", request.routing},
            {"endpoints", loads.endpoints},
            {"max_utilization", loads.maxUtilization},
            {"throughput", loads.throughput},
            {"answer", answerOf(insight).str()},
            {"share_of_healthy", loads.harm ? loads.harm->shareOfHealthy : 1},
            {"affected", loads.harm ? jsonOfAffected(design, *loads.harm) : QJsonArray()},
            {"unreachable_pairs", loads.unreachablePairs},
            {"cut_off", loads.cutOff},
            {"offered_gbps", loads.offered.value()},
            {"tiers", tiers},
            {"bisection", QJsonObject{{"gbps", insight.bisection.bandwidth.value()},
                                      {"share", insight.bisection.share},
                                      {"method", bisectionMethod().str()}}},
            {"hops", QJsonObject{{"mean", insight.hops.mean}, {"shares", shares}}},
            {"paths", QJsonObject{{"min", insight.hops.fewestPaths},
                                  {"mean", insight.hops.meanPaths},
                                  {"max", insight.hops.mostPaths}}},
            {"fair_rates", fair ? QJsonObject{{"flows", fair->flows},
                                              {"min_gbps", fair->least.value()},
                                              {"mean_gbps", fair->mean.value()},
                                              {"max_gbps", fair->most.value()},
                                              {"share", fair->share}}
                                : QJsonValue()},
            {"training", insight.iteration ? jsonOfIteration(*insight.iteration) : QJsonValue()},
            {"bottlenecks", bottlenecks},
            {"assumptions", assumptions}};
}

} // namespace espalier::cli
