#include "rules/analysis/LinkFaults.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

/// Generic hardware does not say what its ports are for.
bool isForOtherNetwork(const Device& host, const PortInfo& port, const Network& network) {
    const bool isHostPort = port.purpose != Purpose::Fabric && port.purpose != Purpose::Manager;
    return !network.serves(port.purpose) && isHostPort && !host.equipment->offeredModes().empty();
}

void inspect(const FabricIndex& index, const Device& upper, const Attachment& link, LinkFaults& faults) {
    const Device& lower = index.device(link.peer);
    const PortInfo* lowerPort = link.peerPort < 0 ? nullptr : &lower.equipment->ports()[link.peerPort];
    const Tier tier = upper.tierIn(link.network);
    if (tier != tierAbove(link.peerTier())) {
        const auto planned = faults.missingPeers.find(peerPairOf(index.design().links[link.link]));
        // An import has no plan for peer links, and sets ports aside where most switches have such links.
        const bool isAsImported = tier == link.peerTier() && link.network == upper.network &&
                                  upper.peerPorts > 0 && lower.peerPorts > 0 && upper.id != lower.id &&
                                  !index.design().networks[link.network].spec.mayHavePeerLinks() &&
                                  index.design().links[link.link].handMade;
        if (isAsImported) {
            return;
        }
        if (planned == faults.missingPeers.end() || link.network != upper.network) {
            faults.outOfTier.push_back(link.link);
        } else if (--planned->second == 0) {
            faults.missingPeers.erase(planned);
        }
    } else if (tier > leafTier) {
        if (faults.planeOf(lower) != faults.planeOf(upper)) {
            faults.betweenPlanes.push_back(link.link);
        }
    } else if (lowerPort != nullptr &&
               isForOtherNetwork(lower, *lowerPort, index.design().networks[link.network])) {
        faults.wrongNetwork.push_back({link.link, lower.id, upper.id, lowerPort});
        return;
    } else if (lowerPort != nullptr && !upper.rails.accepts(lowerPort->rail)) {
        faults.wrongRail.push_back({link.link, lower.id, upper.id, lowerPort});
    } else if (lowerPort != nullptr && lowerPort->plane.valid() &&
               lowerPort->plane != faults.planeOf(upper)) {
        faults.wrongPlane.push_back({link.link, lower.id, upper.id, lowerPort});
    } else if (lowerPort != nullptr && lowerPort->home.valid() && upper.home.valid() &&
               lowerPort->home != upper.home) {
        faults.wrongHome.push_back({link.link, lower.id, upper.id, lowerPort});
    }
    if (link.plugged()) {
        const PortInfo& upperPort = upper.equipment->ports()[link.port];
        if (!compatible(upperPort.protocol, lowerPort->protocol)) {
            faults.wrongProtocol.push_back(link.link);
        } else if (upperPort.speed.known() && lowerPort->speed.known() &&
                   upperPort.speed != lowerPort->speed) {
            faults.wrongSpeed.push_back(link.link);
        }
    }
}

void inspectAll(const FabricIndex& index, LinkFaults& faults) {
    for (const Network& network : index.design().networks) {
        if (network.spec.mayHavePeerLinks()) {
            faults.missingPeers.merge(plannedPeerLinks(index.design(), network.id));
        }
    }
    for (const Device& device : index.design().devices) {
        for (const Attachment& link : index.attachments(device.id)) {
            if (link.side == Side::B) {
                inspect(index, device, link, faults);
            }
        }
    }
}

std::map<DeviceId, Plane> findStrays(const FabricIndex& index, const LinkFaults& faults) {
    std::map<std::pair<DeviceId, Plane>, int> votes;
    for (const Misplaced& fault : faults.wrongPlane) {
        ++votes[{fault.leaf, fault.port->plane}];
    }
    for (const LinkId id : faults.betweenPlanes) {
        const Link& link = index.design().links[id];
        ++votes[{link.a.device, index.device(link.b.device).plane}];
        ++votes[{link.b.device, index.device(link.a.device).plane}];
    }
    std::map<DeviceId, Plane> strays;
    for (const auto& [vote, count] : votes) {
        const PortUse& use = index.portUse(vote.first);
        if (count > 1 && 2 * count > use.down + use.up) {
            strays.insert(vote);
        }
    }
    return strays;
}

} // namespace

LinkFaults findLinkFaults(const FabricIndex& index) {
    LinkFaults faults;
    inspectAll(index, faults);
    if (auto strays = findStrays(index, faults); !strays.empty()) {
        faults = {.strayPlanes = std::move(strays)};
        inspectAll(index, faults);
    }
    return faults;
}

} // namespace espalier
