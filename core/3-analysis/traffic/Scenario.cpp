#include "traffic/Scenario.h"

#include "model/Words.h"
#include "traffic/routing/Router.h"

#include <numeric>

namespace espalier {

SettingSpecs settingsOf(const TrafficRequest& request) {
    SettingSpecs specs = findById(patterns(), request.pattern, Text::tr("pattern")).settings;
    for (const SettingSpec& spec : routingOf(request).settings) {
        if (!idsOf(specs).contains(spec.id)) {
            specs.push_back(spec);
        }
    }
    return specs;
}

Scenario::Scenario(const FabricIndex& fabric, const TrafficRequest& asked, const Cancellation& cancellation)
    : index(fabric), request(asked),
      network(request.network.valid() ? request.network : design().mainNetwork()),
      settings(request.settings.checked(settingsOf(request))), graph(index, network, request.failures),
      endpoints(index, network, graph),
      offer(findById(patterns(), request.pattern, Text::tr("pattern")).offer(senders())),
      demand(graph, endpoints, offer) {
    if (const auto adapt = routingOf(request).adapt) {
        adapt(*this, cancellation);
    }
}

void Scenario::reroute(OfferedTraffic other, const Cancellation& cancellation, Aim newAim) {
    aim = newAim;
    crowdsOtherLinks = false;
    graph.setWeights({});
    for (AccessLink& accessLink : endpoints.accessLinks) {
        accessLink.weights = {};
    }
    replaceOffer(std::move(other));
    if (const auto adapt = routingOf(request).adapt) {
        adapt(*this, cancellation);
    }
}

void Scenario::replaceOffer(OfferedTraffic other) {
    offer = std::move(other);
    demand = Demand(graph, endpoints, offer);
    onArcs.reset();
}

std::vector<int> Scenario::accessLinksInSearchOrder() const {
    std::vector<int> accessLinks(endpoints.accessLinks.size());
    std::iota(accessLinks.begin(), accessLinks.end(), 0);
    std::ranges::stable_sort(accessLinks, {}, [this](int accessLink) {
        return std::pair(graph.twinOf(endpoints.accessLinks[accessLink].at),
                         endpoints.accessLinks[accessLink].at);
    });
    return accessLinks;
}

void Scenario::mergedLegsInto(int accessLink, std::vector<Leg>& legs) const {
    const std::span<const Leg> singles = demand.legsInto(accessLink);
    legs.assign(singles.begin(), singles.end());
    if (demand.poolOf[accessLink] < 0) {
        return;
    }
    const AccessLink& in = endpoints.accessLinks[accessLink];
    const Endpoint& target = endpoints.all[in.endpoint];
    const double share = targetShare(graph, endpoints.accessLinksOf(target), in);
    for (const Amount& source : demand.pools[demand.poolOf[accessLink]].sources) {
        legs.push_back({source.at, -1, accessLink, -1, source.value * share});
    }
    for (int at = endpoints.domainStart[target.domain]; at < endpoints.domainStart[target.domain + 1]; ++at) {
        if (offer.members[at].team == offer.members[in.endpoint].team) {
            addLegs(legs, graph, endpoints, at, accessLink, -offer.members[at].toEach);
        }
    }
}

} // namespace espalier
