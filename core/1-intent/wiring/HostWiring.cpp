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
        // All wrong links are unplugged before any is replugged, so that two links can trade ports.
        for (const DeviceId id : coveredHosts()) {
            const Device& host = m_design.devices[id];
            groups.insert(host.group);
            unplugMisfits(host);
        }
        // SUs come first, because the management ports of spines and cores take the leaf ports that remain.
        for (const bool isUnit : {true, false}) {
            for (const GroupId id : groups) {
                if (m_design.groups[id].isUnit() == isUnit) {
                    wireGroup(m_design.groups[id]);
                }
            }
        }
    }

private:
    static constexpr int notANode = -1;

    /// A host's index among the nodes of its SU, and a port's index among the host's ports of one purpose.
    struct Position {
        int node = notANode;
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
            const int ordinal = host.isNode() ? nodes++ : notANode;
            if (host.network != m_network && m_options.covers(id)) {
                wireHost(host, {.node = ordinal, .nodes = std::max(group.plan.nodes, nodes)});
            }
        }
    }

    void wireHost(const Device& host, Position position) {
        const std::vector<PortInfo>& ports = host.equipment->ports();
        const std::vector<LinkId> links = m_board.linksOf(host.id);
        // Ports are wired in rail order, not cage order, so that labels follow the GPUs.
        std::vector<const PortInfo*> wanted;
        for (const PortInfo& port : ports) {
            if (m_fabric.serves(port.purpose)) {
                wanted.push_back(&port);
            }
        }
        std::ranges::stable_sort(wanted, {}, &PortInfo::rail);
        Purpose purpose = Purpose::Fabric;
        for (const PortInfo* port : wanted) {
            if (port->purpose != purpose) {
                purpose = port->purpose;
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
        const std::vector<DeviceId>& blockLeaves = leavesOf(host.group);
        if (host.isManager() && m_fabric.purpose != Purpose::OutOfBand) {
            return managerEnd(blockLeaves);
        }
        if (m_fabric.isService() && !host.isNode()) {
            return spareEnd(blockLeaves, port);
        }
        const int count = countOf(blockLeaves);
        const int start = firstLeafFor(host, blockLeaves, position);
        LinkEnd end;
        for (int step = 0; step < count && !end.port.assigned(); ++step) {
            const DeviceId leaf = blockLeaves[(start + step) % count];
            if (m_design.devices[leaf].serves(port)) {
                end = {leaf, m_board.downPortFor(leaf, port)};
            }
        }
        return end;
    }

    /// The index in `leaves` at which the search for a host's leaf port begins.
    [[nodiscard]] int firstLeafFor(const Device& host, const std::vector<DeviceId>& leaves,
                                   const Position& position) const {
        if (m_fabric.isService()) {
            // A node's service ports go to different leaves. With 32 nodes of 2 ports on 4 leaves, port 0 of
            // nodes 0-15 goes to leaf 0 and of nodes 16-31 to leaf 1; port 1 goes to leaves 2 and 3.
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

    /// The leaf port for a fabric manager: a dedicated manager port if a leaf has one free, else a port that
    /// no node or uplink needs. Such links are spread over the leaves.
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

    /// The leaf port for an appliance or a management port: on the emptiest leaf of its block, or else on the
    /// next leaf of the network that has room.
    LinkEnd spareEnd(std::vector<DeviceId> blockLeaves, const PortInfo& port) {
        LinkEnd end;
        std::ranges::stable_sort(blockLeaves, {},
                                 [&](DeviceId id) { return m_board.plugged(id, Direction::Down); });
        for (auto leaf = blockLeaves.begin(); leaf != blockLeaves.end() && !end.port.assigned(); ++leaf) {
            end = {*leaf, m_board.downPortFor(*leaf, port)};
        }
        while (!end.port.assigned() && m_firstWithRoom < countOf(allLeaves())) {
            const DeviceId leaf = allLeaves()[m_firstWithRoom];
            end = {leaf, m_board.portInBudget(leaf, Direction::Down)};
            if (!end.port.assigned()) {
                ++m_firstWithRoom;
            }
        }
        return end;
    }

    Patchboard& m_board;
    const Design& m_design;
    NetworkId m_network;
    Network m_fabric;
    const WiringOptions& m_options;
    // The lists of leaves are built on demand, so that rewiring one host costs little in a large design.
    IdVector<GroupId, std::optional<std::vector<DeviceId>>> m_leaves;
    std::optional<std::vector<DeviceId>> m_allLeaves;
    int m_firstWithRoom = 0;
};

} // namespace

void wireHosts(Patchboard& board, NetworkId network, const WiringOptions& options) {
    HostWirer(board, network, options).run();
}

} // namespace espalier
