#include "base/Numbers.h"
#include "base/Seeded.h"
#include "traffic/patterns/Patterns.h"

#include <functional>

namespace espalier {
namespace {

/// Every endpoint sends its whole rate to the one that `targetOf` gives.
OfferedTraffic oneFlowPerEndpoint(const PatternInput& input, const std::function<int(int)>& targetOf) {
    const std::vector<Endpoint>& all = input.endpoints.all;
    OfferedTraffic offer;
    int local = 0;
    for (int at = 0; at < countOf(all); ++at) {
        const int target = targetOf(at);
        if (target != at && all[target].domain == all[at].domain) {
            ++local;
        }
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

OfferedTraffic ring(const PatternInput& input) {
    const Endpoints& endpoints = input.endpoints;
    return oneFlowPerEndpoint(input, [&](int at) {
        const int domain = endpoints.all[at].domain;
        const int next = (domain + 1) % endpoints.domains();
        return endpoints.domainStart[next] +
               (at - endpoints.domainStart[domain]) % countOf(endpoints.inDomain(next));
    });
}

OfferedTraffic shift(const PatternInput& input) {
    return oneFlowPerEndpoint(
        input, [count = countOf(input.endpoints.all), by = input.settings.integer("by")](int at) {
            return (at + by % count + count) % count;
        });
}

OfferedTraffic permutation(const PatternInput& input) {
    // One cycle through all endpoints, so that none is left sending to itself.
    const std::vector<int> order = shuffled(countOf(input.endpoints.all), input.settings.integer("seed"));
    std::vector<int> next(order.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
        next[order[at]] = order[(at + 1) % order.size()];
    }
    return oneFlowPerEndpoint(input, [&](int at) { return next[at]; });
}

OfferedTraffic bisection(const PatternInput& input) {
    return oneFlowPerEndpoint(input, [half = countOf(input.endpoints.all) / 2](int at) {
        return at < 2 * half ? (at + half) % (2 * half) : at;
    });
}

OfferedTraffic incast(const PatternInput& input) {
    if (input.endpoints.all.empty()) {
        return {};
    }
    const int target = EndpointNames(input.design, input.endpoints).find(input.settings.text("to")).front();
    return oneFlowPerEndpoint(input, [target](int) { return target; });
}

} // namespace espalier
