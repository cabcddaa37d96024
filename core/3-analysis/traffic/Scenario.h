#pragma once

#include "base/Cancellation.h"
#include "traffic/Demand.h"
#include "traffic/patterns/Patterns.h"

namespace espalier {

struct TrafficRequest {
    NetworkId network; ///< Invalid: the main one.
    QString pattern = "all-to-all";
    QString routing = "spray";
    Settings settings; ///< Of the pattern and the routing.
    Failures failures;
    bool colorsAgainstTarget = true; ///< Off for lessons, where a planned shortage is what is to be seen.
    bool operator==(const TrafficRequest&) const = default;
};

/// The settings that the request's pattern and routing take. Throws if either is unknown.
SettingSpecs settingsOf(const TrafficRequest& request);

/// What an adaptive routing is after. Easing the busiest link as far as it goes can crowd others.
enum class Aim : std::uint8_t { LeastBusy, MostDelivered };

/// A request worked out as far as it can be without a Router. The index must outlive it.
struct Scenario {
    /// Throws for bad settings.
    Scenario(const FabricIndex& fabric, const TrafficRequest& asked, const Cancellation& cancellation = {});

    [[nodiscard]] const Design& design() const { return index.design(); }

    [[nodiscard]] PatternInput senders() const { return {design(), endpoints, settings}; }

    /// Other traffic on the same routes.
    void replaceOffer(OfferedTraffic other);
    /// Other traffic, to which an adaptive routing adapts.
    void reroute(OfferedTraffic other, const Cancellation& cancellation, Aim newAim = Aim::LeastBusy);
    /// Twins' access links follow each other, which lets one search serve them.
    [[nodiscard]] std::vector<int> accessLinksInSearchOrder() const;
    /// What arrives at an access link: single flows, and a team's traffic merged by the switch that it enters
    /// at. Some legs take back part of others.
    void mergedLegsInto(int accessLink, std::vector<Leg>& legs) const;

    const FabricIndex& index;
    TrafficRequest request;
    NetworkId network;
    Settings settings;
    SwitchGraph graph;
    Endpoints endpoints;
    OfferedTraffic offer;
    Demand demand;
    Aim aim = Aim::LeastBusy;
    bool crowdsOtherLinks = false;               ///< Whether Aim::MostDelivered would route otherwise.
    std::optional<IdVector<Arc, double>> onArcs; ///< Gb/s, if adapting has worked them out already.
};

} // namespace espalier
