#include "wiring/HostWiring.h"

#include "base/Cancellation.h"
#include "base/Numbers.h"

namespace espalier {
namespace {

class HostWirer {
public:
    HostWirer(Patchboard& board, NetworkId network, const WiringOptions& options)
        : m_board(board), m_design(board.design()), m_network(network), m_fabric(m_design.networks[network]),
          m_options(options), m_leaves(m_design.groups.idLimit()) {}

    void run() {
        std::set<GroupId> groups;
        // Every wrong link is out before any is put back, so that two can trade places.
        for (const DeviceId id : coveredHosts()) {
            const Device& host = m_design.devices[id];
            groups.insert(host.group);
            unplugMisfits(host);
        }
        // SUs come first, because the management ports of spines and cores take what they leave free.
        for (const bool isUnit : {true, false}) {
            for (const GroupId id : groups) {
                if (m_design.groups[id].isUnit() == isUnit) {
                    wireGroup(m_design.groups[id]);
                }
            }
        }
    }

private:
    /// Where a host stands among the nodes of its SU, and one of its ports among its others.
    struct Position {
        int node = -1;
        int nodes = 1;
        int port = 0;
        int ports = 1;
    };

    [[nodiscard]] std::vector<DeviceId> coveredHosts() const {
        std::vector<DeviceId> hosts(m_options.only.begin(), m_options.only.end());
        if (hosts.empty()) {
            std::ranges::transform(m_design.devices, std::back_inserter(hosts), &Device::id);
        }
        std::erase_if(hosts, [&](DeviceId id) { return m_design.devices[id].network == m_network; });
        return hosts;
    }

    [[nodiscard]] bool isLeaf(const Device& device) const {
        return device.network == m_network && device.tier == leafTier;
    }

    const std::vector<DeviceId>& leavesOf(GroupId group) {
        std::optional<std::vector<DeviceId>>& leaves = m_leaves[group];
        if (!leaves) {
            leaves = m_board.members(group);
            std::erase_if(*leaves, [&](DeviceId id) { return !isLeaf(m_design.devices[id]); });
        }
        return *leaves;
    }

    const std::vector<DeviceId>& allLeaves() {
        if (!m_allLeaves) {
            m_allLeaves.emplace();
            for (const Device& device : m_design.devices) {
                if (isLeaf(device)) {
                    m_allLeaves->push_back(device.id);
                }
            }
        }
        return *m_allLeaves;
    }

    bool hasLeafFor(const Device& host, const PortInfo& port) {
        return std::ranges::any_of(leavesOf(host.group),
                                   [&](DeviceId leaf) { return m_design.devices[leaf].serves(port); });
    }

    void unplugMisfits(const Device& host) {
        for (const LinkId id : m_board.linksOf(host.id)) {
            const Link& link = m_design.links[id];
            const PortInfo* port = m_design.portAt(link.a);
            if (link.network != m_network || link.a.device != host.id || port == nullptr ||
                !m_options.mayMove(m_design, link)) {
                continue;
            }
            const Device& leaf = m_design.devices[link.b.device];
            const bool fits =
                leaf.serves(*port) && leaf.tier == leafTier && (leaf.group == host.group || !host.isNode());
            if (!fits && hasLeafFor(host, *port)) {
                m_board.unplugUpperEnd(id);
            }
        }
    }

    void wireGroup(const Group& group) {
        Cancellation::current().throwIfRequested();
        int nodes = 0;
        for (const DeviceId id : m_board.members(group.id)) {
            const Device& host = m_design.devices[id];
            const int ordinal = host.isNode() ? nodes++ : -1;
            if (host.network != m_network && m_options.covers(id)) {
                wireHost(host, {ordinal, std::max(group.plan.nodes, nodes)});
            }
        }
    }

