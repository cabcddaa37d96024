#include "traffic/Delivery.h"

#include "base/Numbers.h"
#include "traffic/ThroughputShares.h"
#include "traffic/routing/Lanes.h"

#include <numeric>

namespace espalier {
namespace {

IdVector<Arc, ArcFlow> arcFlowsOf(const Scenario& scenario, const Loads& loads) {
    const LaneTable lanes(scenario);
    IdVector<Arc, ArcFlow> flows(scenario.graph.arcs());
    for (Arc arc(0); arc.value() < scenario.graph.arcs(); arc = Arc(arc.value() + 1)) {
        for (const LaneTable::Entry& entry : lanes.of(arc)) {
            const double load = loads.links[linkOf(entry.lane)].from(startOf(entry.lane));
            flows[arc].offered += load * entry.gbps;
            flows[arc].passed += std::min(1.0, load) * entry.gbps;
        }
    }
    return flows;
}

/// One side of an all-to-all: its senders, or its receivers.
class TeamSide {
public:
    /// Adds an endpoint. `limit` is the share of its traffic that its side of the fabric lets through.
    void add(double weight, double limit) {
        m_weight += weight;
        m_freeWeight += weight;
        if (limit < 1 - tolerance) {
            m_limited.emplace_back(limit, weight);
        }
    }

    void sort() { std::ranges::sort(m_limited, std::greater()); }

    /// The share of its traffic that an endpoint of the other side gets through, if every pair that has not
    /// stopped runs at `level`.
    [[nodiscard]] double shareAt(double level) const {
        return m_weight > 0 ? (m_stopped + m_freeWeight * level) / m_weight : 0;
    }

    /// The level at which the next endpoint of this side meets its limit; 1 or more if none does.
    [[nodiscard]] double nextStop(const TeamSide& other) const {
        const double slope = other.shareAt(1) - other.shareAt(0);
        if (m_limited.empty() || slope < tolerance) {
            return 1;
        }
        return (m_limited.back().first - other.shareAt(0)) / slope;
    }

    void stopNext(double level) {
        m_stopped += m_limited.back().second * level;
        m_freeWeight -= m_limited.back().second;
        m_limited.pop_back();
    }

private:
    std::vector<std::pair<double, double>> m_limited; ///< Limits and weights, the lowest last.
    double m_weight = 0;
    double m_freeWeight = 0; ///< Of the endpoints that have not stopped.
    double m_stopped = 0;    ///< The sum of weight × level over the stopped endpoints.
};

struct Team {
    TeamSide senders;
    TeamSide receivers;

