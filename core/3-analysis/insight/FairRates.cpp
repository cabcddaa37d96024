#include "insight/FairRates.h"

#include "base/Seeded.h"
#include "traffic/routing/Router.h"

#include <queue>

namespace espalier {
namespace {

/// The share of a flow that takes a limit's lane.
struct Use {
    int by = 0; ///< The flow in Limit::uses, and the limit in a flow's list.
    float share = 0;
};

/// A lane that the offer overloads. No other lane can fill.
struct Limit {
    double capacityLeft = 0;
    double weight = 0; ///< The shares of the flows that still speed up.
    std::vector<Use> uses;

    [[nodiscard]] double level() const { return std::max(0.0, capacityLeft) / weight; }
};

/// Spraying loads many lanes with the same flows in the same shares. Such lanes stay equally loaded when the
/// flows are weighted at random, and one can stand for them all.
std::vector<Lane> distinctLanes(const Scenario& scenario, const std::vector<Lane>& lanes,
                                const Cancellation& cancellation) {
    Scenario weighted = scenario;
    OfferedTraffic offer = scenario.offer;
    for (int at = 0; at < countOf(offer.flows); ++at) {
        offer.flows[at].gbps *= 1 + shareOf(scramble(0, at));
    }
    weighted.replaceOffer(std::move(offer));
    const Carried carried = routerFor(weighted)->carry(cancellation);
    std::vector<std::pair<double, Lane>> marks;
    for (const Lane lane : lanes) {
        marks.emplace_back(carried[lane] / capacityOf(scenario.design(), linkOf(lane)), lane);
    }
    std::ranges::sort(marks);
    std::vector<Lane> distinct;
    for (std::size_t at = 0; at < marks.size(); ++at) {
        if (at == 0 || marks[at].first > marks[at - 1].first * (1 + 1e-13)) {
            distinct.push_back(marks[at].second);
        }
    }
    return distinct;
}

std::optional<std::vector<Limit>> limitsOf(const Scenario& scenario, const Loads& loads,
                                           const Cancellation& cancellation) {
    const Design& design = scenario.design();
    std::vector<Lane> lanes;
    std::vector<Lane> betweenSwitches;
    for (const Link& link : design.links) {
        for (const Side side : {Side::A, Side::B}) {
            if (loads.links[link.id].from(side) > 1 + tolerance) {
                std::vector<Lane>& list = tierOf(design, link) == LinkTier::Host ? lanes : betweenSwitches;
                list.push_back(laneOf(link.id, side));
            }
        }
    }
    std::ranges::copy(distinctLanes(scenario, betweenSwitches, cancellation), std::back_inserter(lanes));
    IdVector<Lane, int> limitOf(2 * design.links.idLimit(), -1);
    std::vector<Limit> found;
    for (const Lane lane : lanes) {
        limitOf[lane] = countOf(found);
        found.push_back({capacityOf(design, linkOf(lane))});
    }
    const std::unique_ptr<Router> router = routerFor(scenario);
    qint64 allowance = 4'000'000 + qint64{32} * design.links.size();
    for (const int accessLink : scenario.accessLinksInSearchOrder()) {
        cancellation.throwIfRequested();
        for (const Leg& leg : scenario.demand.legsInto(accessLink)) {
            const Router::Visit use = [&](Lane lane, double share) {
                if (limitOf[lane] >= 0) {
                    Limit& limit = found[limitOf[lane]];
                    limit.uses.push_back({leg.flow, static_cast<float>(share * leg.gbps /
                                                                       scenario.offer.flows[leg.flow].gbps)});
                    limit.weight += limit.uses.back().share;
                    --allowance;
                }
            };
            use(laneOf(scenario.endpoints.accessLinks[leg.from].link, Side::A), 1);
            use(laneOf(scenario.endpoints.accessLinks[leg.to].link, Side::B), 1);
            if (!betweenSwitches.empty()) {
                router->trace(leg, use);
            }
        }
        if (allowance < 0) {
            return std::nullopt;
        }
    }
    return found;
}

/// Progressive filling. `rates` comes in as each flow's offer, and goes out as its fair rate.
/// Example: flows that offer 100, 400 and 400 share a lane of 400. The first stops at its offer of 100, and
/// the other two when the lane fills, at 150 each.
void fillProgressively(std::vector<Limit>& full, std::vector<double>& rates) {
    std::vector<std::vector<Use>> limitsOfFlow(rates.size());
    // Limits (as their index) and flows (as ~index), by the level at which they stop. Levels only ever rise.
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> events;
    for (int at = 0; at < countOf(full); ++at) {
        for (const Use& use : full[at].uses) {
            limitsOfFlow[use.by].push_back({at, use.share});
        }
        if (full[at].weight > 0) {
            events.emplace(full[at].level(), at);
        }
    }
    for (int flow = 0; flow < countOf(rates); ++flow) {
        events.emplace(rates[flow], ~flow);
    }
    const auto stop = [&](int flow, double level) {
        // Emptying the list makes a second stop of the same flow do nothing.
        const std::vector<Use> uses = std::exchange(limitsOfFlow[flow], {});
        for (const Use& use : uses) {
            rates[flow] = level;
            full[use.by].capacityLeft -= level * use.share;
            full[use.by].weight -= use.share;
        }
    };
    while (!events.empty()) {
        const auto [level, which] = events.top();
        events.pop();
        if (which < 0) {
            stop(~which, level);
        } else if (const Limit& limit = full[which];
                   limit.weight > 1e-9 && limit.level() > level * (1 + 1e-9)) {
            events.emplace(limit.level(), which);
        } else {
            for (const Use& use : limit.uses) {
                stop(use.by, level);
            }
        }
    }
}

} // namespace

std::optional<FairRates> fairRatesOf(const Scenario& scenario, const Loads& loads,
                                     const Cancellation& cancellation) {
    const std::vector<Flow>& flows = scenario.offer.flows;
    if (!scenario.offer.members.empty() || !loads.offered.known()) {
        return std::nullopt;
    }
    auto full = limitsOf(scenario, loads, cancellation);
    if (!full) {
        return std::nullopt;
    }
    FairRates fair{.byFlow = std::vector<double>(flows.size())};
    for (const Leg& leg : scenario.demand.legs) {
        fair.byFlow[leg.flow] = flows[leg.flow].gbps;
    }
    fillProgressively(*full, fair.byFlow);
    for (int at = 0; at < countOf(flows); ++at) {
        if (scenario.endpoints.all[flows[at].source].domain ==
                scenario.endpoints.all[flows[at].target].domain ||
            flows[at].gbps <= 0) {
            fair.byFlow[at] = -1;
            continue;
        }
        const Gbps rate(fair.byFlow[at]);
        if (fair.flows == 0 || rate < fair.least) {
            fair.least = rate;
        }
        ++fair.flows;
        fair.most = std::max(fair.most, rate);
        fair.mean += rate;
    }
    fair.share = fair.mean / loads.offered;
    fair.mean = fair.mean * (1.0 / fair.flows);
    return fair;
}

} // namespace espalier
