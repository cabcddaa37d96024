#include "insight/Bottlenecks.h"

#include "model/Words.h"
#include "traffic/routing/Router.h"

#include <tuple>

namespace espalier {
namespace {

enum class LoadDirection : std::uint8_t { Up, Down, Both };

LoadDirection busierDirection(const LinkLoad& load) {
    if (std::abs(load.up - load.down) < 0.005) {
        return LoadDirection::Both;
    }
    return load.up > load.down ? LoadDirection::Up : LoadDirection::Down;
}

Text whereOf(const Design& design, const std::vector<LinkId>& links, LinkTier tier, LoadDirection direction) {
    const Link& first = design.links[links.front()];
    if (links.size() == 1) {
        return Text::tr("%1 from %2 to %3")
            .with(design.labelOf(first),
                  words::end(design, direction == LoadDirection::Down ? first.b : first.a),
                  words::end(design, direction == LoadDirection::Down ? first.a : first.b));
    }
    std::set<DeviceId> lower;
    for (const LinkId id : links) {
        lower.insert(design.links[id].a.device);
    }
    const std::array patterns{Text::tr("%1 up from %2"), Text::tr("%1 down to %2"),
                              Text::tr("%1 to and from %2")};
    const std::array kinds{Text::tr("%1 host links"), Text::tr("%1 leaf-to-spine links"),
                           Text::tr("%1 spine-to-core links"), Text::tr("%1 peer links")};
    const Text count = kinds.at(static_cast<std::size_t>(tier)).with(links.size());
    if (tier == LinkTier::Peer) {
        direction = LoadDirection::Both;
    }
    return patterns.at(static_cast<std::size_t>(direction))
        .with(count, words::names(design, {lower.begin(), lower.end()}));
}

/// Sums traffic by pair of groups and, while the pairs are few, by pair of endpoints.
class Tally {
public:
    explicit Tally(const Scenario& scenario) : m_scenario(scenario) {}

    void add(const Leg& leg, double gbps) {
        const std::vector<AccessLink>& accessLinks = m_scenario.endpoints.accessLinks;
        m_byGroups[{groupOf(leg.at), groupOf(accessLinks[leg.to].at)}] += gbps;
        m_total += gbps;
        m_hasFewPairs = m_hasFewPairs && leg.from >= 0 && countOf(m_byEndpoints) < 12;
        if (m_hasFewPairs) {
            m_byEndpoints[{accessLinks[leg.from].endpoint, accessLinks[leg.to].endpoint}] += gbps;
        }
    }

    [[nodiscard]] std::vector<Contributor> fillers() const {
        const Design& design = m_scenario.design();
        std::vector<Contributor> found;
        const auto add = [&](const Text& from, const Text& to, double gbps) {
            if (gbps > tolerance) {
                found.push_back({Text::tr("%1 → %2").with(from, to), Gbps(gbps), gbps / m_total});
            }
        };
        if (m_hasFewPairs) {
            for (const auto& [ends, gbps] : m_byEndpoints) {
                add(nameOf(design, m_scenario.endpoints.all[ends.first]),
                    nameOf(design, m_scenario.endpoints.all[ends.second]), gbps);
            }
        } else {
            for (const auto& [ends, gbps] : m_byGroups) {
                add(design.groups[ends.first].name, design.groups[ends.second].name, gbps);
            }
        }
        std::ranges::stable_sort(found, {},
                                 [](const Contributor& filler) { return -std::round(filler.share * 1e6); });
        return found;
    }

private:
    [[nodiscard]] GroupId groupOf(Vertex vertex) const {
        return m_scenario.index.device(m_scenario.graph.deviceOf(vertex)).group;
    }

