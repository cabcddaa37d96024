#pragma once

#include "model/FabricIndex.h"

namespace espalier {

struct NetworkSummary {
    NetworkId id;
    int leaves = 0;
    int spines = 0;
    int cores = 0;
    int links = 0;
    int hostLinks = 0;
    int leafSpineLinks = 0;
    int spineCoreLinks = 0; ///< Includes links between levels of cores.
    int peerLinks = 0;      ///< Within a tier.
    int tiers = 0;
    int planes = 0;
    int rails = 0;
    int portsInstalled = 0;
    int portsUsed = 0;
    double oversubscription = 0; ///< Down ÷ up on the worst leaf that has uplinks; 0 if none has.

    [[nodiscard]] int switches() const { return leaves + spines + cores; }
};

/// The real node and rack counts of a supernode. The design of its inside has a device for each GPU, and no
/// racks.
struct SupernodeCounts {
    std::optional<int> nodes;
    std::optional<int> racks;
};

/// The counts of a design, from its devices and links.
struct Summary {
    int gpus = 0;
    int assumedGpus = 0; ///< The part of `gpus` that an import assumed.
    int nodes = 0;
    int units = 0;
    int racks = 0; ///< Without empty ones.
    int storageNodes = 0;
    int managementNodes = 0;
    int borderLinks = 0;
    Watts power; ///< Of the devices whose power is known, without optics.
    int devicesOfUnknownPower = 0;
    std::optional<SupernodeCounts> supernode;
    std::vector<NetworkSummary> networks;

    [[nodiscard]] const NetworkSummary& network(NetworkId id) const {
        return *std::ranges::find(networks, id, &NetworkSummary::id);
    }
};

Summary summarize(const FabricIndex& index);

/// "1,024 GPUs", and how many of them are assumed.
Text describeGpus(const Summary& summary);
/// "1,024 GPUs · 128 nodes · 4 SUs · 70 racks".
Text describeSize(const Summary& summary);
/// "1,024 GPUs · 48 switches · 2,048 links · 2 tiers · worst leaf 1:1".
Text headline(const Summary& summary, NetworkId network);

/// "24 storage appliances · 4 management servers"; empty if there are none.
Text describeAppliances(const Summary& summary);
/// "7,922 kW", "36 kW or more" or "unknown".
Text describePowerAsKnown(const Summary& summary, Watts total);
/// The power of the devices and optics, and how many devices it leaves out.
Text describePower(const Summary& summary, Watts optics);

} // namespace espalier
