#include "wiring/Patchboard.h"

#include "base/Limits.h"
#include "base/Numbers.h"

namespace espalier {

Patchboard::Patchboard(Design& design)
    : m_design(design), m_firstPort(design.devices.idLimit()), m_plugged(design.devices.idLimit()),
      m_links(design.devices.idLimit()) {
    int ports = 0;
    for (const Device& device : design.devices) {
        m_firstPort[device.id] = ports;
        ports += countOf(device.equipment->ports());
        m_links[device.id].reserve(device.equipment->ports().size());
    }
    m_plugs.resize(ports);
    m_taken.resize(ports);
    for (const Link& link : design.links) {
        count(link, 1);
        m_links[link.a.device].push_back(link.id);
        m_links[link.b.device].push_back(link.id);
    }
}

void Patchboard::count(const Link& link, int change) {
    const Device& a = m_design.devices[link.a.device];
    const Device& b = m_design.devices[link.b.device];
    const bool level = a.tierIn(link.network) == b.tierIn(link.network) ||
                       (a.isManager() && m_design.networks[link.network].purpose == Purpose::Compute);
    const auto countEnd = [&](const Device& device, Port port, Direction direction) {
        const int index = device.equipment->indexOf(port);
        if (index < 0) {
            return;
        }
        std::int16_t& plugs = m_plugs[m_firstPort[device.id] + index];
        plugs = static_cast<std::int16_t>(plugs + change);
        m_taken[m_firstPort[device.id] + index] = plugs > 0 ? 1 : 0;
        if (index < device.equipment->fabricPorts()) {
            m_plugged[device.id].at(static_cast<std::size_t>(level ? Direction::Level : direction)) += change;
        }
    };
    countEnd(a, link.a.port, Direction::Up);
    countEnd(b, link.b.port, Direction::Down);
}

Port Patchboard::freePort(DeviceId device, Direction direction) const {
    const Device& owner = m_design.devices[device];
    const auto ports = std::string_view(m_taken).substr(m_firstPort[device], owner.equipment->fabricPorts());
    auto found = ports.find('\0', direction == Direction::Up ? owner.firstUpPort() : 0);
    if (found == std::string_view::npos) {
        found = ports.find('\0');
    }
    return found == std::string_view::npos ? Port() : owner.equipment->ports()[found].id;
}

Port Patchboard::portInBudget(DeviceId device, Direction direction) const {
    const Device& owner = m_design.devices[device];
    bool hasRoom = direction == Direction::Up ? plugged(device, direction) < owner.upPorts
                                              : plugged(device, Direction::Down) < owner.downPorts;
    // Ports that the uplinks will need are not free, even while they are empty.
    const int besideUplinks = plugged(device, Direction::Down) + plugged(device, Direction::Level);
    if (direction != Direction::Up) {
        hasRoom = (hasRoom || direction == Direction::Level) &&
                  besideUplinks + owner.upPorts < owner.equipment->fabricPorts();
    }
    return hasRoom ? freePort(device, direction) : Port();
}

Port Patchboard::freePort(DeviceId device, Purpose purpose) const {
    const std::vector<PortInfo>& ports = m_design.devices[device].equipment->ports();
    for (int index = 0; index < countOf(ports); ++index) {
        if (ports[index].purpose == purpose && !isTaken(device, index)) {
            return ports[index].id;
        }
    }
    return {};
}

LinkId Patchboard::connect(NetworkId network, LinkEnd lower, LinkEnd upper) {
    if (m_design.links.size() >= limits::links || m_design.links.idLimit() >= limits::id) {
        throw Error(Text::tr("A design can have at most %1 links.").with(limits::links));
    }
    const Link link{
        .network = network, .serial = m_design.networks.edit(network).nextSerial++, .a = lower, .b = upper};
    const LinkId id = m_design.links.add(link);
    count(link, 1);
    m_links[lower.device].push_back(id);
    m_links[upper.device].push_back(id);
    return id;
}

void Patchboard::moveUpperEnd(LinkId link, LinkEnd end) {
    Link& moved = m_design.links.edit(link);
    count(moved, -1);
    if (moved.b.device != end.device) {
        std::erase(m_links[moved.b.device], link);
        m_links[end.device].push_back(link);
    }
    moved.b = end;
    moved.handMade = false;
    count(moved, 1);
}

void Patchboard::remove(LinkId link) {
    const Link& removed = m_design.links[link];
    count(removed, -1);
    std::erase(m_links[removed.a.device], link);
    std::erase(m_links[removed.b.device], link);
    m_design.links.remove(link);
}

} // namespace espalier
