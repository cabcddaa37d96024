#include "traffic/Healthy.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <cmath>

namespace espalier {
namespace {

std::vector<double> ratesOf(const Endpoints& endpoints) {
    std::vector<double> rates(endpoints.all.size());
    std::ranges::transform(endpoints.all, rates.begin(), &Endpoint::gbps);
    return rates;
}

/// A sentence for each scale-up domain of several nodes in which a node has failed.
std::vector<Text> lossesOfDomains(const Scenario& scenario) {
    const Design& design = scenario.design();
    const std::set<DeviceId>& failed = scenario.request.failures.devices;
    const bool isOneDomain = design.networks[scenario.network].purpose == Purpose::ScaleUp;
    std::map<DomainId, DeviceId> firstFailed;
    for (const DeviceId id : failed) {
        const Device* node = design.devices.find(id);
        if (node != nullptr && node->isNode() && (node->domain.valid() || isOneDomain)) {
            firstFailed.try_emplace(isOneDomain ? DomainId() : node->domain, id);
        }
    }
    std::vector<Text> sentences;
    for (const auto& [domain, first] : firstFailed) {
        int gpus = 0;
        int lost = 0;
        for (const Device& node : design.devices) {
            if (node.isNode() && (isOneDomain || node.domain == domain)) {
                gpus += node.hardware().gpus;
                if (failed.contains(node.id)) {
                    lost += node.hardware().gpus;
                }
            }
        }
        if (lost > 0) {
            sentences.push_back(Text::tr("The scale-up domain of %1 keeps %2 of its %3.")
                                    .with(design.devices[first].name, gpus - lost, words::gpus(gpus)));
        }
    }
    return sentences;
}

} // namespace

Healthy::Healthy(const FabricIndex& index, TrafficRequest request, const Cancellation& cancellation) {
    request.failures = {};
    Scenario scenario(index, request, cancellation);
    if (scenario.crowdsOtherLinks) {
        scenario.reroute(scenario.offer, cancellation, Aim::MostDelivered);
    }
    m_delivery = deliveryOf(scenario, loadsOf(scenario, cancellation));
    m_rates = ratesOf(scenario.endpoints);
    m_offer = std::move(scenario.offer);
}

Harm Healthy::harmOf(const Scenario& damaged, const Loads& loads, const Cancellation& cancellation) const {
    Delivery delivery;
    if (ratesOf(damaged.endpoints) == m_rates && !damaged.crowdsOtherLinks) {
        delivery = deliveryOf(damaged, loads);
    } else {
        Scenario asBefore = damaged;
        asBefore.reroute(m_offer, cancellation, Aim::MostDelivered);
        delivery = deliveryOf(asBefore, loadsOf(asBefore, cancellation));
    }
    // Loads are floats. Rounding keeps endpoints that differ only by float error in name order.
    const auto shareOf = [](double now, double before) {
        return before > tolerance ? std::min(1.0, std::round(now / before * 1e6) / 1e6) : 1;
    };
    const std::vector<Endpoint>& endpoints = damaged.endpoints.all;
    Harm harm{.shareOfHealthy = shareOf(delivery.total.value(), m_delivery.total.value()),
              .ofGpus = std::ranges::any_of(endpoints,
                                            [](const Endpoint& endpoint) { return endpoint.gpu.valid(); }),
              .domains = lossesOfDomains(damaged)};
    constexpr double unharmed = 0.99;
    for (int at = 0; at < countOf(endpoints); ++at) {
        if (const double share = shareOf(delivery.byEndpoint[at], m_delivery.byEndpoint[at]);
            share < unharmed) {
            harm.affected.push_back({endpoints[at].host, endpoints[at].gpu, share});
        }
    }
    std::ranges::stable_sort(harm.affected, {}, &Harm::AffectedHost::share);
    return harm;
}

} // namespace espalier
