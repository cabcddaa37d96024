#include "traffic/Endpoints.h"

#include "base/Numbers.h"

#include <Qt>

namespace espalier {
namespace {

/// The hosts in name order, grouped by scale-up domain. A host in no domain is a group by itself.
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
        std::size_t place = domains.size();
        if (domain.valid()) {
            place = placeOf.try_emplace(domain, place).first->second;
        }
        if (place == domains.size()) {
            domains.emplace_back();
        }
        domains[place].push_back(id);
    }
    return domains;
}

void addEndpoint(Endpoints& endpoints, const FabricIndex& index, const SwitchGraph& graph, const Device& host,
                 Gpu gpu, const Network& network) {
    const Hardware& model = host.hardware();
    const std::vector<PortInfo>& ports = host.equipment->ports();
    Endpoint endpoint{.host = host.id,
                      .gpu = gpu,
                      .domain = countOf(endpoints.domainStart) - 1,
                      .firstAccessLink = countOf(endpoints.accessLinks)};
    int gpusOnNic = 1;
    if (gpu.valid()) {
        endpoint.rail =
            Rail(model.rails() >= model.gpus ? gpu.value() : gpu.value() * model.rails() / model.gpus);
        for (int other = 0; model.rails() < model.gpus && other < model.gpus; ++other) {
            if (other != gpu.value() && model.connects(Gpu(other), endpoint.rail)) {
                ++gpusOnNic;
            }
        }
    }
    const bool hasOneRail = model.rails() <= model.gpus;
    const auto servesEndpoint = [&](const PortInfo& port) {
        return network.serves(port.purpose) &&
               (port.rail == endpoint.rail || (!hasOneRail && gpu.valid() && model.connects(gpu, port.rail)));
    };
    for (const Attachment& link : index.attachments(host.id)) {
        if (link.peerTier() != hostTier && graph.works(host.id, link) && servesEndpoint(ports[link.port])) {
            const float share = SwitchGraph::capacityOf(link) / static_cast<float>(gpusOnNic);
            endpoints.accessLinks.push_back(
                {graph.vertexOf(link.peer), share, link.link, countOf(endpoints.all), gpusOnNic > 1});
            endpoint.gbps += share;
            ++endpoint.accessLinkCount;
        }
    }
    for (auto port = ports.begin(); endpoint.accessLinkCount == 0 && port != ports.end(); ++port) {
        if (servesEndpoint(*port)) {
            endpoint.gbps += SwitchGraph::capacityOf({.gbps = static_cast<float>(port->speed.value())}) /
                             static_cast<float>(gpusOnNic);
        }
    }
    if (endpoint.gbps > 0) {
        endpoints.all.push_back(endpoint);
    }
}

} // namespace

Endpoints::Endpoints(const FabricIndex& index, NetworkId network, const SwitchGraph& graph) {
    const Purpose purpose = index.design().networks[network].purpose;
    for (const std::vector<DeviceId>& hosts : hostsByDomain(index.design(), purpose)) {
        domainStart.push_back(countOf(all));
        for (const DeviceId id : hosts) {
            const Device& host = index.device(id);
            const int gpus =
                purpose == Purpose::Compute && host.hardware().rails() > 0 ? host.hardware().gpus : 0;
            for (int gpu = 0; gpu < std::max(1, gpus); ++gpu) {
                addEndpoint(*this, index, graph, host, gpus > 0 ? Gpu(gpu) : Gpu(),
                            index.design().networks[network]);
            }
        }
        if (domainStart.back() == countOf(all)) {
            domainStart.pop_back();
        }
    }
    domainStart.push_back(countOf(all));
}

Text nameOf(const Design& design, const Endpoint& endpoint) {
    const QString& host = design.devices[endpoint.host].name;
    return endpoint.gpu.valid() ? Text::tr("%1 GPU %2").with(host, endpoint.gpu.value()) : Text(host);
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
    const std::vector<int> ofHost = m_byHost[host];
    const Equipment& equipment = *m_design.devices[m_endpoints.all[ofHost.front()].host].equipment;
    const int number = part.startsWith("gpu", Qt::CaseInsensitive) ? part.mid(3).toInt(&isNumber) : 0;
    const Gpu gpu = isNumber ? Gpu(number)
                             : equipment.hardware().firstGpuOn(
                                   equipment.ports()[equipment.indexOf(equipment.portNamed(part))].rail);
    const auto found = std::ranges::find_if(ofHost, [&](int at) { return m_endpoints.all[at].gpu == gpu; });
    if (found == ofHost.end()) {
        throw Error(Text::tr("%1 has no endpoint %2 in this network.").with(host, part));
    }
    return {*found};
}

} // namespace espalier
