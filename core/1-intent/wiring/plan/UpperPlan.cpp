#include "wiring/plan/UpperPlan.h"

#include "base/Limits.h"
#include "base/Numbers.h"

#include <cmath>
#include <compare>
#include <map>
#include <numeric>
#include <tuple>

namespace espalier {
namespace {

/// The number of upper switches: the smallest divisor of `uplinks` that gives enough ports, so that a lower
/// switch has equally many links to each. Several lower switches get at least two, to avoid a single point of
/// failure.
///
/// Example: 20 leaves of 32 uplinks need 640 ports. Ten 64-port spines would do, but the next divisor of 32
/// is 16.
std::optional<int> switchesAbove(int lower, int uplinks, int portsEach, int least = 0) {
    const int fewest = std::min(uplinks, std::max(least, lower > 1 ? 2 : 1));
    for (int count = std::max(1, fewest); count <= uplinks; ++count) {
        if (uplinks % count == 0 && lower <= portsEach / (uplinks / count)) {
            return count;
        }
    }
    return std::nullopt;
}

/// The ports that each of `count` switches needs for all the uplinks of those below.
int portsNeeded(int lower, int uplinks, int count) {
    return static_cast<int>(
        std::min<qint64>(divideUp<qint64>(qint64{lower} * uplinks, count), limits::links));
}

/// Orders plans with pods. Members are compared in order, and the lowest rank wins.
struct PodPlanRank {
    bool isChain = false; ///< One pod, or one leaf in each pod: no real tree.
    bool hasOneLeafPods = false;
    double uplinkShortfall = 0; ///< Uplinks that a spine lacks, per down port.
    bool hasUnequalGroups = false;
    int switchCost = 0;

    auto operator<=>(const PodPlanRank&) const = default;
};

/// Orders the candidates for a top tier of cores. The lowest rank wins.
struct CoreTierRank {
    bool changesCoreGroups = false;
    bool spreadsUnevenly = false;
    int switches = 0;

    auto operator<=>(const CoreTierRank&) const = default;
};

/// Orders the groupings of a middle tier of cores. The lowest rank wins.
struct CoreGroupingRank {
    bool isChain = false;
    bool hasUnequalGroups = false;
    int switches = 0;

    auto operator<=>(const CoreGroupingRank&) const = default;
};

/// Works from the leaves up. For 128 leaves of 32 uplinks under 64-port switches: a pod of 32 leaves takes 32
/// spines, each with 32 ports down and 32 up. The first spines of the 4 pods form a branch, whose 128 uplinks
/// take 2 cores. That is 128 spines and 32 branches of 2 cores.
class UpperPlanner {
public:
    explicit UpperPlanner(const FabricNeeds& needs)
        : m_needs(needs), m_spec(needs.spec), m_podPorts(podSpinePorts(needs)),
          m_corePorts(topCorePorts(needs)), m_coreHalf(needs.ports.core.split(1).down) {}

    [[nodiscard]] std::optional<FabricPlan> twoTiers() const {
        const int ports = topSpinePorts(m_needs);
        const std::optional<int> count = spinesFor(m_needs.leaves, ports, m_needs.leastTop);
        if (!count) {
            return std::nullopt;
        }
        return FabricPlan{
            {{.lowerPerGroup = m_needs.leaves, .switchesPerGroup = *count, .downPorts = ports}}};
    }

    [[nodiscard]] std::optional<FabricPlan> dragonfly(int size) const {
        const int pods = std::max(divideUp(m_needs.leaves, size), m_needs.leastGroups);
        const bool isSplitStated = m_spec.spine.ratio || m_spec.spine.uplinks;
        const std::optional<int> count = spinesFor(
            size, m_spec.spine.count && !isSplitStated ? m_needs.ports.spine.mostDown(1) : m_podPorts, 2);
        if (!count) {
            return std::nullopt;
        }
        const int down = portsNeeded(size, m_needs.uplinks, *count);
        const int peers = isSplitStated ? spineUplinksFor(down) : m_needs.ports.spine.mostUp(down);
        if (linksBetweenPods(pods, *count, peers) < 1) {
            return std::nullopt;
        }
        const Stage spines{.groupsPerBranch = pods,
                           .lowerPerGroup = size,
                           .switchesPerGroup = *count,
                           .downPorts = down,
                           .peerPorts = peers};
        return FabricPlan{.stages = {spines}, .equalGroups = pods * size == m_needs.leaves};
    }