    const Scenario& m_scenario;
    std::map<std::pair<GroupId, GroupId>, double> m_byGroups;
    std::map<std::pair<int, int>, double> m_byEndpoints;
    double m_total = 0;
    bool m_hasFewPairs = true;
};

/// Adds the traffic of one access link, which no routing changes.
void tallyAccessLink(Tally& tally, const Scenario& scenario, int tallied, bool sending) {
    const Endpoints& endpoints = scenario.endpoints;
    const std::vector<Membership>& members = scenario.offer.members;
    const int self = endpoints.accessLinks[tallied].endpoint;
    std::vector<Leg> legs = scenario.demand.legs;
    for (int other = 0; other < countOf(members); ++other) {
        const Endpoint& peer = endpoints.all[other];
        if (members[other].team != members[self].team || peer.domain == endpoints.all[self].domain) {
            continue;
        }
        for (int accessLink = peer.firstAccessLink;
             sending && accessLink < peer.firstAccessLink + peer.accessLinkCount; ++accessLink) {
            addLegs(legs, scenario.graph, endpoints, self, accessLink, members[self].toEach);
        }
        if (!sending) {
            addLegs(legs, scenario.graph, endpoints, other, tallied, members[other].toEach);
        }
    }
    for (const Leg& leg : legs) {
        if ((sending ? leg.from : leg.to) == tallied) {
            tally.add(leg, leg.gbps);
        }
    }
}

} // namespace

std::vector<Bottleneck> bottlenecksOf(const Design& design, const Loads& loads) {
    constexpr int most = 8;
    const bool overloaded = loads.maxUtilization > 1 + tolerance;
    const double least = overloaded ? 1 + tolerance : std::max(tolerance, loads.maxUtilization - 0.005);
    std::map<std::tuple<double, LinkTier, LoadDirection>, std::vector<LinkId>, std::greater<>> alike;
    for (const Link& link : design.links) {
        if (const LinkLoad& load = loads.links[link.id]; load.worst() > least) {
            const LoadDirection direction = busierDirection(load);
            alike[{std::round(load.worst() * 100), tierOf(design, link), direction}].push_back(link.id);
        }
    }
    std::vector<Bottleneck> found;
    for (auto entry = alike.begin(); entry != alike.end() && countOf(found) < (overloaded ? most : 1);
         ++entry) {
        const std::vector<LinkId>& links = entry->second;
        const LinkId worst = std::ranges::max(links, {}, [&](LinkId id) { return loads.links[id].worst(); });
        const double load = loads.links[worst].worst();
        const Gbps capacity(capacityOf(design, worst));
        const Text where =
            whereOf(design, links, std::get<LinkTier>(entry->first), std::get<LoadDirection>(entry->first));
        Text sentence = Text::tr("Nothing is overloaded. The busiest, at %1: %2.").with(percent(load), where);
        if (overloaded) {
            sentence =
                Text::join({Text::tr("%1: %2. %3 is offered to a link of %4.")
                                .with(percent(load), where, describe(capacity * load), describe(capacity)),
                            loads.links[worst].strain() <= 1 + tolerance
                                ? Text::tr("That is within the design's target.")
                                : Text()},
                           " ");
        } else if (loads.unreachablePairs > 0 || (loads.harm && !loads.harm->affected.empty())) {
            sentence =
                Text::tr(
                    "The loss comes from what has failed, and not from congestion. The busiest, at %1: %2.")
                    .with(percent(load), where);
        }
        found.push_back({load, where, sentence, links});
    }
    return found;
}

std::vector<Contributor> contributorsTo(const Scenario& scenario, Lane lane,
                                        const Cancellation& cancellation) {
    Tally tally(scenario);
    const std::vector<AccessLink>& accessLinks = scenario.endpoints.accessLinks;
    if (tierOf(scenario.design(), scenario.design().links[linkOf(lane)]) == LinkTier::Host) {
        for (int accessLink = 0; accessLink < countOf(accessLinks); ++accessLink) {
            if (accessLinks[accessLink].link == linkOf(lane)) {
                tallyAccessLink(tally, scenario, accessLink, startOf(lane) == Side::A);
            }
        }
    } else {
        const std::unique_ptr<Router> router = routerFor(scenario);
        std::vector<Leg> legs;
        for (const int into : scenario.accessLinksInSearchOrder()) {
            cancellation.throwIfRequested();
            router->legsInto(into, legs);
            for (const Leg& leg : legs) {
                if (const double share = router->shareOn(lane, leg); share > 0) {
                    tally.add(leg, leg.gbps * share);
                }
            }
        }
    }
    return tally.fillers();
}

Text explainLoad(const Scenario& scenario, const Loads& loads, LinkId link,
                 const Cancellation& cancellation) {
    constexpr int shown = 6;
    const LinkLoad& load = loads.links[link];
    if (load.worst() <= 0) {
        return Text::tr("It carries no traffic.");
    }
    const Side side = load.up >= load.down ? Side::A : Side::B;
    const std::vector<Contributor> fillers = contributorsTo(scenario, laneOf(link, side), cancellation);
    std::vector<Text> lines{(side == Side::A ? Text::tr("On the way up, %1 is offered:")
                                             : Text::tr("On the way down, %1 is offered:"))
                                .with(describe(Gbps(capacityOf(scenario.design(), link) * load.worst())))};
    double rest = 1;
    for (int at = 0; at < std::min(shown, countOf(fillers)); ++at) {
        lines.push_back(
            Text::tr("%1: %2 (%3)")
                .with(fillers[at].between, describe(fillers[at].rate), percent(fillers[at].share)));
        rest -= fillers[at].share;
    }
    if (countOf(fillers) > shown) {
        lines.push_back(Text::tr("%1 more (%2)").with(countOf(fillers) - shown, percent(rest)));
    }
    return Text::join(lines, "\n");
}

} // namespace espalier
