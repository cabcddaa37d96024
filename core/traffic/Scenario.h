#pragma once

#include "traffic/Demand.h"
#include "traffic/patterns/Patterns.h"

namespace espalier {

struct TrafficRequest {
    NetworkId network; ///< Invalid: the main one.
    QString pattern = "all-to-all";
    QString routing = "spray";
    Settings settings; ///< Of the pattern and the routing.
    Failures failures;

    bool operator==(const TrafficRequest&) const = default;
};

/// The settings that the request's pattern and routing take. Throws if either is unknown.
SettingSpecs settingsOf(const TrafficRequest& request);

/// A request worked out as far as it can be without routing. The index must outlive it.
struct Scenario {
    /// Throws for bad settings.
    Scenario(const FabricIndex& fabric, const TrafficRequest& request);

    [[nodiscard]] const Design& design() const { return index.design(); }

    [[nodiscard]] Senders senders() const { return {design(), endpoints, settings}; }

    /// Other traffic on the same fabric.
    void replaceOffer(Offer other);
    /// Twins' taps follow each other, which lets one search serve them.
    [[nodiscard]] std::vector<int> tapsInSearchOrder() const;
    /// What arrives at a tap: single flows, and a team's traffic merged by the switch that it enters at. Some
    /// legs take back part of others.
    void mergedLegsInto(int tap, std::vector<Leg>& legs) const;

    const FabricIndex& index;
    NetworkId network;
    QString routing;
    Settings settings;
    SwitchGraph graph;
    Endpoints endpoints;
    Offer offer;
    Demand demand;
};

} // namespace espalier