    /// Spines in pods, under `coreTiers` tiers of cores.
    std::optional<FabricPlan> pods(int coreTiers) {
        m_best.reset();
        m_smallest.reset();
        const int largest = m_needs.groupLeaves.value_or(std::min(m_needs.leaves, m_podPorts));
        for (int size = largest; size >= m_needs.groupLeaves.value_or(1); --size) {
            const std::optional<int> fewest = spinesFor(size, m_podPorts, m_spec.podUnits ? 2 : 0);
            if (!fewest) {
                continue;
            }
            tryPods(size, *fewest, coreTiers);
            // Every plan of a tighter ratio is tried too, so that a looser one never takes more switches.
            for (int count = *fewest + 1;
                 isOversubscribed() && !m_spec.spine.count && count <= m_needs.uplinks; ++count) {
                if (m_needs.uplinks % count == 0) {
                    tryPods(size, count, coreTiers);
                }
            }
        }
        // Equal groups are preferred, but not at any price. 51 leaves form equal groups only of 3 or 17, and
        // 17 uplinks spread evenly only over 17 cores for each spine: 320 switches, where unequal groups
        // take 84.
        if (m_best && m_smallest && m_best->switches() > 2 * m_smallest->switches()) {
            return m_smallest;
        }
        return m_best;
    }

private:
    [[nodiscard]] bool isOversubscribed() const { return m_spec.spine.ratio.value_or(1) > 1; }

    [[nodiscard]] int spineUplinksFor(int down) const {
        return m_spec.spine.uplinks.value_or(
            m_needs.ports.spine.uplinksFor(down, m_spec.spine.ratio.value_or(1)));
    }

    [[nodiscard]] std::optional<int> spinesFor(int leaves, int portsEach, int least = 0) const {
        if (!m_spec.spine.count) {
            return switchesAbove(leaves, m_needs.uplinks, portsEach, least);
        }
        const int count = *m_spec.spine.count;
        const bool fits =
            count <= m_needs.uplinks && portsNeeded(leaves, m_needs.uplinks, count) <= portsEach;
        return fits || m_spec.insist ? m_spec.spine.count : std::nullopt;
    }

    void tryPods(int size, int spines, int coreTiers) {
        const int groups = std::max(divideUp(m_needs.leaves, size), m_needs.leastGroups);
        const int down = std::min(m_podPorts, portsNeeded(size, m_needs.uplinks, spines));
        const int baseUplinks = spineUplinksFor(down);
        Stage stage{.groupsPerBranch = groups,
                    .lowerPerGroup = size,
                    .switchesPerGroup = spines,
                    .downPorts = down,
                    .upPorts = baseUplinks};
        if (m_spec.core.count && !m_spec.spine.uplinks && !m_spec.spine.ratio) {
            // The stated cores decide: each spine has as many uplinks as they take evenly.
            for (; stage.upPorts > 0; --stage.upPorts) {
                const std::optional<Stage> cores = coreTier(stage);
                if (cores && stage.upPorts % cores->switchesPerGroup == 0 &&
                    hasPortsFor(*cores, stage.upPorts)) {
                    consider(stage, coreTiers, baseUplinks - stage.upPorts);
                    return;
                }
            }
            stage.upPorts = baseUplinks;
        }
        int most = baseUplinks;
        if (isOversubscribed() && !m_spec.spine.uplinks) {
            most = std::min(m_needs.ports.spine.mostUp(down), m_needs.ports.spine.uplinksFor(down, 1));
        }
        for (; stage.upPorts <= most; ++stage.upPorts) {
            const int fewest = stage.switches() + portsNeeded(stage.switches(), stage.upPorts, m_corePorts);
            if (isOversubscribed() && m_best && !m_bestRank.isChain && fewest > m_best->switches()) {
                return;
            }
            consider(stage, coreTiers, 0);
        }
    }

