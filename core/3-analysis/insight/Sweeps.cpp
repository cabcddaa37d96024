#include "insight/Sweeps.h"

#include "base/Numbers.h"
#include "base/Parallel.h"
#include "base/Seeded.h"
#include "insight/AlikeSwitches.h"
#include "insight/Phases.h"
#include "traffic/Healthy.h"
#include "traffic/Traffic.h"

#include <cmath>
#include <numeric>

namespace espalier {
namespace {

NetworkId networkOf(const FabricIndex& index, const TrafficRequest& request) {
    return request.network.valid() ? request.network : index.design().mainNetwork();
}

void forEachCase(int cases, const Cancellation& cancellation, const std::function<void(int)>& run) {
    std::atomic<int> next = 0;
    inParallel(workerCount(), [&](int) {
        for (int at = next++; at < cases; at = next++) {
            cancellation.reached(at, cases);
            run(at);
        }
    });
}

/// Gives the share of healthy that a sweep reports. A job waits for its slowest GPU, so a job's share is its
/// speed relative to the healthy run.
class HealthyBaseline {
public:
    HealthyBaseline(const FabricIndex& index, TrafficRequest request, const Cancellation& cancellation)
        : m_healthy(index, request, cancellation) {
        if (request.pattern == u"training") {
            request.failures = {};
            m_jobSeconds = iterationOf(Scenario(index, request, cancellation), cancellation).forecast.seconds;
        }
    }

