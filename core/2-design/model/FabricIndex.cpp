#include "model/FabricIndex.h"

#include <QVarLengthArray>

namespace espalier {
namespace {

Direction directionOf(Tier from, Tier to) {
    if (from == to) {
        return Direction::Level;
    }
    return to > from ? Direction::Up : Direction::Down;
}

} // namespace

FabricIndex::FabricIndex(Design design)
    : m_design(std::move(design)), m_start(m_design.devices.idLimit() + 1),
      m_attachments(2 * static_cast<std::size_t>(m_design.links.size())),
      m_portUse(m_design.devices.idLimit()), m_members(m_design.groups.idLimit()),
      m_switches(m_design.networks.idLimit()) {
    for (const Link& link : m_design.links) {
        ++m_start[link.a.device];
        ++m_start[link.b.device];
    }
    // Turn link counts into offsets: devices with 2, 0 and 3 links start at 0, 2 and 2, and end at 5.
    int total = 0;
    for (int id = 0; id <= m_design.devices.idLimit(); ++id) {
        const int linkCount = m_start[DeviceId(id)];
        m_start[DeviceId(id)] = total;
        total += linkCount;
    }
    IdVector<DeviceId, int> next = m_start;
    for (const Link& link : m_design.links) {
        attach(link, next);
    }
    for (const Device& device : m_design.devices) {
        m_members[device.group].push_back(device.id);
        if (device.isSwitch()) {
            m_switches[device.network].push_back(device.id);
            countPorts(device);
        }
    }
}

void FabricIndex::attach(const Link& link, IdVector<DeviceId, int>& next) {
    const Device& a = device(link.a.device);
    const Device& b = device(link.b.device);
    const auto portA = static_cast<std::int16_t>(a.equipment->indexOf(link.a.port));
    const auto portB = static_cast<std::int16_t>(b.equipment->indexOf(link.b.port));
    const Gbps speed = slowerOf(portA < 0 ? Gbps() : a.equipment->ports()[portA].speed,
                                portB < 0 ? Gbps() : b.equipment->ports()[portB].speed);
    const CableChoice* choice = m_design.cableChoices.find(link.id);
    const auto gbps = static_cast<float>(slowerOf(speed, choice != nullptr ? choice->speed : Gbps()).value());
    const Tier tierA = a.tierIn(link.network);
    const Tier tierB = b.tierIn(link.network);
    const bool withManager =
        (a.isManager() || b.isManager()) && m_design.networks[link.network].purpose != Purpose::OutOfBand;
    m_attachments[next[a.id]++] = {.link = link.id,
                                   .peer = b.id,
                                   .network = link.network,
                                   .gbps = gbps,
                                   .port = portA,
                                   .peerPort = portB,
                                   .peerLevel = static_cast<std::int8_t>(tierB.value()),
                                   .direction = directionOf(tierA, tierB),
                                   .side = Side::A,
                                   .withManager = withManager};
    m_attachments[next[b.id]++] = {.link = link.id,
                                   .peer = a.id,
                                   .network = link.network,
                                   .gbps = gbps,
                                   .port = portB,
                                   .peerPort = portA,
                                   .peerLevel = static_cast<std::int8_t>(tierA.value()),
                                   .direction = directionOf(tierB, tierA),
                                   .side = Side::B,
                                   .withManager = withManager};
}

void FabricIndex::countPorts(const Device& device) {
    PortUse& use = m_portUse[device.id];
    QVarLengthArray<bool, 256> taken(device.equipment->fabricPorts(), false);
    for (const Attachment& attachment : attachments(device.id)) {
        if (attachment.network != device.network || attachment.port >= device.equipment->fabricPorts()) {
            continue;
        }
        if (attachment.port >= 0) {
            if (!taken[attachment.port]) {
                ++use.used;
            }
            taken[attachment.port] = true;
        } else if (!endOf(m_design.links[attachment.link], attachment.side).port.assigned()) {
            ++use.unassigned;
        }
        if (attachment.withManager || attachment.direction == Direction::Level) {
            ++use.other;
        } else if (attachment.direction == Direction::Up) {
            ++use.up;
            use.upRate += attachment.speed();
        } else {
            ++use.down;
            // A link without a port carries no traffic, so it counts in the budget but not in the ratio.
            use.downRate += attachment.port >= 0 ? attachment.speed() : Gbps();
        }
    }
}

void sortByName(const Design& design, std::vector<DeviceId>& devices) {
    const auto less = [&](DeviceId left, DeviceId right) {
        return naturalLess(design.devices[left].name, design.devices[right].name);
    };
    if (!std::ranges::is_sorted(devices, less)) {
        std::ranges::stable_sort(devices, less);
    }
}

} // namespace espalier
