#pragma once

#include "rules/analysis/LinkFaults.h"

namespace espalier {

/// Switches of one tier whose uplinks fall short, or are uneven, for one and the same cause.
struct UplinkFault {
    enum class Cause : std::uint8_t {
        MissingSwitches, ///< No switch below the group has all its uplinks.
        MissingLinks,    ///< The switches have fewer uplinks than their peers.
        Lopsided,        ///< All uplinks are there, but not as many to each switch above.
        Budget           ///< All uplinks are there, and they are too few for the target.
    };

    NetworkId network;
    Cause cause = Cause::MissingSwitches;
    std::vector<DeviceId> switches;
    std::vector<DeviceId> shortTo; ///< The switches above that the missing links would go to.
    DeviceId worst;
    double worstRatio = 0;
    bool oversubscribed = false;
    int uplinksOfPeers = 0;
    int missingLinks = 0;
    int fewestToOne = 0; ///< Links from the worst switch to one above.
    int mostToOne = 0;
};

/// The worst down:up that the intent accepts on this switch.
double targetRatioOf(const Network& network, const Device& device);

std::vector<UplinkFault> findUplinkFaults(const FabricIndex& index, NetworkId network,
                                          const LinkFaults& faults, bool partitioned);

} // namespace espalier