    [[nodiscard]] double shareOf(const Scenario& damaged, const Loads& loads,
                                 const Cancellation& cancellation) const {
        if (!m_jobSeconds) {
            return m_healthy.harmOf(damaged, loads, cancellation).shareOfHealthy;
        }
        const std::optional<double> seconds = iterationOf(damaged, cancellation).forecast.seconds;
        return seconds ? std::min(1.0, std::round(*m_jobSeconds / *seconds * 1e6) / 1e6) : 0;
    }

private:
    Healthy m_healthy;
    std::optional<double> m_jobSeconds;
};

bool agree(const SwitchLoss& one, const SwitchLoss& other) {
    constexpr double same = 1e-5;
    return std::abs(one.throughputLost - other.throughputLost) < same &&
           std::abs(one.shareOfHealthy - other.shareOfHealthy) < same && one.cutOff == other.cutOff &&
           one.unreachablePairs == other.unreachablePairs;
}

} // namespace

std::vector<SwitchLoss> sweepSwitches(const FabricIndex& index, const TrafficRequest& request,
                                      const Cancellation& cancellation) {
    const Scenario baseline(index, request, cancellation);
    const Loads before = loadsOf(baseline, cancellation);
    const Gbps delivered = before.offered * before.throughput;
    const HealthyBaseline healthy(index, request, cancellation);
    IdVector<DeviceId, SwitchLoss> known(index.design().devices.idLimit());
    const auto failEach = [&](const std::vector<DeviceId>& switches) {
        forEachCase(countOf(switches), cancellation, [&](int at) {
            TrafficRequest without = request;
            without.failures.devices.insert(switches[at]);
            const Scenario scenario(index, without, cancellation);
            const Loads after = loadsOf(scenario, cancellation);
            const double lost = delivered.known() ? 1 - after.offered * after.throughput / delivered : 0;
            // Adding 0.0 turns -0 into 0.
            known[switches[at]] = {switches[at], std::round(lost * 1e9) / 1e9 + 0.0,
                                   after.cutOff - before.cutOff, after.unreachablePairs,
                                   healthy.shareOf(scenario, after, cancellation)};
        });
    };
    const std::vector<std::vector<DeviceId>> sets = alikeSwitches(baseline);
    const auto samplesOf = [](const std::vector<DeviceId>& set) {
        return std::set{set.front(), set[set.size() / 2], set.back()};
    };
    std::vector<DeviceId> pending;
    for (const std::vector<DeviceId>& set : sets) {
        std::ranges::copy(samplesOf(set), std::back_inserter(pending));
    }
    failEach(pending);
    pending.clear();
    std::vector<DeviceId> switches;
    for (const std::vector<DeviceId>& set : sets) {
        const SwitchLoss first = known[set.front()];
        const bool areAlike =
            std::ranges::all_of(samplesOf(set), [&](DeviceId id) { return agree(first, known[id]); });
        for (const DeviceId id : set) {
            switches.push_back(id);
            if (areAlike) {
                known[id] = first;
                known[id].device = id;
            } else if (!known[id].device.valid()) {
                pending.push_back(id);
            }
        }
    }
    failEach(pending);
    sortByName(index.design(), switches);
    std::vector<SwitchLoss> losses(switches.size());
    std::ranges::transform(switches, losses.begin(), [&](DeviceId id) { return known[id]; });
    std::ranges::stable_sort(losses, std::greater(), [](const SwitchLoss& loss) {
        return std::pair(loss.throughputLost, loss.cutOff);
    });
    return losses;
}

std::vector<SwitchLoss> byHarm(std::vector<SwitchLoss> losses) {
    std::ranges::stable_sort(losses, {}, &SwitchLoss::shareOfHealthy);
    return losses;
}

Failures randomLinkFailures(const FabricIndex& index, const TrafficRequest& request, double share, int seed,
                            int trial) {
    std::vector<LinkId> links;
    for (const DeviceId id : index.switches(networkOf(index, request))) {
        for (const Attachment& link : index.attachments(id)) {
            if (link.side == Side::B && link.peerTier() != hostTier &&
                link.network == index.device(id).network) {
                links.push_back(link.link);
            }
        }
    }
    Failures failures = request.failures;
    const std::vector<int> order = shuffled(countOf(links), scramble(seed, trial));
    for (int at = 0; at < std::lround(share * countOf(links)); ++at) {
        failures.links.insert(links[order[at]]);
    }
    return failures;
}

std::vector<FailurePoint> sweepLinks(const FabricIndex& index, const TrafficRequest& request, int seed,
                                     int trials, const Cancellation& cancellation) {
    constexpr std::array shares{0.0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5};
    std::vector<double> results(shares.size() * trials);
    std::vector<double> ofHealthy(results.size());
    const HealthyBaseline healthy(index, request, cancellation);
    forEachCase(countOf(results), cancellation, [&](int at) {
        TrafficRequest damaged = request;
        damaged.failures = randomLinkFailures(index, request, shares.at(at / trials), seed, at % trials);
        const Scenario scenario(index, damaged, cancellation);
        const Loads loads = loadsOf(scenario, cancellation);
        results[at] = loads.throughput;
        ofHealthy[at] = healthy.shareOf(scenario, loads, cancellation);
    });
    std::vector<FailurePoint> points;
    for (const double share : shares) {
        const std::span<const double> throughputs =
            std::span(results).subspan(points.size() * trials, trials);
        const std::span<const double> kept = std::span(ofHealthy).subspan(points.size() * trials, trials);
        points.push_back({share, std::ranges::min(throughputs),
                          std::accumulate(throughputs.begin(), throughputs.end(), 0.0) / trials,
                          std::ranges::max(throughputs),
                          std::accumulate(kept.begin(), kept.end(), 0.0) / trials});
    }
    return points;
}

Plot plotOf(const std::vector<FailurePoint>& points) {
    Plot plot{Text::tr("Random link failures"),
              Text::tr("Links between switches failed, %"),
              Text::tr("Delivered, %"),
              {{Text::tr("share of healthy")},
               {Text::tr("throughput")},
               {Text::tr("worst trial"), {}, Plot::Style::Dashed},
               {Text::tr("best trial"), {}, Plot::Style::Dashed}}};
    for (const FailurePoint& point : points) {
        auto series = plot.series.begin();
        for (const double throughput : {point.meanShareOfHealthy, point.mean, point.least, point.most}) {
            (series++)->points.emplace_back(100 * point.shareFailed, 100 * throughput);
        }
    }
    return plot;
}

} // namespace espalier
