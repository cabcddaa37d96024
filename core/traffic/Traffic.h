#pragma once

#include "base/Cancellation.h"
#include "traffic/Demand.h"

namespace espalier {

struct Pattern {
    QString id;
    Text title;
    Text summary;
    void (*offer)(Demand&, const SwitchGraph&, const Endpoints&) = nullptr;
};

const std::vector<Pattern>& patterns();

/// Offered load ÷ capacity in each direction; it may pass 1.
struct LinkLoad {
    float up = -1; ///< From side a to side b. Both are negative for a link that carries nothing because it
                   ///< does not work.
    float down = -1;

    [[nodiscard]] bool works() const { return up >= 0; }

    [[nodiscard]] float worst() const { return std::max(up, down); }
};

enum class LinkTier : std::uint8_t { Host, LeafSpine, SpineCore };
inline constexpr EnumNames<LinkTier, 3> linkTierNames{{"host", "leaf_spine", "spine_core"}};
Text describe(LinkTier tier);
LinkTier tierOf(const Design& design, const Link& link);

struct Loads {
    struct Spread {
        double max = 0;
        double mean = 0;
        int links = 0;
    };

    IdVector<LinkId, LinkLoad> links;
    std::array<Spread, 3> tiers; ///< By LinkTier.
    double maxUtilization = 0;
    double throughput = 1; ///< The share of offered traffic that fits if all flows slow down alike.
    qint64 unreachablePairs = 0;
    int endpoints = 0;

    [[nodiscard]] const Spread& of(LinkTier tier) const { return tiers.at(static_cast<std::size_t>(tier)); }
};

struct TrafficRequest {
    NetworkId network;
    QString pattern = "all-to-all";
    Failures failures;
};

/// A flow model under ideal adaptive routing; docs/traffic.md gives its assumptions.
Loads computeLoads(const FabricIndex& index, const TrafficRequest& request,
                   const Cancellation& cancellation = {});

/// "Busiest link 97 % · throughput 100 %".
Text headline(const Loads& loads);

} // namespace espalier
