#pragma once

#include "wiring/plan/FabricNeeds.h"

namespace espalier {

/// One tier above the leaves. Its groups fall into branches: switch i of every group below feeds branch i,
/// or, where the branches are fewer, branch i modulo their number.
struct Stage {
    int branches = 1;
    int groupsPerBranch = 1;
    int lowerPerGroup = 0;
    int switchesPerGroup = 0;
    int downPorts = 0;
    int upPorts = 0;
    int peerPorts = 0; ///< To the other pods of a Dragonfly+.

    [[nodiscard]] int switches() const { return branches * groupsPerBranch * switchesPerGroup; }

    /// Whether each group serves only a part of the switches below.
    [[nodiscard]] bool formsPods() const { return upPorts + peerPorts > 0; }
};

struct FabricPlan {
    std::vector<Stage> stages; ///< Spines first.
    bool equalGroups = true;   ///< OpenSM's fat-tree routing needs this.

    [[nodiscard]] int tiers() const { return static_cast<int>(stages.size()) + 1; }

    [[nodiscard]] int switches() const;
};

/// The plan with the fewest tiers, or nothing if the intent cannot hold the leaves. docs/reference/sizing.md
/// gives the rules.
std::optional<FabricPlan> planFabric(const FabricNeeds& needs);

/// The number of links between any two pods of a Dragonfly+. If there are enough, the number is rounded down
/// so that every spine has an equal share.
int linksBetweenPods(int pods, int spinesPerPod, int peerPorts);

} // namespace espalier