    void consider(const Stage& spines, int coreTiers, int uplinksShort) {
        std::optional<FabricPlan> plan;
        if (coreTiers > 1) {
            plan = coresAbove(spines, coreTiers);
        } else if (const std::optional<Stage> cores = coreTier(spines)) {
            plan = FabricPlan{{spines, *cores}};
        }
        if (!plan) {
            return;
        }
        const int size = spines.lowerPerGroup;
        plan->equalGroups = plan->equalGroups && spines.groupsPerBranch * size == m_needs.leaves;
        PodPlanRank rank{.isChain = size == 1 || spines.groupsPerBranch == 1, .hasOneLeafPods = size == 1};
        if (isOversubscribed()) {
            // The fewest switches win, and equal groups only break a tie.
            rank.switchCost = 2 * plan->switches() + (plan->equalGroups ? 0 : 1);
        } else {
            rank.uplinkShortfall = uplinksShort * 1.0 / spines.downPorts;
            rank.hasUnequalGroups = !plan->equalGroups;
            rank.switchCost = plan->equalGroups ? spines.switches() : plan->switches();
        }
        if (!rank.isChain && uplinksShort == 0 &&
            (!m_smallest || plan->switches() < m_smallest->switches())) {
            m_smallest = plan;
        }
        // Larger pods are tried first, so they win a tie.
        if (!m_best || rank < m_bestRank) {
            m_best = plan;
            m_bestRank = rank;
        }
    }

    [[nodiscard]] bool hasPortsFor(const Stage& cores, int uplinks) const {
        return cores.switchesPerGroup <= uplinks &&
               portsNeeded(cores.lowerPerGroup, uplinks, cores.switchesPerGroup) <= m_corePorts;
    }

    /// A branch for each spine of a pod would leave large cores mostly empty, so such cores serve several
    /// spines of each pod.
    [[nodiscard]] bool mayShareCores() const {
        return m_spec.core.count || m_spec.podUnits || m_spec.spine.uplinks || isOversubscribed() ||
               m_corePorts > m_needs.ports.spine.mostDown(0);
    }

    [[nodiscard]] std::optional<Stage> coreTier(const Stage& spines) const {
        const int perPod = spines.switchesPerGroup;
        std::optional<Stage> best;
        CoreTierRank bestRank;
        for (int branches = perPod; branches >= (mayShareCores() ? 1 : perPod); --branches) {
            if (perPod % branches != 0 || m_spec.core.count.value_or(0) % branches != 0) {
                continue;
            }
            const int lower = spines.groupsPerBranch * (perPod / branches);
            const std::optional<int> count =
                m_spec.core.count ? *m_spec.core.count / branches
                                  : switchesAbove(lower, spines.upPorts, m_corePorts, m_needs.leastTop);
            if (!count) {
                continue;
            }
            const Stage cores{.branches = branches,
                              .lowerPerGroup = lower,
                              .switchesPerGroup = *count,
                              .downPorts = m_corePorts};
            const CoreTierRank rank{.changesCoreGroups = branches != m_needs.coreGroups,
                                    .spreadsUnevenly = spines.upPorts % *count != 0,
                                    .switches = cores.switches()};
            if ((hasPortsFor(cores, spines.upPorts) || m_spec.insist) && (!best || rank < bestRank)) {
                best = cores;
                bestRank = rank;
            }
        }
        return best;
    }

    /// `below`, and `tiers` tiers of cores with a branch for each switch of its groups.
    std::optional<FabricPlan> coresAbove(const Stage& below, int tiers) {
        std::optional<FabricPlan> plan = branchOfCores(below.groupsPerBranch, below.upPorts, tiers);
        if (plan) {
            for (Stage& stage : plan->stages) {
                stage.branches *= below.switchesPerGroup;
            }
            plan->stages.insert(plan->stages.begin(), below);
        }
        return plan;
    }

