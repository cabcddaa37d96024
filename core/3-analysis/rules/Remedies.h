#pragma once

#include "rules/RuleContext.h"
#include "wiring/Patchboard.h"

/// Remedies and sentences that several rules have in common.
namespace espalier::remedies {

/// What "Complete fabric" would do for a network.
struct Completion {
    int missing = 0; ///< Spines and cores.
    Text arithmetic; ///< The switches needed and present, or why no number would do.
    std::vector<Remedy> remedies;
};

Completion completion(const Design& design, NetworkId network);
/// Whether the tiers that the network may have can take the leaves of one more such SU.
bool hasRoomFor(const Design& design, const LeafSet& leaves);

/// Past this many like findings, a remedy that has to look at the whole design mends them all at once.
inline constexpr int manyFindings = 8;

/// Lets auto-wire redo the upward links of `devices`, hand-made ones too.
Remedy rewire(Text action, NetworkId network, const std::vector<DeviceId>& devices);
/// Removes the links and lets auto-wire fill the ports that this frees.
Remedy replaceLinks(const std::vector<LinkId>& links);
/// Each of these links gets a free port at its end on `device`, which is a switch.
void assignFreePorts(Patchboard& board, DeviceId device, const std::vector<LinkId>& links);
/// Sets devices to the speed and protocol of `wanted`. Switches that lack that mode become `otherModel`.
/// Empty if neither is possible.
std::vector<Remedy> conform(const Design& design, const std::vector<DeviceId>& devices,
                            const PortInfo& wanted, const HardwarePtr& otherModel);

/// "C-00012 (su1-leaf0 1/17/1 to spine01 1/1/1) and 3 more".
Text listLinks(const Design& design, const std::vector<LinkId>& links);

/// The cause of an uplink fault in words, and its remedies.
Finding explain(const FabricIndex& index, const UplinkFault& fault);

/// Links whose two ends differ in the same way. The odd end has the speed and protocol that are rarer in the
/// network, and `odd` lists its devices.
struct Mismatch {
    std::vector<LinkId> links;
    std::vector<DeviceId> odd;
    const PortInfo* oddPort = nullptr;
    const PortInfo* majorityPort = nullptr;
    HardwarePtr majoritySwitch; ///< Null if the majority end is a host.

    /// Whether the odd ports are those whose mode a design chooses, and not a BMC's or the like.
    [[nodiscard]] bool settable() const {
        return oddPort->purpose == Purpose::Fabric || oddPort->purpose == Purpose::Compute;
    }
};

std::vector<Mismatch> groupMismatches(const FabricIndex& index, const std::vector<LinkId>& links);
/// The finding for a mismatch. It has remedies only if the odd ports are settable.
Finding explain(const Design& design, const Mismatch& mismatch, Text title);

} // namespace espalier::remedies
