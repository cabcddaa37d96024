#pragma once

#include "wiring/Patchboard.h"
#include "wiring/WiringOptions.h"

namespace espalier {

/// Two switches of one tier, the lower id first.
using PeerPair = std::pair<DeviceId, DeviceId>;

inline PeerPair peerPairOf(const Link& link) {
    return std::minmax(link.a.device, link.b.device);
}

/// The links that the intent has within a tier: between the leaves of each pair, between the two leaves of a
/// collapsed core, and between the pods of a Dragonfly+.
std::map<PeerPair, int> plannedPeerLinks(const Design& design, NetworkId network);

/// Makes the links of plannedPeerLinks(), and removes other links among the same switches.
void wirePeers(Patchboard& board, NetworkId network, const WiringOptions& options);

} // namespace espalier
