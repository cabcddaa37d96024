#include "base/Numbers.h"
#include "base/Seeded.h"
#include "traffic/patterns/Patterns.h"

#include <functional>

namespace espalier {
namespace {

/// Every endpoint sends its whole rate to the one that `targetOf` gives.
Offer oneEach(const Senders& senders, const std::function<int(int)>& targetOf) {
    const std::vector<Endpoint>& all = senders.endpoints.all;
    Offer offer;
    int local = 0;
    for (int at = 0; at < countOf(all); ++at) {
        const int target = targetOf(at);
        local += target != at && all[target].domain == all[at].domain ? 1 : 0;
        offer.flows.push_back({at, target, all[at].gbps});
    }
    if (local > 0) {
        offer.notes.push_back(
            Text::tr("%1 of the %2 flows stay inside a scale-up domain, and never enter the fabric.")
                .with(local, all.size()));
    }
    return offer;
}

} // namespace

Offer ring(const Senders& senders) {
    const Endpoints& endpoints = senders.endpoints;
    return oneEach(senders, [&](int at) {
        const int domain = endpoints.all[at].domain;
        const int next = (domain + 1) % endpoints.domains();
        return endpoints.domainStart[next] +
               (at - endpoints.domainStart[domain]) % countOf(endpoints.inDomain(next));
    });
}

Offer shift(const Senders& senders) {
    return oneEach(senders, [count = countOf(senders.endpoints.all), by = senders.settings.integer("by")](
                                int at) { return (at + by % count + count) % count; });
}

Offer permutation(const Senders& senders) {
    // One cycle through them all, so that none is left sending to itself.
    const std::vector<int> order = shuffled(countOf(senders.endpoints.all), senders.settings.integer("seed"));
    std::vector<int> next(order.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
        next[order[at]] = order[(at + 1) % order.size()];
    }
    return oneEach(senders, [&](int at) { return next[at]; });
}

Offer bisection(const Senders& senders) {
    return oneEach(senders, [half = countOf(senders.endpoints.all) / 2](int at) {
        return at < 2 * half ? (at + half) % (2 * half) : at;
    });
}

Offer incast(const Senders& senders) {
    if (senders.endpoints.all.empty()) {
        return {};
    }
    const int target =
        EndpointNames(senders.design, senders.endpoints).find(senders.settings.text("to")).front();
    return oneEach(senders, [target](int) { return target; });
}

} // namespace espalier
