#include "insight/Insight.h"

#include "model/Words.h"
#include "traffic/Delivery.h"
#include "traffic/routing/Router.h"

#include <cmath>
#include <ranges>

namespace espalier {

namespace {

/// A job waits for each phase in turn, so its bottlenecks are its phases' and not those of their mixture.
void addIteration(Insight& insight, const Scenario& scenario, const Cancellation& cancellation) {
    const Iteration& iteration = insight.iteration.emplace(iterationOf(scenario, cancellation));
    std::vector<Bottleneck> overloads;
    for (const Phase& phase : iteration.phases) {
        for (Bottleneck overload : phase.overloads) {
            overload.sentence = Text::tr("%1: %2").with(describe(phase.kind), overload.sentence);
            overloads.push_back(overload);
        }
    }
    if (!overloads.empty() && scenario.settings.text("phase") == u"all") {
        std::ranges::stable_sort(overloads, std::greater(), &Bottleneck::load);
        insight.bottlenecks = overloads;
    }
    if (!scenario.request.failures.empty() && iteration.forecast.seconds) {
        TrafficRequest healthy = scenario.request;
        healthy.failures = {};
        insight.healthySeconds =
            iterationOf(Scenario(scenario.index, healthy, cancellation), cancellation).forecast.seconds;
    }
    std::ranges::copy(iteration.forecast.notes, std::back_inserter(insight.assumptions));
    insight.assumptions.push_back(
        Text::tr("The iteration's time is an estimate, whose constants were fitted on A100 runs. Each phase "
                 "has the fabric to itself; its own row gives its whole volume at line rate."));
}

void addForecastRows(std::vector<std::pair<Text, Text>>& rows, const Iteration& iteration) {
    const Forecast& forecast = iteration.forecast;
    rows.emplace_back(Text::tr("Plan"), describe(iteration.job));
    if (forecast.seconds) {
        std::vector<Text> parts;
        for (const TimeShare share : timeShares) {
            if (forecast.of(share) > 0) {
                parts.push_back(Text::tr("%1 %2").with(describe(share), describeSeconds(forecast.of(share))));
            }
        }
        rows.emplace_back(Text::tr("Iteration"),
                          Text::tr("%1: %2").with(describeSeconds(*forecast.seconds), Text::join(parts)));
    }
    rows.emplace_back(Text::tr("Memory a GPU"), describeBytes(forecast.memoryBytes));
    for (const Phase& phase : iteration.phases) {
        rows.emplace_back(describe(phase.kind), describe(phase));
    }
}

} // namespace

Insight briefInsightOf(const Scenario& scenario, Loads loads, const Cancellation& cancellation) {
    Insight insight{std::move(loads)};
    if (insight.loads.isOfJob) {
        addIteration(insight, scenario, cancellation);
    }
    return insight;
}

Text answerOf(const Insight& insight) {
    const Loads& loads = insight.loads;
    std::vector<Text> sentences;
    if (insight.iteration) {
        const Forecast& forecast = insight.iteration->forecast;
        sentences.push_back(describe(forecast));
        if (forecast.seconds && insight.healthySeconds) {
            const double slower = *forecast.seconds / *insight.healthySeconds - 1;
            sentences.push_back(slower < 0.0005
                                    ? Text::tr("The failures cost it less than 0.1 %.")
                                    : Text::tr("That is %1 longer than with nothing failed.")
                                          .with(Text::tr("%1 %").with(std::round(slower * 1000) / 10)));
        }
    } else {
        sentences.push_back(Text::tr("%1.").with(headline(loads)));
    }
    if (loads.harm) {
        constexpr int most = 3;
        std::ranges::copy(loads.harm->domains | std::views::take(most), std::back_inserter(sentences));
    }
    return Text::join(sentences, " ");
}

Insight insightOf(const Scenario& scenario, const Cancellation& cancellation) {
    Insight insight{loadsAndHarmOf(scenario, cancellation), bisectionOf(scenario),
                    hopsOf(scenario, cancellation)};
    insight.delivered = deliveryOf(scenario, insight.loads).total;
    insight.fairRates = fairRatesOf(scenario, insight.loads, cancellation);
    insight.bottlenecks = bottlenecksOf(scenario.design(), insight.loads);
    insight.assumptions = insight.loads.notes;
    std::vector<Text>& assumptions = insight.assumptions;
    assumptions.push_back(
        Text::tr("This is a flow model, not a packet simulation: it knows no queues, latency or "
                 "congestion control. Utilization is offered load ÷ capacity."));
    assumptions.push_back(routingOf(scenario.request).summary);
    if (insight.loads.harm) {
        assumptions.push_back(
            Text::tr("The share of healthy keeps the healthy design's traffic, so a GPU also "
                     "loses what it exchanged with those that are cut off."));
    }
    assumptions.push_back(bisectionMethod());
    if (!insight.fairRates && scenario.offer.members.empty() && insight.loads.offered.known()) {
        assumptions.push_back(
            Text::tr("Too many flows share overloaded links for their fair rates to be worked out."));
    }
    if (insight.loads.isOfJob) {
        addIteration(insight, scenario, cancellation);
    }
    return insight;
}

std::vector<std::pair<Text, Text>> figuresOf(const Insight& insight) {
    const Loads& loads = insight.loads;
    std::vector<std::pair<Text, Text>> rows;
    if (insight.iteration) {
        addForecastRows(rows, *insight.iteration);
    } else if (loads.harm) {
        rows.emplace_back(Text::tr("Share of healthy"), describeShare(loads.harm->shareOfHealthy));
    } else {
        rows.emplace_back(Text::tr("Delivered"), describe(insight.delivered));
    }
    if (loads.harm) {
        rows.emplace_back(
            Text::tr("Throughput"),
            Text::tr("%1 of the %2 that is still offered, if all flows slow down with the slowest")
                .with(percent(loads.throughput), describe(loads.offered)));
    } else {
        rows.emplace_back(
            Text::tr("Throughput"),
            Text::tr("%1 of %2 offered").with(percent(loads.throughput), describe(loads.offered)));
    }
    if (loads.unreachablePairs > 0) {
        rows.emplace_back(Text::tr("Without a path"),
                          Text::tr("%1 pairs; %2 endpoints have no working link, or no way past their leaf")
                              .with(loads.unreachablePairs, loads.cutOff));
    }
    for (const LinkTier tier : linkTiers) {
        if (const Loads::Spread& spread = loads.of(tier); spread.links > 0) {
            rows.emplace_back(
                describe(tier),
                Text::tr("busiest %1, mean %2").with(percent(spread.max), percent(spread.mean)));
        }
    }
    if (const auto& fair = insight.fairRates) {
        rows.emplace_back(Text::tr("Max-min fair rates"),
                          Text::tr("%1 to %2, mean %3; %4 of what is offered")
                              .with(describe(fair->least), describe(fair->most), describe(fair->mean),
                                    percent(fair->share)));
    }
    rows.emplace_back(Text::tr("Bisection"),
                      Text::tr("%1 one way, %2 of full")
                          .with(describe(insight.bisection.bandwidth), percent(insight.bisection.share)));
    std::vector<Text> shares;
    for (const auto& [switches, share] : insight.hops.shares) {
        shares.push_back(Text::tr("%1 through %2").with(percent(share), words::switches(switches)));
    }
    if (!shares.empty()) {
        rows.emplace_back(Text::tr("Hops"), Text::join(shares, "; "));
    }
    if (const Hops& hops = insight.hops; hops.mostPaths > 0) {
        rows.emplace_back(Text::tr("Paths between leaves"),
                          hops.fewestPaths == hops.mostPaths
                              ? Text(hops.mostPaths)
                              : Text::tr("%1 to %2, mean %3")
                                    .with(hops.fewestPaths, hops.mostPaths, rounded(hops.meanPaths)));
    }
    return rows;
}

} // namespace espalier
