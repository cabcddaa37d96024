#include "insight/PlanSearch.h"

#include "base/Numbers.h"
#include "base/Parallel.h"

#include <cmath>
#include <numeric>

namespace espalier {
namespace {

constexpr int plansOnRealLinks = 12;

void setDegree(Job& job, Parallelism which, int degree) {
    job.degrees.at(static_cast<std::size_t>(which)) = degree;
}

std::vector<int> degreesToTry(const Settings& settings, Parallelism which, int most,
                              const std::function<bool(int)>& isUseful) {
    if (settings.has(parallelismNames(which))) {
        return {settings.integer(parallelismNames(which))};
    }
    std::vector<int> degrees;
    for (int degree = 1; degree <= most; ++degree) {
        if (isUseful(degree)) {
            degrees.push_back(degree);
        }
    }
    return degrees;
}

bool isPowerOfTwo(int number) {
    return (number & (number - 1)) == 0;
}

/// The plans to try. Each has the smallest DP that keeps the micro-batches per copy at their minimum.
/// Example: with 10 micro-batches and room for 8 copies, some copy takes 2, so 5 copies are enough.
std::vector<Job> plansFor(const Job& model, const Settings& settings, int gpus, int domain) {
    using enum Parallelism;
    const int layers = static_cast<int>(model.layers);
    const std::vector<int> tensors =
        degreesToTry(settings, Tensor, std::min(64, 2 * std::max(8, domain)), isPowerOfTwo);
    const std::vector<int> experts =
        degreesToTry(settings, Expert, model.expertsPicked > 0 ? 256 : 1, isPowerOfTwo);
    const std::vector<int> pipelines = degreesToTry(
        settings, Pipeline, layers, [&](int degree) { return layers % degree == 0 || isPowerOfTwo(degree); });
    std::vector<Job> plans;
    for (const int tensor : tensors) {
        for (const int expert : experts) {
            for (const int pipeline : pipelines) {
                Job job = model;
                job.degrees = {tensor, expert, 1, pipeline};
                const qint64 fitting = gpus / (qint64{tensor} * expert * pipeline);
                const double microBatches = std::floor(job.batch / (job.microBatch * expert));
                if (fitting < settings.integer("dp", 1) || microBatches < 1) {
                    continue;
                }
                const double perCopy = std::ceil(microBatches / static_cast<double>(fitting));
                setDegree(job, Data,
                          settings.integer("dp", static_cast<int>(std::ceil(microBatches / perCopy))));
                plans.push_back(job);
            }
        }
    }
    return plans;
}

void sortQuickestFirst(std::vector<RankedPlan>& plans) {
    std::erase_if(plans, [](const RankedPlan& plan) { return !plan.forecast.seconds; });
    std::ranges::stable_sort(plans, {},
                             [](const RankedPlan& plan) { return plan.forecast.seconds.value_or(0); });
}

} // namespace

Settings RankedPlan::settings() const {
    Settings degrees;
    for (const Parallelism which : parallelisms) {
        degrees.set(parallelismNames(which), QString::number(job.degree(which)));
    }
    return degrees;
}

PlanRanking searchPlans(const FabricIndex& index, const TrafficRequest& request,
                        const Cancellation& cancellation) {
    const Scenario scenario(index, request, cancellation);
    const Endpoints& endpoints = scenario.endpoints;
    std::vector<int> all(endpoints.all.size());
    std::iota(all.begin(), all.end(), 0);
    const Accelerator gpu = acceleratorOf(scenario, all);
    const int domain = countOf(endpoints.inDomain(0));
    const double fabricRate = std::ranges::min(endpoints.all, {}, &Endpoint::gbps).gbps * 1e9 / 8;
    const Efficiencies efficiencies(scenario.settings);
    PlanRanking ranking;
    std::vector<RankedPlan>& plans = ranking.plans;
    for (const Job& job :
         plansFor(jobFrom(scenario.settings, countOf(all)), scenario.settings, countOf(all), domain)) {
        plans.push_back({job, forecastOf(job, gpu, idealCrossings(job, domain, gpu.scaleUpRate, fabricRate),
                                         efficiencies)});
    }
    ranking.tried = countOf(plans);
    if (!plans.empty()) {
        ranking.obstacle = std::ranges::min(plans, {}, [](const RankedPlan& plan) {
                               return plan.forecast.memoryBytes;
                           }).forecast.obstacle;
    }
    sortQuickestFirst(plans);
    plans.resize(std::min(countOf(plans), plansOnRealLinks));
    std::atomic<int> next = 0;
    inParallel(workerCount(), [&](int) {
        for (int at = next++; at < countOf(plans); at = next++) {
            cancellation.reached(at, countOf(plans));
            plans[at].forecast =
                iterationOf(scenario, scenario.settings.with(plans[at].settings()), cancellation).forecast;
        }
    });
    if (!plans.empty()) {
        ranking.obstacle = plans.front().forecast.obstacle;
    }
    sortQuickestFirst(plans);
    return ranking;
}

Text describe(const PlanRanking& ranking) {
    if (ranking.plans.empty()) {
        return Text::join(
            {Text::tr("None of the %1 plans tried can be ranked.").with(ranking.tried), ranking.obstacle},
            " ");
    }
    const RankedPlan& best = ranking.plans.front();
    return Text::tr("The quickest of the %1 plans tried is %2, at about %3 an iteration.")
        .with(ranking.tried, describe(best.job), describeSeconds(best.forecast.seconds.value_or(0)));
}

std::vector<Text> planHeadings() {
    return {Text::tr("TP"),        Text::tr("PP"),      Text::tr("DP"),   Text::tr("EP"),
            Text::tr("Iteration"), Text::tr("Of peak"), Text::tr("GPUs"), Text::tr("Memory a GPU")};
}

QStringList cellsOf(const RankedPlan& plan) {
    using enum Parallelism;
    return stringsOf({plan.job.degree(Tensor), plan.job.degree(Pipeline), plan.job.degree(Data),
                      plan.job.degree(Expert), describeSeconds(plan.forecast.seconds.value_or(0)),
                      percent(plan.forecast.shareOfPeak), plan.job.gpus(),
                      describeBytes(plan.forecast.memoryBytes)});
}

} // namespace espalier
