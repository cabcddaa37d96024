#include "traffic/Endpoints.h"

#include "base/Numbers.h"

#include <Qt>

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
                endpoints.taps.push_back({graph.vertexOf(link.peer), SwitchGraph::capacityOf(link), link.link,
                                          countOf(endpoints.all)});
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

Text nameOf(const Design& design, const Endpoint& endpoint) {
    const QString& host = design.devices[endpoint.host].name;
    return endpoint.rail.valid() ? Text::tr("%1 GPU %2").with(host, endpoint.rail.value()) : Text(host);
}

EndpointNames::EndpointNames(const Design& design, const Endpoints& endpoints)
    : m_design(design), m_endpoints(endpoints) {
    for (int at = 0; at < countOf(endpoints.all); ++at) {
        m_byHost[design.devices[endpoints.all[at].host].name].push_back(at);
    }
}

std::vector<int> EndpointNames::find(const QString& name) const {
    if (m_byHost.contains(name)) {
        return m_byHost[name];
    }
    bool isNumber = false;
    if (const int number = name.toInt(&isNumber); isNumber) {
        if (number < 0 || number >= countOf(m_endpoints.all)) {
            throw Error(Text::tr("There is no endpoint %1: they count from 0 to %2.")
                            .with(name, countOf(m_endpoints.all) - 1));
        }
        return {number};
    }
    const QString host = name.section(':', 0, 0);
    const QString part = name.section(':', 1);
    if (!m_byHost.contains(host)) {
        QStringList hosts = m_byHost.keys();
        hosts.sort();
        throw unknownName(Text::tr("node"), host, hosts);
    }
    const std::vector<int> own = m_byHost[host];
    const Equipment& equipment = *m_design.devices[m_endpoints.all[own.front()].host].equipment;
    const int gpu = part.startsWith("gpu", Qt::CaseInsensitive) ? part.mid(3).toInt(&isNumber) : 0;
    const Rail rail =
        isNumber ? Rail(gpu) : equipment.ports()[equipment.indexOf(equipment.portNamed(part))].rail;
    const auto found = std::ranges::find_if(own, [&](int at) { return m_endpoints.all[at].rail == rail; });
    if (found == own.end()) {
        throw Error(Text::tr("%1 has no endpoint %2 in this network.").with(host, part));
    }
    return {*found};
}

} // namespace espalier