    std::optional<FabricPlan> branchOfCores(int lower, int uplinks, int tiers) {
        if (tiers == 1) {
            const std::optional<int> count = switchesAbove(lower, uplinks, m_corePorts, m_needs.leastTop);
            if (!count) {
                return std::nullopt;
            }
            return FabricPlan{
                {{.lowerPerGroup = lower, .switchesPerGroup = *count, .downPorts = m_corePorts}}};
        }
        if (lower > m_corePorts * std::pow(m_coreHalf, tiers - 1)) {
            return std::nullopt;
        }
        const auto key = std::tuple(lower, uplinks, tiers);
        if (!m_branches.contains(key)) {
            m_branches[key] = bestCoreGrouping(lower, uplinks, tiers);
        }
        return m_branches[key];
    }

    std::optional<FabricPlan> bestCoreGrouping(int lower, int uplinks, int tiers) {
        std::optional<FabricPlan> best;
        CoreGroupingRank bestRank;
        for (int size = std::min(lower, m_coreHalf); size >= 1; --size) {
            const int groups = divideUp(lower, size);
            const std::optional<int> count = switchesAbove(size, uplinks, m_coreHalf);
            if (!count) {
                continue;
            }
            const int down = size * (uplinks / *count);
            const Stage middle{.groupsPerBranch = groups,
                               .lowerPerGroup = size,
                               .switchesPerGroup = *count,
                               .downPorts = down,
                               .upPorts = down};
            std::optional<FabricPlan> plan = coresAbove(middle, tiers - 1);
            if (!plan) {
                continue;
            }
            plan->equalGroups = plan->equalGroups && groups * size == lower;
            const CoreGroupingRank rank{.isChain = size == 1 || groups == 1,
                                        .hasUnequalGroups = !plan->equalGroups,
                                        .switches = plan->equalGroups ? groups * *count : plan->switches()};
            if (!best || rank < bestRank) {
                best = plan;
                bestRank = rank;
            }
        }
        return best;
    }

    const FabricNeeds& m_needs;
    const FabricSpec& m_spec;
    int m_podPorts;
    int m_corePorts;
    int m_coreHalf; ///< The down ports of a core that has a tier above it, at 1:1.
    std::optional<FabricPlan> m_best;
    PodPlanRank m_bestRank;
    std::optional<FabricPlan> m_smallest; ///< The real tree with the fewest switches, equal groups or not.
    std::map<std::tuple<int, int, int>, std::optional<FabricPlan>> m_branches;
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
    const bool needsNoSpines =
        needs.leaves <= 1 || (needs.leaves == 2 && needs.leavesHavePeers && needs.uplinks == 0);
    if (needsNoSpines && ((needs.leastTiers <= 1 && !needs.spec.spine.count) || needs.uplinks == 0)) {
        return FabricPlan();
    }
    if (needs.uplinks == 0 || needs.leaves > mostLeaves(needs)) {
        return std::nullopt;
    }
    UpperPlanner planner(needs);
    if (needs.spec.shape == FabricShape::DragonflyPlus) {
        return needs.groupLeaves ? planner.dragonfly(*needs.groupLeaves) : planner.twoTiers();
    }
    if (needs.leastTiers <= 2) {
        // Stated spines are not multiplied into pods while one tier of their model could do.
        const bool isLastResort = needs.spec.spine.count && needs.leaves <= topSpinePorts(needs);
        const bool needsCores = needs.leaves > topSpinePorts(needs) && needs.mostTiers > 2;
        std::optional<FabricPlan> plan;
        if (!needsCores) {
            plan = planner.twoTiers();
        }
        if (plan || isLastResort) {
            return plan;
        }
    }
    const int mostTiers = needs.spec.core.count ? std::min(3, needs.mostTiers) : needs.mostTiers;
    for (int tiers = std::max(needs.leastTiers, 3); tiers <= mostTiers; ++tiers) {
        if (auto plan = planner.pods(tiers - 2)) {
            return plan;
        }
    }
    return std::nullopt;
}

int linksBetweenPods(int pods, int spinesPerPod, int peerPorts) {
    const int links = spinesPerPod * peerPorts / std::max(1, pods - 1);
    return links >= spinesPerPod ? links - links % spinesPerPod : links;
}

} // namespace espalier
