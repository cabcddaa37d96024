#include "wiring/Patchboard.h"

#include "base/Cancellation.h"
#include "base/Limits.h"
#include "base/Numbers.h"

namespace espalier {

Patchboard::Patchboard(Design& design)
    : m_design(design), m_members(design.groups.idLimit()), m_sockets(design.devices.idLimit()) {
    int ports = 0;
    for (const Device& device : design.devices) {
        m_members[device.group].push_back(device.id);
        m_sockets[device.id].firstPort = ports;
        m_sockets[device.id].links.reserve(device.equipment->ports().size());
        ports += countOf(device.equipment->ports());
    }
    m_linksOnPort.resize(ports);
    m_taken.resize(ports);
    for (const Link& link : design.links) {
        count(link, 1);
        m_sockets[link.a.device].links.push_back(link.id);
        m_sockets[link.b.device].links.push_back(link.id);
    }
}

Patchboard::Patchboard(Design& design, const FabricIndex& index)
    : m_design(design), m_index(&index), m_sockets(design.devices.idLimit()) {}

void Patchboard::load(DeviceId device) const {
    m_sockets[device].firstPort = countOf(m_linksOnPort);
    m_linksOnPort.resize(m_linksOnPort.size() + m_design.devices[device].equipment->ports().size());
    m_taken.resize(m_linksOnPort.size());
    for (const Attachment& link : m_index->attachments(device)) {
        m_sockets[device].links.push_back(link.link);
        countEnd(m_index->design().links[link.link], link.side, 1);
    }
}

void Patchboard::countEnd(const Link& link, Side side, int change) const {
    const Device& a = m_design.devices[link.a.device];
    const Device& b = m_design.devices[link.b.device];
    const Device& device = side == Side::A ? a : b;
    Sockets& sockets = socketsOf(device.id);
    const int index = device.equipment->indexOf(endOf(link, side).port);
    if (index < 0) {
        return;
    }
    std::int16_t& plugs = m_linksOnPort[sockets.firstPort + index];
    plugs = static_cast<std::int16_t>(plugs + change);
    m_taken[sockets.firstPort + index] = plugs > 0 ? 1 : 0;
    if (index >= device.equipment->fabricPorts()) {
        return;
    }
    Direction direction = side == Side::A ? Direction::Up : Direction::Down;
    if (a.tierIn(link.network) == b.tierIn(link.network) ||
        (a.isManager() && m_design.networks[link.network].purpose != Purpose::OutOfBand)) {
        direction = Direction::Level;
    }
    sockets.plugged.at(static_cast<std::size_t>(direction)) += change;
}

void Patchboard::count(const Link& link, int change) {
    countEnd(link, Side::A, change);
    countEnd(link, Side::B, change);
}

Port Patchboard::freePort(DeviceId device, Direction direction) const {
    const Device& owner = m_design.devices[device];
    const int firstPort = socketsOf(device).firstPort;
    const auto ports = std::string_view(m_taken).substr(firstPort, owner.equipment->fabricPorts());
    auto found = ports.find('\0', direction == Direction::Up ? owner.firstUpPort() : 0);
    if (found == std::string_view::npos) {
        found = ports.find('\0');
    }
    return found == std::string_view::npos ? Port() : owner.equipment->ports()[found].id;
}

Port Patchboard::portInBudget(DeviceId device, Direction direction) const {
    const Device& owner = m_design.devices[device];
    if (direction == Direction::Up) {
        return plugged(device, Direction::Up) < owner.upPorts ? freePort(device, direction) : Port();
    }
    const int down = plugged(device, Direction::Down);
    const int level = plugged(device, Direction::Level);
    const bool isInBudget = direction == Direction::Level || down < owner.downPorts;
    // Ports that uplinks and peer links will need are not free, even while they are empty.
    const int reserved = owner.upPorts + std::max(0, owner.peerPorts - level);
    const bool hasRoom = isInBudget && down + level + reserved < owner.equipment->fabricPorts();
    return hasRoom ? freePort(device, direction) : Port();
}

Port Patchboard::downPortFor(DeviceId leaf, const PortInfo& hostPort) const {
    const Port any = portInBudget(leaf, Direction::Down);
    const Equipment& equipment = *m_design.devices[leaf].equipment;
    if (!any.assigned() || equipment.setup().cageModes.empty() || !equipment.setup().firstUpPort) {
        return any;
    }
    bool hasSuchPorts = false;
    for (int index = 0; index < m_design.devices[leaf].firstUpPort(); ++index) {
        if (equipment.ports()[index].speed == hostPort.speed) {
            hasSuchPorts = true;
            if (!isTaken(leaf, index)) {
                return equipment.ports()[index].id;
            }
        }
    }
    return hasSuchPorts ? Port() : any;
}

Port Patchboard::peerPort(DeviceId device) const {
    const Device& owner = m_design.devices[device];
    const int first = owner.firstUpPort() + owner.upPorts;
    for (int index = first; index < owner.equipment->fabricPorts(); ++index) {
        if (!isTaken(device, index)) {
            return owner.equipment->ports()[index].id;
        }
    }
    return owner.equipment->setup().firstUpPort ? Port() : freePort(device, Direction::Up);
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
    socketsOf(lower.device).links.push_back(id);
    socketsOf(upper.device).links.push_back(id);
    return id;
}

void Patchboard::moveUpperEnd(LinkId link, LinkEnd end) {
    Link& moved = m_design.links.edit(link);
    count(moved, -1);
    if (moved.b.device != end.device) {
        std::erase(socketsOf(moved.b.device).links, link);
        socketsOf(end.device).links.push_back(link);
    }
    moved.b = end;
    moved.handMade = false;
    count(moved, 1);
}

void Patchboard::setPort(LinkId link, Side side, Port port) {
    Link& moved = m_design.links.edit(link);
    countEnd(moved, side, -1);
    endOf(moved, side).port = port;
    countEnd(moved, side, 1);
}

void Patchboard::remove(LinkId link) {
    const Link& removed = m_design.links[link];
    count(removed, -1);
    std::erase(socketsOf(removed.a.device).links, link);
    std::erase(socketsOf(removed.b.device).links, link);
    m_design.links.remove(link);
}

} // namespace espalier
