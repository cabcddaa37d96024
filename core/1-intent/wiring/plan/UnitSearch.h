#pragma once

#include "wiring/plan/UpperPlan.h"

#include <functional>

namespace espalier {

/// One way to divide nodes over leaves.
struct LeafLayout {
    int nodesPerLeaf = 0;
    int leavesPerRail = 1;
    int uplinks = 0;
};

/// Looks for the layout with the fewest switches. At a ratio other than 1:1 the fullest leaf is often not the
/// cheapest: 96 nodes at 2:1 on 128 ports would be SUs of 85 and 11 nodes with 43 uplinks, which only 43
/// spines divide. Two SUs of 48 nodes with 24 uplinks take 3 spines.
class UnitSearch {
public:
    /// The needs of one slice, and how many slices there are.
    using NeedsOf = std::function<std::pair<FabricNeeds, int>(const LeafLayout&)>;

    explicit UnitSearch(NeedsOf needsOf) : m_needsOf(std::move(needsOf)) {}

    /// The switches of the whole fabric, leaves included. Nothing if no fabric can be built on the layout.
    [[nodiscard]] std::optional<qint64> switchesOf(const LeafLayout& layout) const;

    /// Layouts with fewer switches are passed over.
    void setFloor(qint64 switches) { m_floor = switches; }

    /// Tries the layout with its own uplinks, and with more, up to `mostUplinks`. In a tie the earlier layout
    /// wins.
    void offer(LeafLayout layout, int mostUplinks);

    [[nodiscard]] const std::optional<LeafLayout>& best() const { return m_best; }

private:
    NeedsOf m_needsOf;
    qint64 m_floor = 0;
    std::optional<LeafLayout> m_best;
    qint64 m_fewest = 0;
};

} // namespace espalier
