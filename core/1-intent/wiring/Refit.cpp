#include "wiring/Refit.h"

#include "physical/RackAllocator.h"
#include "physical/RackLoads.h"
#include "wiring/Assembler.h"
#include "wiring/Patchboard.h"

#include <set>

namespace espalier {
namespace {

/// Whether a fabric port is among those that the switch sets aside for the direction.
bool isSetAside(const Device& device, int port, Direction direction) {
    if (port < 0 || port >= device.equipment->fabricPorts()) {
        return false;
    }
    const int firstUp = device.firstUpPort();
    if (direction == Direction::Down) {
        return device.upPorts + device.peerPorts == 0 || port < firstUp;
    }
    if (direction == Direction::Up) {
        return port >= firstUp && (device.peerPorts == 0 || port < firstUp + device.upPorts);
    }
    return device.peerPorts > 0 && port >= firstUp + device.upPorts;
}

/// Reseats the links of one switch.
class Reseater {
public:
    Reseater(Patchboard& board, const Device& was)
        : m_board(board), m_design(board.design()), m_before(was), m_after(m_design.devices[was.id]) {}

    void run() {
        std::vector<LinkId> uplinks;
        for (const LinkId id : m_board.linksOf(m_after.id)) {
            const Link link = m_design.links[id];
            const Side side = link.a.device == m_after.id ? Side::A : Side::B;
            const int oldPort = m_before.equipment->indexOf(endOf(link, side).port);
            if (oldPort >= m_before.equipment->fabricPorts()) {
                moveToLikePort(link, side, m_before.equipment->ports()[oldPort].purpose);
            } else if (const Direction direction = directionOf(link); !mayStay(link, direction, oldPort)) {
                if (direction == Direction::Level) {
                    m_board.remove(id);
                    continue;
                }
                m_board.setPort(id, side, {});
                if (direction == Direction::Up) {
                    uplinks.push_back(id);
                }
            }
        }
        for (const LinkId id : uplinks) {
            const Port port = m_board.portInBudget(m_after.id, Direction::Up);
            if (isSetAside(m_after, m_after.equipment->indexOf(port), Direction::Up)) {
                m_board.setPort(id, Side::A, port);
            } else {
                m_board.remove(id);
            }
        }
    }

private:
    [[nodiscard]] Direction directionOf(const Link& link) const {
        const Tier peer = m_design.devices[link.endAwayFrom(m_after.id).device].tierIn(link.network);
        if (peer == m_after.tier) {
            return Direction::Level;
        }
        return peer > m_after.tier ? Direction::Up : Direction::Down;
    }

    bool mayStay(const Link& link, Direction direction, int oldPort) {
        const int port = m_after.equipment->indexOf(link.endAt(m_after.id).port);
        if (port < 0 || port >= m_after.equipment->fabricPorts()) {
            return false;
        }
        const bool mixesSpeeds = m_after.equipment->setup().firstUpPort.has_value();
        // An imported switch uses its ports in its own order, which is no reason to recable it.
        if (!isSetAside(m_after, port, direction) &&
            (mixesSpeeds || isSetAside(m_before, oldPort, direction))) {
            return false;
        }
        const Device& peer = m_design.devices[link.endAwayFrom(m_after.id).device];
        if (direction != Direction::Down || peer.isManager()) {
            return true;
        }
        const PortInfo* hostPort = m_after.tier == leafTier ? m_design.portAt(link.a) : nullptr;
        if (mixesSpeeds && hostPort != nullptr && hostPort->speed != m_after.equipment->ports()[port].speed) {
            return false;
        }
        if (m_after.tier > leafTier) {
            return true;
        }
        ++m_downLinksKept;
        return m_downLinksKept <= m_after.downPorts;
    }

    /// A management port, or a fabric manager's, has another number on another model.
    void moveToLikePort(const Link& link, Side side, Purpose purpose) {
        m_board.setPort(link.id, side, {});
        const Port port = m_board.freePort(m_after.id, purpose);
        if (port.assigned() || side == Side::B) {
            m_board.setPort(link.id, side, port);
        } else {
            m_board.remove(link.id);
        }
    }

