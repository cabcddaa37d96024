#include "guard/Reachability.h"

#include "base/Grouping.h"

#include <set>

namespace espalier {
namespace {

bool comesUp(const FabricIndex& index, const Device& device, const Attachment& link) {
    return compatible(device.equipment->ports()[link.port].protocol,
                      index.device(link.peer).equipment->ports()[link.peerPort].protocol);
}

bool shareAnIsland(const std::vector<int>& one, const std::vector<int>& other) {
    return std::ranges::find_first_of(one, other) != one.end();
}

} // namespace

Reachability::Reachability(const FabricIndex& index)
    : m_deviceLimit(index.design().devices.idLimit()), m_linkedGpus(m_deviceLimit) {
    bool allComeUp = true;
    for (const Device& device : index.design().devices) {
        for (const Attachment& link : index.attachments(device.id)) {
            if (link.side != Side::A || !link.plugged()) {
                continue;
            }
            allComeUp = allComeUp && comesUp(index, device, link);
            const Rail rail = device.equipment->ports()[link.port].rail;
            if (rail.valid() && link.network == index.design().mainNetwork() && link.peerTier() != hostTier) {
                m_linkedGpus[device.id].insert(rail);
            }
        }
    }
    for (const Network& network : index.design().networks) {
        IslandsByHost& plugged = m_islands[{network.id, false}];
        plugged = islandsIn(index, network.id, false);
        m_islands[{network.id, true}] = allComeUp ? plugged : islandsIn(index, network.id, true);
    }
}

Reachability::IslandsByHost Reachability::islandsIn(const FabricIndex& index, NetworkId network,
                                                    bool onlyLinksThatComeUp) {
    const int deviceLimit = index.design().devices.idLimit();
    const auto isUsable = [&](const Device& device, const Attachment& link) {
        return link.network == network && link.plugged() &&
               (!onlyLinksThatComeUp || comesUp(index, device, link));
    };
    DisjointSets switches(deviceLimit);
    for (const DeviceId id : index.switches(network)) {
        for (const Attachment& link : index.attachments(id)) {
            if (link.side == Side::A && link.peerTier() != hostTier && isUsable(index.device(id), link)) {
                switches.join(id.value(), link.peer.value());
            }
        }
    }
    IslandsByHost islands(deviceLimit);
    for (const Device& host : index.design().devices) {
        if (host.network == network) {
            continue;
        }
        std::vector<int>& hostIslands = islands[host.id];
        for (const Attachment& link : index.attachments(host.id)) {
            if (isUsable(host, link)) {
                const int island = link.peerTier() == hostTier ? deviceLimit + link.link.value()
                                                               : switches.setOf(link.peer.value());
                if (std::ranges::count(hostIslands, island) == 0) {
                    hostIslands.push_back(island);
                }
            }
        }
        std::ranges::sort(hostIslands);
    }
    return islands;
}

/// Whether the hosts that shared an island before still share one, pair by pair. Hosts with the same islands
/// afterwards are equivalent, so only the few distinct sets are compared.
///
/// Example: 100 hosts shared an island. If they now have the sets {1}, {1, 2} and {2}, the first and last
/// sets have no island in common, and the answer is false.
bool Reachability::keepsPairs(const IslandsByHost& before, const IslandsByHost& after, int deviceLimit) {
    struct Members {
        int hosts = 0;
        std::set<std::vector<int>> islandsAfter;
    };

    const std::vector<int> none;
    std::map<int, Members> byIslandBefore;
    for (int id = 0; id < deviceLimit; ++id) {
        const DeviceId host(id);
        for (const int island : before[host]) {
            ++byIslandBefore[island].hosts;
            byIslandBefore[island].islandsAfter.insert(after.covers(host) ? after[host] : none);
        }
    }
    for (const auto& [island, members] : byIslandBefore) {
        for (auto one = members.islandsAfter.begin(); members.hosts > 1 && one != members.islandsAfter.end();
             ++one) {
            if (!std::all_of(one, members.islandsAfter.end(),
                             [&](const auto& other) { return shareAnIsland(*one, other); })) {
                return false;
            }
        }
    }
    return true;
}

bool Reachability::keepsAllOf(const Reachability& earlier) const {
    for (int id = 0; id < earlier.m_deviceLimit; ++id) {
        const DeviceId host(id);
        const RailSet linked = m_linkedGpus.covers(host) ? m_linkedGpus[host] : RailSet();
        if (!linked.includes(earlier.m_linkedGpus[host])) {
            return false;
        }
    }
    return std::ranges::all_of(earlier.m_islands, [&](const auto& entry) {
        return keepsPairs(entry.second, m_islands.at(entry.first), earlier.m_deviceLimit);
    });
}

} // namespace espalier
