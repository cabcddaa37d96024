#include "model/BuildPhases.h"

#include <set>

namespace espalier {

IdVector<DeviceId, PhaseNumber> phasesOfDevices(const Design& design) {
    IdVector<DeviceId, PhaseNumber> phases(design.devices.idLimit());
    const std::vector<PhaseNumber> all = phasesOf(design);
    Tier top = leafTier;
    for (const Device& device : design.devices) {
        const Group& group = design.groups[device.group];
        if (group.isUnit()) {
            phases[device.id] = group.phase;
        } else if (all.size() == 1) {
            phases[device.id] = all.front();
        }
        top = std::max(top, device.tier);
    }
    for (Tier tier = spineTier; all.size() > 1 && tier <= top; tier = tierAbove(tier)) {
        for (const Link& link : design.links) {
            const Device& upper = design.devices[link.b.device];
            const PhaseNumber below = phases[link.a.device];
            // Only a link from a lower tier brings a switch forward; a peer link does not.
            if (upper.tier == tier && below.valid() &&
                design.devices[link.a.device].tierIn(link.network) < tier &&
                !design.groups[upper.group].isUnit() &&
                (!phases[upper.id].valid() || below < phases[upper.id])) {
                phases[upper.id] = below;
            }
        }
    }
    for (const Device& device : design.devices) {
        if (!phases[device.id].valid()) {
            phases[device.id] = all.back();
        }
    }
    return phases;
}

std::vector<PhaseNumber> phasesOf(const Design& design) {
    std::set<PhaseNumber> phases;
    for (const Group& group : design.groups) {
        if (group.isUnit()) {
            phases.insert(group.phase);
        }
    }
    return phases.empty() ? std::vector{firstPhase} : std::vector(phases.begin(), phases.end());
}

PhaseNumber phaseNumbered(const Design& design, int number) {
    std::vector<Text> known;
    for (const PhaseNumber phase : phasesOf(design)) {
        if (phase.value() == number) {
            return phase;
        }
        known.emplace_back(phase.value());
    }
    throw Error(Text::tr("No block is in phase %1. The design's phases are: %2.")
                    .with(number, Text::join(known, ", ")));
}

} // namespace espalier
