#include "wiring/Sizing.h"

#include "base/Limits.h"
#include "base/Numbers.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace espalier {
namespace {

/// The smallest divisor of `uplinks` that gives enough ports, so that every lower switch has as many links
/// to each upper one. One switch alone would be a single point of failure. 0 if there is none.
int switchesAbove(int lower, int uplinks, int portsEach, int least = 0) {
    const int fewest = std::min(uplinks, std::max(least, lower > 1 ? 2 : 1));
    for (int count = fewest; count <= uplinks; ++count) {
        if (uplinks % count == 0 && lower <= portsEach / (uplinks / count)) {
            return count;
        }
    }
    return 0;
}

int topPortsOf(const FabricNeeds& needs) {
    return needs.topPorts > 0 ? std::min(needs.topPorts, needs.ports) : needs.ports;
}

class Planner {
public:
    explicit Planner(const FabricNeeds& needs) : m_needs(needs) {}

    /// The `stages` tiers above `lower` switches of one branch.
    std::optional<FabricPlan> above(int lower, int uplinks, int stages, bool ofLeaves) {
        if (stages == 1) {
            return topTier(lower, uplinks);
        }
        if (lower > topPortsOf(m_needs) * std::pow(std::floor(m_needs.ports / 2.0), stages - 1)) {
            return std::nullopt;
        }
        const auto key = std::tuple(lower, uplinks, stages);
        if (!m_known.contains(key)) {
            m_known[key] = bestGrouping(lower, uplinks, stages, ofLeaves);
        }
        return m_known[key];
    }

private:
    [[nodiscard]] std::optional<FabricPlan> topTier(int lower, int uplinks) const {
        const int ports = topPortsOf(m_needs);
        const int count = switchesAbove(lower, uplinks, ports, m_needs.leastTop);
        if (count == 0) {
            return std::nullopt;
        }
        return FabricPlan{{{.lowerPerGroup = lower, .switchesPerGroup = count, .downPorts = ports}}};
    }

    std::optional<FabricPlan> grouped(int groups, int size, int uplinks, int stages) {
        const int count = switchesAbove(size, uplinks, m_needs.ports / 2);
        if (count == 0) {
            return std::nullopt;
        }
        const int down = size * (uplinks / count);
        std::optional<FabricPlan> plan = above(groups, down, stages - 1, false);
        if (plan) {
            for (Stage& stage : plan->stages) {
                stage.branches *= count;
            }
            plan->stages.insert(plan->stages.begin(), {1, groups, size, count, down, down});
        }
        return plan;
    }

    std::optional<FabricPlan> bestGrouping(int lower, int uplinks, int stages, bool ofLeaves) {
        const int fixed = ofLeaves ? m_needs.groupLeaves : 0;
        std::optional<FabricPlan> best;
        std::tuple<bool, bool, bool, int> bestRank;
        for (int size = fixed > 0 ? fixed : std::min(lower, m_needs.ports / 2); size >= std::max(1, fixed);
             --size) {
            const int groups = std::max(divideUp(lower, size), ofLeaves ? m_needs.leastGroups : 0);
            std::optional<FabricPlan> plan = grouped(groups, size, uplinks, stages);
            if (!plan) {
                continue;
            }
            plan->equalGroups = plan->equalGroups && groups * size == lower;
            // A real tree before a chain, no leaf behind one spine, equal groups before unequal, then the
            // fewest switches. Of equals the largest groups come first, and stay.
            const auto rank =
                std::tuple(size == 1 || groups == 1, ofLeaves && size == 1, !plan->equalGroups,
                           plan->equalGroups ? plan->stages.front().switches() : plan->switches());
            if (!best || rank < bestRank) {
                best = plan;
                bestRank = rank;
            }
        }
        return best;
    }

    const FabricNeeds& m_needs;
    std::map<std::tuple<int, int, int>, std::optional<FabricPlan>> m_known;
};

} // namespace

int FabricPlan::switches() const {
    int total = 0;
    for (const Stage& stage : stages) {
        total += stage.switches();
    }
    return total;
}

std::optional<FabricPlan> planFabric(const FabricNeeds& needs) {
    if (needs.leaves <= 1 && (needs.leastTiers <= 1 || needs.uplinks == 0)) {
        return FabricPlan();
    }
    if (needs.uplinks == 0 || needs.leaves > mostLeaves(needs)) {
        return std::nullopt;
    }
    const bool coresEarly =
        needs.twoTierLeaves > 0 && needs.leaves > needs.twoTierLeaves && needs.mostTiers > 2;
    for (int tiers = std::max(needs.leastTiers, coresEarly ? 3 : 2); tiers <= needs.mostTiers; ++tiers) {
        if (auto plan = Planner(needs).above(needs.leaves, needs.uplinks, tiers - 1, true)) {
            return plan;
        }
    }
    return std::nullopt;
}

int mostLeaves(const FabricNeeds& needs) {
    if (needs.mostTiers < 2 || needs.uplinks == 0) {
        return 1;
    }
    double leaves = topPortsOf(needs);
    for (int tier = 3; tier <= needs.mostTiers; ++tier) {
        leaves *= tier == 3 && needs.groupLeaves > 0 ? needs.groupLeaves : needs.ports / 2;
    }
    return static_cast<int>(std::min<double>(leaves, limits::devices));
}

int usablePorts(int ports, double sparePercent) {
    return static_cast<int>(std::floor(ports * (1 - sparePercent / 100) + tolerance));
}

LeafBudget splitPorts(int ports, double oversubscription) {
    int down = static_cast<int>(std::floor(ports * oversubscription / (1 + oversubscription) + tolerance));
    while (down > 0 && down + uplinksFor(down, oversubscription) > ports) {
        --down;
    }
    return {down, uplinksFor(down, oversubscription)};
}

int uplinksFor(int downPorts, double oversubscription) {
    return static_cast<int>(std::ceil(downPorts / oversubscription - tolerance));
}

} // namespace espalier
