#pragma once

#include "base/Cancellation.h"
#include "traffic/Demand.h"
#include "traffic/Harm.h"
#include "traffic/Scenario.h"

namespace espalier {

/// Offered load ÷ capacity in each direction; it may pass 1.
struct LinkLoad {
    /// From side a to side b. `up` and `down` are negative for a link that does not work.
    float up = -1;
    float down = -1;
    float planned = 1; ///< The load that the design's target allows: 2 on the uplinks of a 2:1 fabric.

    [[nodiscard]] bool works() const { return up >= 0; }

    [[nodiscard]] float worst() const { return std::max(up, down); }

    /// The busier direction relative to the planned load. Colors follow the strain.
    [[nodiscard]] float strain() const { return worst() / planned; }

    [[nodiscard]] float from(Side side) const { return side == Side::A ? up : down; }
};

enum class LinkTier : std::uint8_t { Host, LeafSpine, SpineCore, Peer };
inline constexpr std::array linkTiers{LinkTier::Host, LinkTier::LeafSpine, LinkTier::SpineCore,
                                      LinkTier::Peer};
inline constexpr EnumNames<LinkTier, 4> linkTierNames{{"host", "leaf_spine", "spine_core", "peer"}};
Text describe(LinkTier tier);
LinkTier tierOf(const Design& design, const Link& link);

struct Loads {
    struct Spread {
        double max = 0;
        double mean = 0;
        int links = 0;
    };

    IdVector<LinkId, LinkLoad> links;
    std::array<Spread, linkTiers.size()> tiers; ///< By LinkTier.
    double maxUtilization = 0;
    double throughput = 1; ///< The share of offered traffic that fits if all flows slow down alike.
    qint64 unreachablePairs = 0;
    int endpoints = 0;
    int cutOff = 0; ///< Endpoints with no working link, or whose leaves have lost all their uplinks.
    Gbps offered;
    Failures failures;
    std::optional<Harm> harm; ///< If anything has failed.
    double targetRatio = 1;   ///< The leaves' planned down:up, if it is over 1.
    double maxStrain = 0;
    bool isOfJob = false; ///< All phases of a training job at once, which does not tell how fast it runs.
    bool assumesSpeeds = false; ///< An import gave no speed for some links.
    std::vector<Text> notes;
    QString problem; ///< Why there are no loads, if the request could not be met.

    [[nodiscard]] const Spread& of(LinkTier tier) const { return tiers.at(static_cast<std::size_t>(tier)); }
};

/// A flow model; docs/reference/traffic.md gives its assumptions. Throws for a request that cannot be met.
Loads computeLoads(const FabricIndex& index, const TrafficRequest& request,
                   const Cancellation& cancellation = {});
/// Like computeLoads(), with the cause in `problem` in place of an Error.
Loads tryLoads(const FabricIndex& index, const TrafficRequest& request,
               const Cancellation& cancellation = {});
/// Leaves out Loads::harm, which needs the healthy design's loads too.
Loads loadsOf(const Scenario& scenario, const Cancellation& cancellation = {});
Loads loadsAndHarmOf(const Scenario& scenario, const Cancellation& cancellation = {});

/// The link's Gb/s in one direction; a link of unknown speed gets a default.
double capacityOf(const Design& design, LinkId link);
/// "Training job, ECMP, without spine07".
Text describe(const Design& design, const TrafficRequest& request);

/// "Busiest link 97 % · throughput 100 %"; with failures, "93.8 % of healthy: 32 GPUs cut off, …".
Text headline(const Loads& loads);

} // namespace espalier
