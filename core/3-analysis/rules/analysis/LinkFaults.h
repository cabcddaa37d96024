#pragma once

#include "model/FabricIndex.h"
#include "wiring/PeerWiring.h"

namespace espalier {

/// A host's link that ends on a leaf of the wrong rail, plane or network, or on the wrong one of a pair.
struct Misplaced {
    LinkId link;
    DeviceId host;
    DeviceId leaf;
    const PortInfo* port = nullptr;
};

/// The faults of single links, from one pass over them all.
struct LinkFaults {
    std::vector<Misplaced> wrongRail;
    std::vector<Misplaced> wrongPlane;
    std::vector<Misplaced> wrongNetwork;
    std::vector<Misplaced> wrongHome;
    std::vector<LinkId> betweenPlanes;
    std::vector<LinkId> outOfTier;
    std::vector<LinkId> wrongProtocol;
    std::vector<LinkId> wrongSpeed;
    /// The links within a tier that the intent has and the design lacks.
    std::map<PeerPair, int> missingPeers;
    /// Switches that are themselves in the wrong plane, with the plane that most of their links are in.
    /// Their links are in none of the lists.
    std::map<DeviceId, Plane> strayPlanes;

    [[nodiscard]] Plane planeOf(const Device& device) const {
        const auto stray = strayPlanes.find(device.id);
        return stray == strayPlanes.end() ? device.plane : stray->second;
    }
};

LinkFaults findLinkFaults(const FabricIndex& index);

} // namespace espalier
