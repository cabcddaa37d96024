#include "wiring/plan/FabricNeeds.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "model/InferredIntent.h"

#include <algorithm>
#include <cmath>

namespace espalier {
namespace {

int topPortsOf(const FabricNeeds& needs, const SwitchPorts& ports) {
    return std::min(needs.spec.topPorts.value_or(limits::ports), ports.mostDown(0));
}

SwitchPorts portsOrRefusal(const HardwarePtr& model, Protocol protocol, Gbps down, Gbps up, double spare,
                           const QString& downSetting) {
    if (!modeFor(model->banks.front(), down, protocol)) {
        throw cannotRun(*model, down, protocol, downSetting);
    }
    const std::optional<SwitchPorts> ports = SwitchPorts::of(model, protocol, down, up, spare);
    if (!ports) {
        throw cannotRun(*model, up, protocol, "core_gbps");
    }
    return *ports;
}

} // namespace

UpperPorts upperPortsFor(const FabricSpec& spec, const HardwarePtr& leafModel, Protocol protocol,
                         Gbps speed) {
    const HardwarePtr spine = modelOf(spec, spineTier, leafModel);
    const bool joinsSpines = spec.shape == FabricShape::DragonflyPlus;
    const HardwarePtr core = joinsSpines ? spine : modelOf(spec, coreTier, leafModel);
    const Gbps coreSpeed = spec.spine.upSpeed.value_or(automaticUpSpeed(*spine, *core, protocol, speed));
    return {portsOrRefusal(spine, protocol, speed, coreSpeed, spec.sparePercent, "uplink_gbps"),
            portsOrRefusal(core, protocol, coreSpeed, coreSpeed, spec.sparePercent, "core_gbps")};
}

FabricNeeds needsOf(const FabricSpec& spec, const UpperPorts& ports, int units, int leavesPerUnit, int leaves,
                    int uplinks) {
    FabricNeeds needs{.spec = spec,
                      .ports = ports,
                      .leaves = leaves,
                      .uplinks = uplinks,
                      .leavesPerUnit = leavesPerUnit,
                      .groupLeaves = spec.groupLeaves};
    const bool isDragonfly = spec.shape == FabricShape::DragonflyPlus;
    std::optional<int> podUnits = spec.podUnits;
    if (isDragonfly && !podUnits) {
        const int mostInPod = std::max(1, podSpinePorts(needs) / leavesPerUnit);
        podUnits = divideUp(units, std::max(2, divideUp(units, mostInPod)));
    }
    const bool hasPods = podUnits && (units > *podUnits || (spec.tiers > 2 && !isDragonfly));
    if (podUnits) {
        needs.groupLeaves.reset();
    }
    if (hasPods) {
        // A pod is whole SUs, whether or not they have all their leaves.
        needs.groupLeaves =
            static_cast<int>(std::min<qint64>(qint64{*podUnits} * leavesPerUnit, limits::devices));
        needs.leaves = static_cast<int>(std::min<qint64>(qint64{units} * leavesPerUnit, limits::devices + 1));
    }
    const bool coresEarly =
        !podUnits && spec.twoTierLeaves && leaves > *spec.twoTierLeaves && spec.tiers != 2;
    needs.leastTiers = spec.tiers.value_or(1);
    needs.mostTiers = spec.tiers.value_or(3);
    if (isDragonfly) {
        needs.leastTiers = std::min(needs.leastTiers, 2);
        needs.mostTiers = std::min(needs.mostTiers, 2);
    } else if (hasPods || coresEarly || spec.core.count) {
        needs.leastTiers = std::max(needs.leastTiers, 3);
    }
    return needs;
}

int topSpinePorts(const FabricNeeds& needs) {
    return topPortsOf(needs, needs.ports.spine);
}

int podSpinePorts(const FabricNeeds& needs) {
    const TierSpec& spine = needs.spec.spine;
    return std::max(0, spine.uplinks ? needs.ports.spine.mostDown(*spine.uplinks)
                                     : needs.ports.spine.split(spine.ratio.value_or(1)).down);
}

int topCorePorts(const FabricNeeds& needs) {
    return topPortsOf(needs, needs.ports.core);
}

int mostLeaves(const FabricNeeds& needs) {
    if (needs.mostTiers < 2 || needs.uplinks == 0) {
        return needs.leavesHavePeers ? 2 : 1;
    }
    const bool isDragonfly = needs.spec.shape == FabricShape::DragonflyPlus;
    if (needs.mostTiers == 2 && !isDragonfly) {
        return topSpinePorts(needs);
    }
    const double perPod = needs.groupLeaves.value_or(podSpinePorts(needs));
    double pods = topCorePorts(needs) * std::pow(needs.ports.core.split(1).down, needs.mostTiers - 3);
    if (isDragonfly) {
        pods = 1.0 * needs.uplinks * needs.ports.spine.mostUp(1) + 1;
    }
    return static_cast<int>(
        std::clamp<double>(perPod * pods, std::min(limits::devices, topSpinePorts(needs)), limits::devices));
}

} // namespace espalier
