#pragma once

#include <optional>
#include <vector>

namespace espalier {

/// What the tiers above one set of leaves have to carry. A set is a plane, or a rail of a rail-only one.
struct FabricNeeds {
    int leaves = 0;
    int uplinks = 0;  ///< Of each leaf.
    int ports = 0;    ///< Usable on each spine and core.
    int topPorts = 0; ///< Fewer on the top tier; 0: the same.
    int leastTiers = 1;
    int mostTiers = 3;
    int twoTierLeaves = 0; ///< Past this many a core tier is added early; 0: only when spines are full.
    int groupLeaves = 0;   ///< Leaves to a spine group under cores; 0: by the rule.
    int leastGroups = 0;   ///< Spine groups that stand already.
    int leastTop = 0;      ///< Switches that stand already in a group of the top tier.
};

/// One tier above the leaves. Switch i of every group feeds branch i of the next.
struct Stage {
    int branches = 1;
    int groupsPerBranch = 1;
    int lowerPerGroup = 0;
    int switchesPerGroup = 0;
    int downPorts = 0;
    int upPorts = 0; ///< 0 on the top tier.

    [[nodiscard]] int switches() const { return branches * groupsPerBranch * switchesPerGroup; }
};

struct FabricPlan {
    std::vector<Stage> stages; ///< Spines first.
    bool equalGroups = true;   ///< OpenSM's fat-tree routing needs this.

    [[nodiscard]] int tiers() const { return static_cast<int>(stages.size()) + 1; }

    [[nodiscard]] int switches() const;
};

/// The plan with the fewest tiers, or nothing if the tiers allowed cannot hold the leaves.
/// docs/sizing.md gives the rules.
std::optional<FabricPlan> planFabric(const FabricNeeds& needs);

/// The most leaves that `needs` could have in its tiers.
int mostLeaves(const FabricNeeds& needs);

/// How a leaf's ports are set aside.
struct LeafBudget {
    int down = 0;
    int up = 0;
};

int usablePorts(int ports, double sparePercent);
/// The most down ports that keep the ratio.
LeafBudget splitPorts(int ports, double oversubscription);
/// The fewest uplinks that keep the ratio.
int uplinksFor(int downPorts, double oversubscription);

} // namespace espalier
