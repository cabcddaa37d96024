#include "wiring/PeerWiring.h"

#include "base/Numbers.h"
#include "wiring/plan/UpperPlan.h"

namespace espalier {
namespace {

using PeerPlan = std::map<PeerPair, int>;
using Peers = std::vector<const Device*>;

void pairLeaves(const Peers& leaves, bool railOnly, PeerPlan& plan) {
    std::map<std::tuple<GroupId, Plane, RailSet>, std::array<Peers, 2>> sides;
    for (const Device* leaf : leaves) {
        if (leaf->home.valid()) {
            sides[{leaf->group, leaf->plane, leaf->rails}].at(leaf->home.value()).push_back(leaf);
        } else {
            auto& [first, second] = sides[{GroupId(), leaf->plane, railOnly ? leaf->rails : RailSet()}];
            (first.empty() ? first : second).push_back(leaf);
        }
    }
    for (const auto& [place, homes] : sides) {
        const auto& [first, second] = homes;
        for (int at = 0; at < std::min(countOf(first), countOf(second)); ++at) {
            plan[std::minmax(first[at]->id, second[at]->id)] =
                std::min(first[at]->peerPorts, second[at]->peerPorts);
        }
    }
}

/// Plans the links between the pods of a Dragonfly+. Each pod deals its links over its spines round robin,
/// beginning with the links to the next pod.
///
/// Example: 3 pods of 2 spines with 1 peer port each have 1 link between any two pods. Spine 0 of each pod is
/// linked to spine 1 of the next.
void joinPods(const Design& design, const Peers& spines, PeerPlan& plan) {
    std::map<std::pair<Plane, RailSet>, std::map<GroupId, Peers>> fabrics;
    for (const Group& group : design.groups) {
        // Pods that are only planned get an empty entry, so that growth moves no link.
        if (group.network == spines.front()->network && group.tier == spineTier &&
            group.plannedSwitches > 0) {
            fabrics[{group.plane, group.rails}][group.id];
        }
    }
    for (const Device* spine : spines) {
        const Group& group = design.groups[spine->group];
        fabrics[{group.plane, group.rails}][group.id].push_back(spine);
    }
    for (const auto& [slice, groups] : fabrics) {
        std::vector<const Peers*> pods;
        int width = 1;
        for (const auto& [id, members] : groups) {
            pods.push_back(&members);
            width = std::max(width, design.groups[id].plannedSwitches);
        }
        const int count = countOf(pods);
        const int links = linksBetweenPods(count, width, spines.front()->peerPorts);
        for (int one = 0; one < count; ++one) {
            for (int other = one + 1; other < count; ++other) {
                for (int link = 0; link < links; ++link) {
                    const int here = ((other - one - 1) * links + link) % width;
                    const int there = ((one - other - 1 + count) * links + link) % width;
                    if (here < countOf(*pods[one]) && there < countOf(*pods[other])) {
                        ++plan[std::minmax((*pods[one])[here]->id, (*pods[other])[there]->id)];
                    }
                }
            }
        }
    }
}

/// Subtracts the existing links from `plan`, and returns the movable links that the plan does not have.
std::vector<LinkId> settlePeers(const Patchboard& board, NetworkId network, const WiringOptions& options,
                                PeerPlan& plan) {
    const Design& design = board.design();
    std::vector<LinkId> surplus;
    for (const Device& device : design.devices) {
        if (device.network != network || device.peerPorts == 0) {
            continue;
        }
        for (const LinkId id : board.linksOf(device.id)) {
            const Link& link = design.links[id];
            const Device& peer = design.devices[link.b.device];
            if (link.network != network || link.a.device != device.id ||
                peer.tierIn(network) != device.tier) {
                continue;
            }
            const auto planned = plan.find(peerPairOf(link));
            if (planned != plan.end() && planned->second > 0) {
                --planned->second;
            } else if (options.mayMove(design, link) &&
                       (options.covers(device.id) || options.covers(peer.id))) {
                surplus.push_back(id);
            }
        }
    }
    return surplus;
}

} // namespace

std::map<PeerPair, int> plannedPeerLinks(const Design& design, NetworkId network) {
    Peers leaves;
    Peers spines;
    for (const Device& device : design.devices) {
        if (device.peerPorts > 0 && device.network == network) {
            (device.tier == leafTier ? leaves : spines).push_back(&device);
        }
    }
    PeerPlan plan;
    pairLeaves(leaves, design.networks[network].spec.railOnly, plan);
    if (!spines.empty()) {
        joinPods(design, spines, plan);
    }
    return plan;
}

void wirePeers(Patchboard& board, NetworkId network, const WiringOptions& options) {
    if (!board.design().networks[network].spec.mayHavePeerLinks()) {
        return;
    }
    PeerPlan plan = plannedPeerLinks(board.design(), network);
    // A link that has to go elsewhere keeps its label and its first end.
    std::map<DeviceId, std::vector<LinkId>> loose;
    for (const LinkId id : settlePeers(board, network, options, plan)) {
        board.unplugUpperEnd(id);
        loose[board.design().links[id].a.device].push_back(id);
    }
    const auto removeOneLoose = [&](DeviceId device) {
        if (!loose[device].empty()) {
            board.remove(loose[device].back());
            loose[device].pop_back();
        }
    };
    for (const auto& [pair, missing] : plan) {
        const auto [one, other] = pair;
        for (int count = 0; count < missing && (options.covers(one) || options.covers(other)); ++count) {
            removeOneLoose(other);
            const LinkEnd far{other, board.peerPort(other)};
            if (far.port.assigned() && !loose[one].empty()) {
                board.moveUpperEnd(loose[one].back(), far);
                loose[one].pop_back();
            } else if (const Port port = board.peerPort(one); port.assigned() && far.port.assigned()) {
                board.connect(network, {one, port}, far);
            }
        }
    }
    for (const auto& [device, links] : loose) {
        for (const LinkId id : links) {
            board.remove(id);
        }
    }
}

} // namespace espalier
