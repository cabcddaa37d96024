#include "wiring/plan/Refusals.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "model/Words.h"

namespace espalier {
namespace {

Text nearest(const QString& setting, int value) {
    return Text::tr("The nearest that works is %1.").with(setting + '=' + QString::number(value));
}

/// The fewest spines above `stated` that have ports for all uplinks. The automatic count also divides them
/// evenly.
int fewestSpines(FabricNeeds needs, int stated, int automatic) {
    for (int count = stated + 1; count < automatic; ++count) {
        needs.spec.spine.count = count;
        if (planFabric(needs)) {
            return count;
        }
    }
    return automatic;
}

Text whyNotTheseSpines(const FabricNeeds& needs, int stated) {
    FabricNeeds automatic = needs;
    automatic.spec.spine.count.reset();
    const std::optional<FabricPlan> plan = planFabric(automatic);
    if (!plan || plan->stages.empty()) {
        return {};
    }
    const Stage& spines = plan->stages.front();
    if (stated > needs.uplinks) {
        return Text::join({Text::tr("A leaf with %1 uplinks cannot reach %2.")
                               .with(needs.uplinks, words::switches(stated, spineTier)),
                           nearest("spines", needs.uplinks), orInsist()},
                          " ");
    }
    return Text::join({portArithmetic(spines.lowerPerGroup, leafTier, needs.uplinks, stated,
                                      spines.formsPods() ? podSpinePorts(needs) : topSpinePorts(needs)),
                       nearest("spines", fewestSpines(needs, stated, spines.switchesPerGroup)), orInsist()},
                      " ");
}

Text whyNotTheseCores(const FabricNeeds& needs, int stated) {
    FabricNeeds automatic = needs;
    automatic.spec.core.count.reset();
    const std::optional<FabricPlan> plan = planFabric(automatic);
    if (!plan || plan->tiers() < 3) {
        return {};
    }
    const Stage& spines = plan->stages.front();
    const Stage& cores = plan->stages.back();
    Text cause = portArithmetic(spines.switches(), spineTier, spines.upPorts, stated, cores.downPorts);
    if (plan->tiers() > 3) {
        return Text::tr("Cores can be counted only in three tiers, and this has %1.").with(plan->tiers());
    }
    if (stated >= cores.switches()) {
        cause = Text::tr("%1 of %2 uplinks in each pod cannot be spread over %3.")
                    .with(words::switches(spines.switchesPerGroup, spineTier), spines.upPorts,
                          words::switches(stated, coreTier));
    }
    return Text::join({cause, nearest("cores", cores.switches()), orInsist()}, " ");
}

Text whyNotThesePods(const FabricNeeds& needs, int podLeaves) {
    if (needs.leastTiers > needs.mostTiers) {
        return Text::join(
            {Text::tr("Several pods take a tier of cores, or shape=dragonfly-plus."), nearest("tiers", 3)},
            " ");
    }
    const int units = needs.leaves / needs.leavesPerUnit;
    const int stated = podLeaves / needs.leavesPerUnit;
    const int ports = podSpinePorts(needs);
    Text cause =
        Text::tr("A pod of %1 needs as many down ports on each spine, and %2 has %3 beside its uplinks.")
            .with(words::switches(podLeaves, leafTier), needs.ports.spine.model().title(), ports);
    if (podLeaves <= ports) {
        cause = Text::tr("%1 make %2 pods, which is more than the ports of %3 can join.")
                    .with(words::units(units), divideUp(units, stated), needs.ports.core.model().title());
    }
    std::optional<int> best;
    FabricNeeds other = needs;
    for (int podUnits = 1; podUnits * needs.leavesPerUnit <= ports; ++podUnits) {
        other.groupLeaves = podUnits * needs.leavesPerUnit;
        if (planFabric(other) && (!best || std::abs(podUnits - stated) < std::abs(*best - stated))) {
            best = podUnits;
        }
    }
    return Text::join({cause, best ? nearest("pod_su", *best)
                                   : Text::tr("Try %1.").with(Text::tr("a switch with more ports"))},
                      " ");
}

} // namespace

Text orInsist() {
    return Text::tr("insist=true builds it all the same, with its findings.");
}

Text portArithmetic(int lower, Tier lowerTier, int uplinks, int upper, int portsEach) {
    const Text pattern = lowerTier == leafTier ? Text::tr("%1 × %2 uplinks need %3 spine ports; %4 have %5.")
                                               : Text::tr("%1 × %2 uplinks need %3 core ports; %4 have %5.");
    return pattern.with(words::switches(lower, lowerTier), uplinks, qint64{lower} * uplinks,
                        words::switches(upper, tierAbove(lowerTier)), qint64{upper} * portsEach);
}

Text whyIntentFails(const FabricNeeds& needs) {
    const FabricSpec& spec = needs.spec;
    Text why;
    if (needs.uplinks == 0) {
        return why;
    }
    if (spec.core.count && needs.mostTiers < 3) {
        return Text::tr("%1 have no cores. The nearest that works is cores=auto.")
            .with(words::tiers(needs.mostTiers));
    }
    if (spec.core.count) {
        why = whyNotTheseCores(needs, *spec.core.count);
    }
    if (why.empty() && spec.spine.count) {
        why = whyNotTheseSpines(needs, *spec.spine.count);
    }
    if (why.empty() && needs.groupLeaves && (spec.podUnits || spec.shape == FabricShape::DragonflyPlus)) {
        why = whyNotThesePods(needs, *needs.groupLeaves);
    }
    if (why.empty() && needs.leaves <= mostLeaves(needs)) {
        why = Text::tr("No equal pods of %1 join %2 with the stated counts. Leave one of spines, "
                       "spine_uplinks and cores automatic.")
                  .with(needs.ports.spine.model().title(), words::switches(needs.leaves, leafTier));
    }
    return why;
}

Text whyTiersAreTooFew(const FabricNeeds& needs) {
    return Text::tr("%1 of %2 can join at most %3 in a plane, and this takes %4.")
        .with(words::tiers(needs.mostTiers), needs.ports.spine.model().title(),
              words::switches(mostLeaves(needs), leafTier),
              needs.leaves > limits::devices ? Text::tr("over %1").with(limits::devices)
                                             : Text(needs.leaves));
}

} // namespace espalier
