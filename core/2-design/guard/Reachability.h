#pragma once

#include "model/FabricIndex.h"

namespace espalier {

/// Which hosts of a design can reach each other, network by network. Switches pass traffic on, and hosts do
/// not.
class Reachability {
public:
    explicit Reachability(const FabricIndex& index);

    /// Whether every two hosts that reach each other in `earlier` do so here, and every GPU that had a link
    /// still has one.
    [[nodiscard]] bool keepsAllOf(const Reachability& earlier) const;

private:
    /// For each host, the sorted numbers of the islands that it is linked to. An island is a set of switches
    /// that are joined, or a link between two hosts.
    using IslandsByHost = IdVector<DeviceId, std::vector<int>>;

    static IslandsByHost islandsIn(const FabricIndex& index, NetworkId network, bool onlyLinksThatComeUp);
    static bool keepsPairs(const IslandsByHost& before, const IslandsByHost& after, int deviceLimit);

    int m_deviceLimit;
    /// By network, and by whether only links that come up count (true) or all plugged links (false).
    std::map<std::pair<NetworkId, bool>, IslandsByHost> m_islands;
    IdVector<DeviceId, RailSet> m_linkedGpus;
};

} // namespace espalier