    void wireHost(const Device& host, Position position) {
        const std::vector<PortInfo>& ports = host.equipment->ports();
        const std::vector<LinkId> links = m_board.linksOf(host.id);
        // Rail by rail, which is not the order of the cages, so that labels follow the GPUs.
        std::vector<const PortInfo*> wanted;
        for (const PortInfo& port : ports) {
            if (m_fabric.serves(port.purpose)) {
                wanted.push_back(&port);
            }
        }
        std::ranges::stable_sort(wanted, {}, &PortInfo::rail);
        Purpose purpose = Purpose::Fabric;
        for (const PortInfo* port : wanted) {
            if (std::exchange(purpose, port->purpose) != port->purpose) {
                position.port = 0;
                position.ports = host.equipment->portsFor(purpose);
            }
            const LinkEnd end{host.id, port->id};
            const auto existing = std::ranges::find_if(
                links, [&](LinkId id) { return m_design.links[id].endAt(host.id) == end; });
            if (existing == links.end()) {
                if (const LinkEnd leaf = leafEndFor(host, *port, position);
                    leaf.device.valid() && !m_options.keepEmptyHostPorts) {
                    m_board.connect(m_network, end, leaf);
                }
            } else if (const Link& link = m_design.links[*existing];
                       link.a == end && !link.b.port.assigned() && m_options.mayMove(m_design, link)) {
                if (const LinkEnd leaf = leafEndFor(host, *port, position); leaf.device.valid()) {
                    m_board.moveUpperEnd(link.id, leaf);
                }
            }
            ++position.port;
        }
    }

    LinkEnd leafEndFor(const Device& host, const PortInfo& port, const Position& position) {
        const std::vector<DeviceId>& own = leavesOf(host.group);
        if (host.isManager() && m_fabric.purpose != Purpose::OutOfBand) {
            return managerEnd(own);
        }
        if (m_fabric.isService() && !host.isNode()) {
            return spareEnd(own, port);
        }
        const int count = countOf(own);
        const int start = firstLeafFor(host, own, position);
        LinkEnd end;
        for (int step = 0; step < count && !end.port.assigned(); ++step) {
            const DeviceId leaf = own[(start + step) % count];
            if (m_design.devices[leaf].serves(port)) {
                end = {leaf, m_board.downPortFor(leaf, port)};
            }
        }
        return end;
    }

    /// Where among its SU's leaves the search for a host's port begins.
    [[nodiscard]] int firstLeafFor(const Device& host, const std::vector<DeviceId>& leaves,
                                   const Position& position) const {
        if (m_fabric.isService()) {
            // A node's service ports go to different leaves, and the nodes are spread over the leaves of
            // each.
            return static_cast<int>((qint64{position.port} * position.nodes + position.node) *
                                    countOf(leaves) / (qint64{position.ports} * position.nodes));
        }
        if (m_fabric.spec.attach == Attach::ByRack) {
            return static_cast<int>(
                std::ranges::find(leaves, host.rack, [&](DeviceId id) { return m_design.devices[id].rack; }) -
                leaves.begin());
        }
        return 0;
    }

    /// A port of its own where the switch has one, else one that no node or uplink needs; a leaf each.
    [[nodiscard]] LinkEnd managerEnd(const std::vector<DeviceId>& leaves) const {
        LinkEnd best{leaves.empty() ? DeviceId() : leaves.front(), {}};
        for (const DeviceId leaf : leaves) {
            if (const Port port = m_board.freePort(leaf, Purpose::Manager); port.assigned()) {
                return {leaf, port};
            }
            const Port port = m_board.portInBudget(leaf, Direction::Level);
            if (port.assigned() &&
                (!best.port.assigned() ||
                 m_board.plugged(leaf, Direction::Level) < m_board.plugged(best.device, Direction::Level))) {
                best = {leaf, port};
            }
        }
        return best;
    }

    /// For an appliance or a management port: the emptiest leaf of its block, or else the next anywhere that
    /// has room.
    LinkEnd spareEnd(std::vector<DeviceId> own, const PortInfo& port) {
        LinkEnd end;
        std::ranges::stable_sort(own, {}, [&](DeviceId id) { return m_board.plugged(id, Direction::Down); });
        for (auto leaf = own.begin(); leaf != own.end() && !end.port.assigned(); ++leaf) {
            end = {*leaf, m_board.downPortFor(*leaf, port)};
        }
        while (!end.port.assigned() && m_firstWithRoom < countOf(allLeaves())) {
            const DeviceId leaf = allLeaves()[m_firstWithRoom];
            end = {leaf, m_board.portInBudget(leaf, Direction::Down)};
            m_firstWithRoom += end.port.assigned() ? 0 : 1;
        }
        return end;
    }

    Patchboard& m_board;
    const Design& m_design;
    NetworkId m_network;
    Network m_fabric;
    const WiringOptions& m_options;
    // Found when first needed, so that rewiring one host costs little in a large design.
    IdVector<GroupId, std::optional<std::vector<DeviceId>>> m_leaves;
    std::optional<std::vector<DeviceId>> m_allLeaves;
    int m_firstWithRoom = 0;
};

} // namespace

void wireHosts(Patchboard& board, NetworkId network, const WiringOptions& options) {
    HostWirer(board, network, options).run();
}

} // namespace espalier
