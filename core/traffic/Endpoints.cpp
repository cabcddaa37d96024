#include "traffic/Endpoints.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

/// The hosts in name order, except that those of one scale-up domain follow its first.
std::vector<std::vector<DeviceId>> hostsByDomain(const Design& design, Purpose purpose) {
    std::vector<DeviceId> hosts;
    for (const Device& device : design.devices) {
        if (device.isNode()) {
            hosts.push_back(device.id);
        }
    }
    sortByName(design, hosts);
    std::vector<std::vector<DeviceId>> domains;
    std::map<DomainId, std::size_t> placeOf;
    for (const DeviceId id : hosts) {
        const DomainId domain = purpose == Purpose::Compute ? design.devices[id].domain : DomainId();
        const std::size_t place =
            domain.valid() ? placeOf.try_emplace(domain, domains.size()).first->second : domains.size();
        domains.resize(std::max(domains.size(), place + 1));
        domains[place].push_back(id);
    }
    return domains;
}

void addHost(Endpoints& endpoints, const FabricIndex& index, const SwitchGraph& graph, const Device& host,
             Purpose purpose) {
    const std::vector<PortInfo>& ports = host.equipment->ports();
    const int rails = purpose == Purpose::Compute ? host.hardware().rails() : 0;
    for (int number = 0; number < std::max(1, rails); ++number) {
        Endpoint endpoint{.host = host.id,
                          .rail = rails > 0 ? Rail(number) : Rail(),
                          .domain = countOf(endpoints.domainStart) - 1,
                          .firstTap = countOf(endpoints.taps)};
        const auto isOwn = [&](const PortInfo& port) {
            return port.purpose == purpose && port.rail == endpoint.rail;
        };
        for (const Attachment& link : index.attachments(host.id)) {
            if (link.peerTier() != hostTier && graph.works(host.id, link) && isOwn(ports[link.port])) {
                endpoints.taps.push_back(
                    {graph.vertexOf(link.peer), SwitchGraph::capacityOf(link), link.link});
                endpoint.gbps += SwitchGraph::capacityOf(link);
                ++endpoint.tapCount;
            }
        }
        for (auto port = ports.begin(); endpoint.tapCount == 0 && port != ports.end(); ++port) {
            endpoint.gbps +=
                isOwn(*port) ? SwitchGraph::capacityOf({.gbps = static_cast<float>(port->speed.value())}) : 0;
        }
        if (endpoint.gbps > 0) {
            endpoints.all.push_back(endpoint);
        }
    }
}

} // namespace

Endpoints::Endpoints(const FabricIndex& index, NetworkId network, const SwitchGraph& graph) {
    const Purpose purpose = index.design().networks[network].purpose;
    for (const std::vector<DeviceId>& hosts : hostsByDomain(index.design(), purpose)) {
        domainStart.push_back(countOf(all));
        for (const DeviceId id : hosts) {
            addHost(*this, index, graph, index.device(id), purpose);
        }
        if (domainStart.back() == countOf(all)) {
            domainStart.pop_back();
        }
    }
    domainStart.push_back(countOf(all));
}

} // namespace espalier
