#pragma once

#include "base/Cancellation.h"
#include "traffic/Demand.h"
#include "traffic/patterns/Patterns.h"

namespace espalier {

struct TrafficRequest {
    NetworkId network; ///< Invalid for the main network.
    QString pattern = "all-to-all";
    QString routing = "spray";
    Settings settings; ///< Of the pattern and the routing.
    Failures failures;
    bool colorsAgainstTarget = true; ///< Off for lessons, which are meant to show a planned shortage.
    bool operator==(const TrafficRequest&) const = default;
};

/// The settings that the request's pattern and routing take. Throws if either is unknown.
SettingSpecs settingsOf(const TrafficRequest& request);

/// The objective of adaptive routing. Minimizing the busiest link's load can crowd others.
enum class Aim : std::uint8_t { LeastBusy, MostDelivered };

/// A request worked out as far as it can be without a Router. The index must outlive the scenario.
struct Scenario {
    /// Throws for bad settings.
    Scenario(const FabricIndex& fabric, const TrafficRequest& asked, const Cancellation& cancellation = {});

    [[nodiscard]] const Design& design() const { return index.design(); }

    [[nodiscard]] PatternInput senders() const { return {design(), endpoints, settings}; }

    /// Replaces the traffic and keeps the routes.
    void replaceOffer(OfferedTraffic other);
    /// Replaces the traffic, and lets an adaptive routing adapt anew.
    void reroute(OfferedTraffic other, const Cancellation& cancellation, Aim newAim = Aim::LeastBusy);
    /// All access links, with those of twin switches adjacent, so that one search serves all the twins.
    [[nodiscard]] std::vector<int> accessLinksInSearchOrder() const;
    /// Fills `legs` with the traffic into an access link: single flows, and a team's traffic merged by entry
    /// switch. Negative legs cancel the team's traffic within the domain.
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
    std::optional<IdVector<Arc, double>> onArcs; ///< Gb/s, if adapting has worked out the loads already.
};

} // namespace espalier