    Patchboard& m_board;
    const Design& m_design;
    const Device& m_before;
    const Device& m_after;
    int m_downLinksKept = 0;
};

/// Whether leaves of the two sets have the same slots and fit the same rack space.
bool hasSamePlaces(const LeafSet& one, const LeafSet& other) {
    const bool fitsInRack = one.attach == Attach::ByRail ||
                            one.equipment->hardware().heightU() == other.equipment->hardware().heightU();
    return fitsInRack &&
           std::tie(one.rails, one.railsPerLeaf, one.planes, one.homes, one.attach) ==
               std::tie(other.rails, other.railsPerLeaf, other.planes, other.homes, other.attach);
}

/// Updates `leaves` to the plan `is`, and returns the leaves that have no slot in that plan.
std::vector<DeviceId> refitLeavesOf(Design& design, const std::vector<DeviceId>& leaves, const LeafSet& was,
                                    const LeafSet* is) {
    if (is == nullptr || !hasSamePlaces(was, *is)) {
        return leaves;
    }
    std::vector<DeviceId> surplus;
    std::map<std::tuple<Plane, RailSet, Home>, int> copies;
    for (const DeviceId id : leaves) {
        Device& leaf = design.devices.edit(id);
        if (++copies[{leaf.plane, leaf.rails, leaf.home}] > is->leavesPerRail &&
            is->leavesPerRail < was.leavesPerRail) {
            surplus.push_back(id);
            continue;
        }
        leaf.equipment = is->equipment;
        leaf.downPorts = is->downPorts;
        leaf.upPorts = is->upPorts;
        leaf.peerPorts = is->peerPorts;
    }
    return surplus;
}

} // namespace

void ParkedLinks::retire(Design& design, const std::vector<DeviceId>& devices) {
    if (devices.empty()) {
        return;
    }
    IdVector<DeviceId, char> isRemoved(design.devices.idLimit());
    for (const DeviceId id : devices) {
        isRemoved[id] = 1;
    }
    for (const Link& link : Table(design.links)) {
        if (isRemoved[link.a.device] == 0 && isRemoved[link.b.device] == 0) {
            continue;
        }
        if (design.devices[link.a.device].tierIn(link.network) <
            design.devices[link.b.device].tierIn(link.network)) {
            m_links.push_back(link);
        }
        design.links.remove(link.id);
    }
    for (const DeviceId id : devices) {
        design.devices.remove(id);
    }
}

void ParkedLinks::putBack(Design& design) {
    if (m_links.empty()) {
        return;
    }
    std::map<std::pair<NetworkId, GroupId>, DeviceId> switchIn;
    for (const Device& device : design.devices) {
        switchIn.try_emplace({device.network, device.group}, device.id);
        if (device.tier == leafTier) {
            switchIn.try_emplace({device.network, GroupId()}, device.id);
        }
    }
    std::set<LinkEnd> taken;
    for (const Link& link : design.links) {
        if (design.devices[link.a.device].network == link.network) {
            taken.insert({link.a, link.b});
        }
    }
    for (Link link : std::exchange(m_links, {})) {
        const Device* lower = design.devices.find(link.a.device);
        if (lower == nullptr || design.portAt(link.a) == nullptr || taken.contains(link.a)) {
            continue;
        }
        const bool isUplink = lower->network == link.network;
        const auto upper = switchIn.find({link.network, isUplink ? lower->uplinkGroup : GroupId()});
        const bool hasItsPort =
            !isUplink || (lower->uplinkGroup.valid() &&
                          isSetAside(*lower, lower->equipment->indexOf(link.a.port), Direction::Up));
        const bool isManaged =
            isUplink || design.networks[link.network].serves(design.portAt(link.a)->purpose);
        if (upper != switchIn.end() && hasItsPort && isManaged) {
            link.b = {upper->second, {}};
            link.handMade = false;
            design.links.insert(link);
        }
    }
}

void reseatLinks(Design& design, const Table<Device>& before, Reseat reseat) {
    std::vector<const Device*> changed;
    for (const auto& [was, is] : design.devices.changesSince(before)) {
        if (was == nullptr || is == nullptr || !is->isSwitch()) {
            continue;
        }
        const bool hasOtherBudgets = std::tie(was->downPorts, was->upPorts, was->peerPorts) !=
                                     std::tie(is->downPorts, is->upPorts, is->peerPorts);
        if (was->equipment != is->equipment ||
            (hasOtherBudgets && (reseat == Reseat::ForBudgetsToo || is->peerPorts > 0))) {
            changed.push_back(was);
        }
    }
    if (changed.empty()) {
        return;
    }
    std::vector<DeviceId> taller;
    Patchboard board(design);
    for (const Device* was : changed) {
        Reseater(board, *was).run();
        const Hardware& model = design.devices[was->id].hardware();
        const bool changesRack = needsWholeRack(model) != needsWholeRack(was->hardware());
        if (was->rack.valid() && (model.heightU() > was->hardware().heightU() || changesRack)) {
            taller.push_back(was->id);
        }
    }
    rerackSwitches(design, taller);
}

void refitLeaves(Design& design, const Table<Group>& before) {
    const Table<Device> devicesBefore = design.devices;
    const auto members = membersByGroup(design);
    std::vector<DeviceId> surplus;
    for (const Group& was : before) {
        const Group* is = design.groups.find(was.id);
        if (is == nullptr) {
            continue;
        }
        for (const LeafSet& leaves : was.plan.leafSets) {
            const LeafSet* planned = is->plan.leavesIn(leaves.network);
            if (planned != nullptr && *planned == leaves) {
                continue;
            }
            std::vector<DeviceId> blockLeaves = members[was.id];
            std::erase_if(blockLeaves,
                          [&](DeviceId id) { return design.devices[id].network != leaves.network; });
            std::ranges::copy(refitLeavesOf(design, blockLeaves, leaves, planned),
                              std::back_inserter(surplus));
        }
    }
    ParkedLinks parked;
    reseatLinks(design, devicesBefore, Reseat::ForBudgetsToo);
    parked.retire(design, surplus);
    Assembler assembler(design);
    const auto left = membersByGroup(design);
    for (const Group& block : Table(design.groups)) {
        const Group* was = before.find(block.id);
        for (const LeafSet& leaves : block.plan.leafSets) {
            const LeafSet* earlier = was != nullptr ? was->plan.leavesIn(leaves.network) : nullptr;
            if ((block.plan.node || block.holdsServices) && (earlier == nullptr || *earlier != leaves)) {
                assembler.addMissingLeaves(block.id, leaves, left[block.id]);
            }
        }
    }
    parked.putBack(design);
}

void refitHosts(Design& design, const std::vector<DeviceId>& hosts, const EquipmentPtr& equipment) {
    std::set<DeviceId> changed;
    for (const DeviceId id : hosts) {
        if (design.devices[id].equipment != equipment) {
            design.devices.edit(id).equipment = equipment;
            changed.insert(id);
        }
    }
    if (changed.empty()) {
        return;
    }
    for (const Link& link : Table(design.links)) {
        if (changed.contains(link.a.device) && link.a.port.assigned() && design.portAt(link.a) == nullptr) {
            design.links.remove(link.id);
        }
    }
}

} // namespace espalier
