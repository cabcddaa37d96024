#include "traffic/Paths.h"

#include "base/Numbers.h"
#include "model/Words.h"
#include "traffic/MaxFlow.h"

#include <set>

namespace espalier {
namespace {

std::vector<Attachment> accessLinksOf(const FabricIndex& index, NetworkId network, PathEnd end,
                                      const Failures& failures) {
    std::vector<Attachment> accessLinks;
    std::ranges::copy_if(index.attachments(end.host), std::back_inserter(accessLinks),
                         [&](const Attachment& link) {
                             return link.network == network && link.plugged() &&
                                    link.peerTier() != hostTier && !failures.stops(end.host, link) &&
                                    (!end.gpu.valid() ||
                                     index.device(end.host).hardware().connects(
                                         end.gpu, index.device(end.host).equipment->ports()[link.port].rail));
                         });
    return accessLinks;
}

bool joinsSwitches(const Attachment& link, NetworkId network) {
    return link.network == network && link.plugged() && link.peerTier() != hostTier;
}

/// Each switch's distance, counted from 1 at the switches of `accessLinks`; 0 where there is no path.
IdVector<DeviceId, int> distancesFrom(const FabricIndex& index, NetworkId network,
                                      const std::vector<Attachment>& accessLinks, const Failures& failures) {
    IdVector<DeviceId, int> distance(index.design().devices.idLimit());
    std::vector<DeviceId> queue;
    for (const Attachment& accessLink : accessLinks) {
        if (distance[accessLink.peer] == 0) {
            distance[accessLink.peer] = 1;
            queue.push_back(accessLink.peer);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Attachment& link : index.attachments(queue[next])) {
            if (joinsSwitches(link, network) && distance[link.peer] == 0 &&
                !failures.stops(queue[next], link)) {
                distance[link.peer] = distance[queue[next]] + 1;
                queue.push_back(link.peer);
            }
        }
    }
    return distance;
}

} // namespace

Paths findPaths(const FabricIndex& index, NetworkId network, PathEnd from, PathEnd to,
                const Failures& failures) {
    const DomainId domain = index.device(from.host).domain;
    const bool isCompute = index.design().networks[network].purpose == Purpose::Compute;
    if (from.host == to.host || (isCompute && domain.valid() && domain == index.device(to.host).domain)) {
        return {.withinDomain = true};
    }
    const std::vector<Attachment> arrivals = accessLinksOf(index, network, to, failures);
    const auto distance = distancesFrom(index, network, arrivals, failures);
    Paths paths;
    FlowGraph graph;
    // The number of paths to each switch, farthest from the target first. The loop below appends as it goes.
    std::map<std::pair<int, DeviceId>, double, std::greater<>> pathsTo;
    const auto take = [&](DeviceId at, const Attachment& link, double count) {
        pathsTo[{distance[link.peer], link.peer}] += count;
        paths.links.push_back(link.link);
        graph.add(at.value(), link.peer.value(), link.gbps);
    };
    for (const Attachment& accessLink : accessLinksOf(index, network, from, failures)) {
        paths.hops = std::max(paths.hops, distance[accessLink.peer]);
        if (distance[accessLink.peer] > 0) {
            take(from.host, accessLink, 1);
        }
    }
    for (const auto& [place, count] : pathsTo) {
        const auto [hopsLeft, at] = place;
        paths.switches.push_back(at);
        for (const Attachment& link : index.attachments(at)) {
            if (joinsSwitches(link, network) && hopsLeft > 1 && distance[link.peer] == hopsLeft - 1 &&
                !failures.stops(at, link)) {
                take(at, link, count);
            }
        }
    }
    for (const Attachment& accessLink : arrivals) {
        if (const auto reached = pathsTo.find({1, accessLink.peer}); reached != pathsTo.end()) {
            paths.count += reached->second;
            paths.links.push_back(accessLink.link);
            graph.add(accessLink.peer.value(), to.host.value(), accessLink.gbps);
        }
    }
    paths.bandwidth = graph.maxFlow(from.host.value(), to.host.value());
    return paths;
}

Text describe(const Paths& paths) {
    if (paths.withinDomain) {
        return Text::tr("They share a scale-up domain, so their traffic never enters this network.");
    }
    if (paths.count == 0) {
        return Text::tr("There is no path between them.");
    }
    return Text::join(
        {(paths.count == 1 ? Text::tr("%1 path through %2") : Text::tr("%1 paths, each through %2"))
             .with(paths.count, words::switches(paths.hops)),
         paths.bandwidth.known() ? describe(paths.bandwidth) : Text()});
}

} // namespace espalier
