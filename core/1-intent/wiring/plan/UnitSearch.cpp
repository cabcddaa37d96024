#include "wiring/plan/UnitSearch.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

/// No plan for these needs has fewer switches, leaves included.
qint64 fewestPossible(const FabricNeeds& needs) {
    if (needs.leaves <= 2) {
        return needs.leaves;
    }
    const qint64 uplinks = qint64{needs.leaves} * needs.uplinks;
    const bool hasCores = needs.spec.shape == FabricShape::Clos &&
                          (needs.leaves > topSpinePorts(needs) || needs.leastTiers > 2);
    const qint64 spines =
        divideUp<qint64>(uplinks, std::max(1, hasCores ? podSpinePorts(needs) : topSpinePorts(needs)));
    if (!hasCores || needs.spec.core.count || needs.spec.spine.uplinks) {
        return needs.leaves + spines;
    }
    const double spineUplinks =
        static_cast<double>(uplinks) * needs.ports.spine.ratioOf({1, 1}) / needs.spec.spine.ratio.value_or(1);
    return needs.leaves + spines +
           static_cast<qint64>(spineUplinks / std::max(1, needs.ports.core.mostDown(0)));
}

} // namespace

std::optional<qint64> UnitSearch::switchesOf(const LeafLayout& layout) const {
    const auto [needs, slices] = m_needsOf(layout);
    const std::optional<FabricPlan> plan = planFabric(needs);
    if (!plan) {
        return std::nullopt;
    }
    return qint64{slices} * (needs.leaves + plan->switches());
}

void UnitSearch::offer(LeafLayout layout, int mostUplinks) {
    for (; layout.uplinks <= mostUplinks; ++layout.uplinks) {
        const auto [needs, slices] = m_needsOf(layout);
        if (needs.leaves > mostLeaves(needs) || (m_best && slices * fewestPossible(needs) >= m_fewest)) {
            return;
        }
        const std::optional<qint64> switches = switchesOf(layout);
        if (switches && *switches >= m_floor && (!m_best || *switches < m_fewest)) {
            m_best = layout;
            m_fewest = *switches;
        }
    }
}

} // namespace espalier
