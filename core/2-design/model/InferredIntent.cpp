#include "model/InferredIntent.h"

#include "base/Grouping.h"
#include "base/Numbers.h"

#include <cmath>

namespace espalier {
namespace {

/// Null if the tier has no switch.
HardwarePtr commonestModel(const Design& design, NetworkId network, Tier tier) {
    std::map<QString, int> counts;
    std::map<QString, HardwarePtr> models;
    for (const Device& device : design.devices) {
        if (device.network == network && std::min(device.tier, coreTier) == tier) {
            ++counts[device.hardware().id];
            models[device.hardware().id] = device.equipment->setup().hardware;
        }
    }
    return counts.empty() ? nullptr : models[mostCommon(counts)];
}

void inferFromUnit(Network& network, const UnitPlan& unit, const LeafSet& leaves) {
    FabricSpec& spec = network.spec;
    if (leaves.railsPerLeaf > 1) {
        spec.railsPerLeaf = leaves.railsPerLeaf;
    }
    if (network.purpose == Purpose::OutOfBand && leaves.upPorts > 0) {
        spec.leaf.uplinks = leaves.upPorts;
    }
    if (network.purpose != Purpose::Compute) {
        return;
    }
    if (leaves.planes > 1) {
        spec.planes = leaves.planes;
    }
    const std::vector<PortMode>& offered = unit.node->offeredModes();
    if (!offered.empty() && std::ranges::count(offered, unit.node->mode()) == 0) {
        spec.hostSpeed = unit.node->mode().speed;
    }
    const bool followsRatio =
        leaves.upPorts ==
        static_cast<int>(std::ceil(leaves.downPorts / network.oversubscription - tolerance));
    if (!followsRatio && leaves.upPorts > 0) {
        spec.leaf.uplinks = leaves.upPorts;
    }
}

} // namespace

HardwarePtr modelOf(const FabricSpec& spec, Tier tier, const HardwarePtr& leafModel) {
    if (tier >= coreTier && spec.core.model) {
        return spec.core.model;
    }
    return spec.spine.model ? spec.spine.model : leafModel;
}

void adoptExistingModels(Design& design, NetworkId network) {
    const HardwarePtr leafModel = commonestModel(design, network, leafTier);
    FabricSpec spec = design.networks[network].spec;
    if (spec.leaf.model && leafModel) {
        spec.leaf.model = leafModel;
    }
    for (const Tier tier : {spineTier, coreTier}) {
        const HardwarePtr existing = commonestModel(design, network, tier);
        const HardwarePtr intended = modelOf(spec, tier, leafModel);
        if (existing && (!intended || intended->id != existing->id)) {
            TierSpec& tierSpec = tier == spineTier ? spec.spine : spec.core;
            tierSpec.model = existing;
        }
    }
    design.networks.edit(network).spec = spec;
}

double statedRatioFor(double target) {
    return QString::number(std::clamp(target, 0.25, 100.0), 'g', 15).toDouble();
}

void inferIntent(Design& design) {
    for (const Network& original : Table(design.networks)) {
        adoptExistingModels(design, original.id);
        Network& network = design.networks.edit(original.id);
        if (!network.isService() && network.oversubscription != 1) {
            network.spec.leaf.ratio = statedRatioFor(network.oversubscription);
        }
        for (const Group& group : design.groups) {
            if (const LeafSet* leaves = group.plan.leavesIn(network.id);
                leaves != nullptr && group.plan.node) {
                inferFromUnit(network, group.plan, *leaves);
                break;
            }
        }
    }
}

} // namespace espalier
