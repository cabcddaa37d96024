#include "rules/analysis/Islands.h"

#include "base/Numbers.h"

#include <set>

namespace espalier {
namespace {

/// For each switch, the first switch of its connected component.
IdVector<DeviceId, DeviceId> islandOfEach(const FabricIndex& index, NetworkId network) {
    IdVector<DeviceId, DeviceId> island(index.design().devices.idLimit());
    for (const DeviceId first : index.switches(network)) {
        if (island[first].valid()) {
            continue;
        }
        island[first] = first;
        for (std::vector<DeviceId> open{first}; !open.empty();) {
            const DeviceId at = open.back();
            open.pop_back();
            for (const Attachment& link : index.attachments(at)) {
                if (link.network == network && link.peerTier() != hostTier && !island[link.peer].valid()) {
                    island[link.peer] = first;
                    open.push_back(link.peer);
                }
            }
        }
    }
    return island;
}

} // namespace

Islands findIslands(const FabricIndex& index, NetworkId network, const LinkFaults& faults) {
    const bool railOnly = index.design().networks[network].spec.railOnly;
    const auto island = islandOfEach(index, network);
    std::map<std::pair<Plane, RailSet>, std::map<DeviceId, std::vector<DeviceId>>> slices;
    std::map<Plane, std::set<DeviceId>> islandsOfPlane;
    for (const DeviceId id : index.switches(network)) {
        const Device& leaf = index.device(id);
        if (leaf.tier == leafTier) {
            slices[{faults.planeOf(leaf), railOnly ? leaf.rails : RailSet()}][island[id]].push_back(id);
            islandsOfPlane[faults.planeOf(leaf)].insert(island[id]);
        }
    }
    Islands result;
    for (const auto& [slice, islands] : slices) {
        result.railsUnjoined |= railOnly && islandsOfPlane[slice.first].size() > islands.size();
        result.most = std::max(result.most, countOf(islands));
        std::size_t leaves = 0;
        for (const auto& [first, members] : islands) {
            leaves += members.size();
        }
        for (const auto& [first, members] : islands) {
            if (2 * members.size() <= leaves) {
                result.cutOff.insert(result.cutOff.end(), members.begin(), members.end());
            }
        }
    }
    std::ranges::sort(result.cutOff);
    return result;
}

} // namespace espalier
