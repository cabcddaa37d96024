#include "insight/Sweeps.h"

#include "base/Numbers.h"
#include "base/Parallel.h"
#include "base/Seeded.h"
#include "traffic/Traffic.h"

#include <cmath>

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

} // namespace

std::vector<SwitchLoss> sweepSwitches(const FabricIndex& index, const TrafficRequest& request,
                                      const Cancellation& cancellation) {
    const Loads before = computeLoads(index, request, cancellation);
    const Gbps delivered = before.offered * before.throughput;
    std::vector<DeviceId> switches = index.switches(networkOf(index, request));
    std::erase_if(switches, [&](DeviceId id) { return request.failures.devices.contains(id); });
    sortByName(index.design(), switches);
    std::vector<SwitchLoss> losses(switches.size());
    forEachCase(countOf(switches), cancellation, [&](int at) {
        TrafficRequest without = request;
        without.failures.devices.insert(switches[at]);
        const Loads after = computeLoads(index, without, cancellation);
        const double lost = delivered.known() ? 1 - after.offered * after.throughput / delivered : 0;
        losses[at] = {switches[at], std::round(lost * 1e9) / 1e9 + 0.0, after.cutOff - before.cutOff,
                      after.unreachablePairs};
    });
    std::ranges::stable_sort(losses, std::greater(), [](const SwitchLoss& loss) {
        return std::pair(loss.throughputLost, loss.cutOff);
    });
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
    forEachCase(countOf(results), cancellation, [&](int at) {
        TrafficRequest damaged = request;
        damaged.failures = randomLinkFailures(index, request, shares.at(at / trials), seed, at % trials);
        results[at] = computeLoads(index, damaged, cancellation).throughput;
    });
    std::vector<FailurePoint> points;
    for (const double share : shares) {
        const std::span<const double> own = std::span(results).subspan(points.size() * trials, trials);
        points.push_back({share, std::ranges::min(own), std::accumulate(own.begin(), own.end(), 0.0) / trials,
                          std::ranges::max(own)});
    }
    return points;
}

Plot plotOf(const std::vector<FailurePoint>& points) {
    Plot plot{Text::tr("Random link failures"),
              Text::tr("Links between switches failed, %"),
              Text::tr("Throughput, %"),
              {{Text::tr("mean")},
               {Text::tr("worst trial"), {}, Plot::Style::Dashed},
               {Text::tr("best trial"), {}, Plot::Style::Dashed}}};
    for (const FailurePoint& point : points) {
        auto series = plot.series.begin();
        for (const double throughput : {point.mean, point.least, point.most}) {
            (series++)->points.emplace_back(100 * point.shareFailed, 100 * throughput);
        }
    }
    return plot;
}

} // namespace espalier