    /// All pairs speed up alike, and each stops when one of its ends meets its limit.
    /// Example: of two receivers, one has a limit of 0.5. Its pairs stop at level 0.5 and the rest reach 1,
    /// so each sender gets (0.5 + 1) / 2 = 0.75 through.
    void settle() {
        senders.sort();
        receivers.sort();
        for (double level = 0;;) {
            const double sending = senders.nextStop(receivers);
            const double receiving = receivers.nextStop(senders);
            level = std::max(level, std::min(sending, receiving));
            if (level >= 1) {
                return;
            }
            if (sending <= receiving) {
                senders.stopNext(level);
            } else {
                receivers.stopNext(level);
            }
        }
    }
};

/// By endpoint, the Gb/s offered to it by its team's members in other domains.
std::vector<double> offeredToMembers(const OfferedTraffic& offer, const Endpoints& endpoints, int teams) {
    std::vector<double> ofTeam(teams + 1); // By team + 1, since -1 is no team.
    const auto count = [&](int first, int end, double sign) {
        for (int at = first; at < end; ++at) {
            ofTeam[offer.members[at].team + 1] += sign * offer.members[at].toEach;
        }
    };
    std::vector<double> offered(endpoints.all.size());
    count(0, countOf(offered), 1);
    for (int domain = 0; domain < endpoints.domains(); ++domain) {
        const int first = endpoints.domainStart[domain];
        const int end = endpoints.domainStart[domain + 1];
        count(first, end, -1);
        for (int at = first; at < end; ++at) {
            offered[at] = ofTeam[offer.members[at].team + 1];
        }
        count(first, end, 1);
    }
    return offered;
}

/// The offer's teams, split where the fabric has fallen apart. An endpoint with no working link is in none.
OfferedTraffic connectedTeams(const Scenario& scenario) {
    const Endpoints& endpoints = scenario.endpoints;
    IdVector<Vertex, Vertex> joinedTo(scenario.graph.vertices());
    const auto partOf = [&](const AccessLink& accessLink) {
        Vertex part = scenario.graph.islandOf(accessLink.at);
        while (joinedTo[part].valid()) {
            part = joinedTo[part];
        }
        return part;
    };
    for (const AccessLink& accessLink : endpoints.accessLinks) {
        const Vertex first =
            partOf(endpoints.accessLinks[endpoints.all[accessLink.endpoint].firstAccessLink]);
        if (const Vertex part = partOf(accessLink); part != first) {
            joinedTo[std::max(part, first)] = std::min(part, first);
        }
    }
    OfferedTraffic offer{.members = scenario.offer.members};
    std::map<std::pair<int, Vertex>, int> teams;
    for (int at = 0; at < countOf(offer.members); ++at) {
        const Endpoint& endpoint = endpoints.all[at];
        int& team = offer.members[at].team;
        if (team >= 0 && endpoint.accessLinkCount > 0) {
            const Vertex part = partOf(endpoints.accessLinks[endpoint.firstAccessLink]);
            team = teams.try_emplace({team, part}, countOf(teams)).first->second;
        } else {
            team = -1;
        }
    }
    return offer;
}

void deliverTeams(std::vector<double>& byEndpoint, const Scenario& scenario, const ThroughputShares& shares) {
    const Endpoints& endpoints = scenario.endpoints;
    const OfferedTraffic offer = connectedTeams(scenario);
    const std::vector<Membership>& members = offer.members;
    std::vector<double> sent = scenario.demand.sent;
    std::vector<double> received = scenario.demand.received;
    for (const Leg& leg : scenario.demand.legs) {
        sent[leg.from] -= leg.gbps;
        received[leg.to] -= leg.gbps;
    }
    std::vector<double> canSend(members.size());
    std::vector<double> canReceive(members.size());
    for (int accessLink = 0; accessLink < countOf(endpoints.accessLinks); ++accessLink) {
        canSend[endpoints.accessLinks[accessLink].endpoint] += sent[accessLink] * shares.sentBy(accessLink);
        canReceive[endpoints.accessLinks[accessLink].endpoint] +=
            received[accessLink] * shares.receivedBy(accessLink);
    }
    std::vector<Team> teams(std::ranges::max(members, {}, &Membership::team).team + 1);
    const std::vector<int> destinations = remoteMembers(offer, endpoints);
    const std::vector<double> offeredTo = offeredToMembers(offer, endpoints, countOf(teams));
    const auto takesPart = [&](int at) {
        return destinations[at] > 0 && members[at].toEach > 0 && offeredTo[at] > 0;
    };
    for (int at = 0; at < countOf(members); ++at) {
        if (takesPart(at)) {
            teams[members[at].team].senders.add(members[at].toEach,
                                                canSend[at] / (members[at].toEach * destinations[at]));
            teams[members[at].team].receivers.add(1, canReceive[at] / offeredTo[at]);
        }
    }
    std::ranges::for_each(teams, &Team::settle);
    for (int at = 0; at < countOf(members); ++at) {
        if (takesPart(at)) {
            const Team& team = teams[members[at].team];
            const double sends =
                std::min(canSend[at], members[at].toEach * destinations[at] * team.receivers.shareAt(1));
            const double receives = std::min(canReceive[at], offeredTo[at] * team.senders.shareAt(1));
            byEndpoint[at] += std::max(0.0, sends + receives) / 2;
        }
    }
}

} // namespace

Delivery deliveryOf(const Scenario& scenario, const Loads& loads) {
    const Endpoints& endpoints = scenario.endpoints;
    const ThroughputShares shares(scenario.graph, endpoints, scenario.demand, arcFlowsOf(scenario, loads));
    Delivery delivery{.byEndpoint = std::vector<double>(endpoints.all.size())};
    for (const Leg& leg : scenario.demand.legs) {
        const double half = leg.gbps * shares.of(leg) / 2;
        delivery.byEndpoint[endpoints.accessLinks[leg.from].endpoint] += half;
        delivery.byEndpoint[endpoints.accessLinks[leg.to].endpoint] += half;
    }
    if (!scenario.offer.members.empty()) {
        deliverTeams(delivery.byEndpoint, scenario, shares);
    }
    delivery.total = Gbps(std::accumulate(delivery.byEndpoint.begin(), delivery.byEndpoint.end(), 0.0));
    return delivery;
}

} // namespace espalier
