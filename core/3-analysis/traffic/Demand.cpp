#include "traffic/Demand.h"

#include "base/Numbers.h"

namespace espalier {

double sourceShare(const SwitchGraph& graph, std::span<const AccessLink> source, const AccessLink& accessLink,
                   std::span<const AccessLink> target) {
    const auto weightOf = [&](const AccessLink& from) {
        float farWeight = 0;
        for (const AccessLink& to : target) {
            if (graph.islandOf(to.at) == graph.islandOf(from.at)) {
                farWeight = std::max(farWeight, to.weights.receiving);
            }
        }
        return double{from.gbps} * from.weights.sending * farWeight;
    };
    const double weight = weightOf(accessLink);
    if (weight == 0) {
        return 0;
    }
    double usable = 0;
    for (const AccessLink& other : source) {
        usable += weightOf(other);
    }
    return weight / usable;
}

double targetShare(const SwitchGraph& graph, std::span<const AccessLink> target,
                   const AccessLink& accessLink) {
    double usable = 0;
    for (const AccessLink& other : target) {
        if (graph.islandOf(other.at) == graph.islandOf(accessLink.at)) {
            usable += double{other.gbps} * other.weights.receiving;
        }
    }
    return double{accessLink.gbps} * accessLink.weights.receiving / usable;
}

void addLegs(std::vector<Leg>& legs, const SwitchGraph& graph, const Endpoints& endpoints, int source,
             int accessLink, double gbps) {
    const AccessLink& in = endpoints.accessLinks[accessLink];
    const Endpoint& sender = endpoints.all[source];
    const std::span<const AccessLink> from = endpoints.accessLinksOf(sender);
    const std::span<const AccessLink> to = endpoints.accessLinksOf(endpoints.all[in.endpoint]);
    for (int out = 0; out < sender.accessLinkCount; ++out) {
        if (graph.islandOf(in.at) == graph.islandOf(from[out].at)) {
            legs.push_back({from[out].at, sender.firstAccessLink + out, accessLink, -1,
                            gbps * sourceShare(graph, from, from[out], to) * targetShare(graph, to, in)});
        }
    }
}

Demand::Demand(const SwitchGraph& graph, const Endpoints& endpoints, const OfferedTraffic& offer)
    : into(graph.vertices()), sent(endpoints.accessLinks.size()), received(endpoints.accessLinks.size()),
      poolOf(endpoints.accessLinks.size(), -1) {
    if (!offer.members.empty()) {
        addTeams(*this, graph, endpoints, offer);
    }
    std::set<std::pair<int, int>> stranded;
    for (int at = 0; at < countOf(offer.flows); ++at) {
        const Flow& flow = offer.flows[at];
        const Endpoint& target = endpoints.all[flow.target];
        if (target.domain == endpoints.all[flow.source].domain || flow.gbps <= 0) {
            continue;
        }
        const std::size_t first = legs.size();
        for (int accessLink = target.firstAccessLink;
             accessLink < target.firstAccessLink + target.accessLinkCount; ++accessLink) {
            addLegs(legs, graph, endpoints, flow.source, accessLink, flow.gbps);
        }
        for (Leg& leg : std::span(legs).subspan(first)) {
            leg.flow = at;
            into[endpoints.accessLinks[leg.to].at].push_back({leg.at, leg.gbps});
            sent[leg.from] += leg.gbps;
            received[leg.to] += leg.gbps;
        }
        offered += flow.gbps;
        if (legs.size() > first) {
            routable += flow.gbps;
        } else {
            stranded.emplace(flow.source, flow.target);
        }
    }
    unreachablePairs += countOf(stranded);
    std::ranges::stable_sort(legs, {}, &Leg::to);
}

} // namespace espalier
