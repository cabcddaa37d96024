#include "layout/Wires.h"

#include "base/Numbers.h"
#include "layout/Spacing.h"

namespace espalier {
namespace {

class WireDrawer {
public:
    WireDrawer(Scene& scene, const VisibleGraph& graph, const FabricIndex& index)
        : m_scene(scene), m_graph(graph), m_index(index), m_design(index.design()) {}

    void run() {
        for (const auto& [device, rect] : m_scene.cells) {
            for (const Attachment& link : m_index.attachments(device)) {
                if (link.network == m_scene.network && link.side == Side::A &&
                    m_scene.cells.contains(link.peer)) {
                    classifyLink(device, link);
                }
            }
        }
        addPairs();
        addSingles();
        addRackLines();
        for (Box& box : m_scene.boxes) {
            if (box.kind == ElementKind::Unit && hostLinesOf(box.group) != HostLines::ToEachHost) {
                addBars(box);
            }
        }
    }

private:
    [[nodiscard]] HostLines hostLinesOf(GroupId unit) const {
        const auto found = m_graph.hostLines.find(unit);
        return found == m_graph.hostLines.end() ? HostLines::ToEachHost : found->second;
    }

    /// A bar or a line to a rack takes only regular links: to the right rail, in the host's own SU.
    [[nodiscard]] HostLines hostLinesOf(DeviceId host, const Attachment& link) const {
        const Device& leaf = m_index.device(link.peer);
        const GroupId unit = m_graph[m_graph[m_graph.itemOf.at(host)].parent].box()->group;
        const bool isOnItsRail =
            link.port < 0 || leaf.serves(m_index.device(host).equipment->ports()[link.port]);
        return unit == leaf.group && isOnItsRail ? hostLinesOf(unit) : HostLines::ToEachHost;
    }

    void classifyLink(DeviceId lower, const Attachment& link) {
        const Tier tier = m_index.device(lower).tierIn(m_scene.network);
        const bool goesOneUp = link.peerTier() == tierAbove(tier);
        const HostLines lines =
            goesOneUp && tier == hostTier ? hostLinesOf(lower, link) : HostLines::ToEachHost;
        if (lines == HostLines::RailBars) {
            m_bars[link.peer].push_back(link.link);
        } else if (lines == HostLines::ToEachRack) {
            m_rackLines[{link.peer, m_graph.itemOf.at(lower)}].push_back(link.link);
        } else if (goesOneUp && m_graph.drawsEachLink &&
                   std::holds_alternative<Cell>(m_graph[m_graph.itemOf.at(lower)].content)) {
            m_singles.push_back(link.link);
        } else {
            m_pairs[std::minmax(lower, link.peer)].push_back(link.link);
        }
    }

    /// The rail of the host's port, or else the rail below the link's lowest switch.
    Rail railOf(const Link& link) {
        const Rail ofPort = m_design.railOf(link);
        if (ofPort.valid()) {
            return ofPort;
        }
        const bool isFromHost = m_index.device(link.a.device).tierIn(m_scene.network) == hostTier;
        return railBelow(isFromHost ? link.b.device : link.a.device);
    }

    /// Invalid if the switch has several rails under it.
    Rail railBelow(DeviceId id) {
        const Device& device = m_index.device(id);
        if (device.tierIn(m_scene.network) != spineTier) {
            return device.rails.size() == 1 ? device.rails.lowest() : Rail();
        }
        if (!m_railOfSpine.contains(id)) {
            std::set<Rail> rails;
            for (const Attachment& link : m_index.attachments(id)) {
                if (link.network == m_scene.network && link.direction == Direction::Down) {
                    rails.insert(railBelow(link.peer));
                }
            }
            m_railOfSpine[id] = rails.size() == 1 ? *rails.begin() : Rail();
        }
        return m_railOfSpine[id];
    }

    void add(Wire::Kind kind, std::vector<QLineF> lines, std::vector<LinkId> links) {
        const Link& first = m_design.links[links.front()];
        const Rail rail = railOf(first);
        const bool isOneRail =
            std::ranges::all_of(links, [&](LinkId id) { return railOf(m_design.links[id]) == rail; });
        Wire wire{kind, std::move(lines), std::move(links), isOneRail ? rail : Rail(),
                  m_index.device(first.b.device).plane};
        for (const QLineF& line : wire.lines) {
            wire.bounds |= QRectF(line.p1(), line.p2()).normalized().adjusted(-4, -4, 4, 4);
        }
        if (kind == Wire::Kind::Curve) {
            wire.bounds |= QRectF(pointOnCurve(wire.lines.front(), 0.5), QSizeF(1, 1));
        }
        for (const LinkId id : wire.links) {
            m_scene.wireOfLink.insert(id.value(), countOf(m_scene.wires));
        }
        m_scene.bounds |= wire.bounds;
        m_scene.wires.push_back(std::move(wire));
    }

    void addPairs() {
        for (auto& [devices, links] : m_pairs) {
            const Link& first = m_design.links[links.front()];
            const bool goesOneUp = tierAbove(m_index.device(first.a.device).tierIn(m_scene.network)) ==
                                   m_index.device(first.b.device).tierIn(m_scene.network);
            add(goesOneUp ? Wire::Kind::Pair : Wire::Kind::Curve, {m_scene.lineOf(first)}, std::move(links));
        }
    }

    /// Adds a wire per link. The ends on one edge of a cell spread along it, ordered by their far ends' x.
    void addSingles() {
        std::vector<std::pair<QPointF, QPointF>> ends(m_singles.size());
        std::map<std::pair<DeviceId, Side>, std::vector<std::pair<double, QPointF*>>> meetings;
        for (std::size_t at = 0; at < m_singles.size(); ++at) {
            const Link& link = m_design.links[m_singles[at]];
            const QLineF line = m_scene.lineOf(link);
            ends[at] = {line.p1(), line.p2()};
            meetings[{link.a.device, Side::A}].emplace_back(line.x2(), &ends[at].first);
            meetings[{link.b.device, Side::B}].emplace_back(line.x1(), &ends[at].second);
        }
        for (auto& [edge, arrivals] : meetings) {
            std::ranges::stable_sort(arrivals, {}, &std::pair<double, QPointF*>::first);
            const QRectF cell = m_scene.cellOf(edge.first);
            for (int at = 0; at < countOf(arrivals); ++at) {
                arrivals[at].second->setX(cell.left() +
                                          cell.width() * (0.04 + 0.92 * (at + 0.5) / countOf(arrivals)));
            }
        }
        for (std::size_t at = 0; at < m_singles.size(); ++at) {
            add(Wire::Kind::Link, {{ends[at].first, ends[at].second}}, {m_singles[at]});
        }
    }

    void addRackLines() {
        for (auto& [ends, links] : m_rackLines) {
            const QRectF leaf = m_scene.cellOf(ends.first);
            const QRectF rack = m_graph[ends.second].rect;
            add(Wire::Kind::ToRack, {{rack.center().x(), rack.top(), leaf.center().x(), leaf.bottom()}},
                std::move(links));
        }
    }

    /// Each leaf's bar has its own height, so that two bars never look like one.
    void addBars(Box& unit) {
        std::vector<DeviceId> leaves;
        for (const DeviceId id : m_index.members(unit.group)) {
            if (m_bars.contains(id)) {
                leaves.push_back(id);
            }
        }
        std::ranges::sort(leaves, {}, [this](DeviceId id) { return m_scene.cellOf(id).left(); });
        std::map<DeviceId, double> heights;
        double y =
            unit.risers.empty() ? 0 : unit.risers.front().y1() - 4 - countOf(leaves) * spacing::betweenBars;
        for (QLineF& riser : unit.risers) {
            riser.setP2({riser.x1(), leaves.empty() ? riser.y1() : y});
        }
        for (const DeviceId leaf : leaves) {
            const QRectF cell = m_scene.cellOf(leaf);
            double left = cell.center().x();
            double right = left;
            for (const LinkId id : m_bars[leaf]) {
                const double host = m_scene.cellOf(m_design.links[id].a.device).center().x();
                left = std::min(left, host);
                right = std::max(right, host);
            }
            add(Wire::Kind::RailBar,
                {{cell.center().x(), cell.bottom(), cell.center().x(), y}, {left, y, right, y}},
                m_bars[leaf]);
            heights[leaf] = y;
            y += spacing::betweenBars;
        }
        for (const Cell& host : unit.hosts) {
            markUnlinkedPorts(unit, host, heights);
        }
    }

    /// Bars and lines to racks suggest that every host is on every rail, so a port without its rail link gets
    /// a ring: on its bar, or else on the host.
    void markUnlinkedPorts(Box& unit, const Cell& host, const std::map<DeviceId, double>& heightsOfBars) {
        const std::vector<PortInfo>& ports = m_index.device(host.device).equipment->ports();
        std::set<int> regularPorts;
        for (const Attachment& link : m_index.attachments(host.device)) {
            if (const Wire* wire = m_scene.wireOf(link.link); wire != nullptr && !wire->joinsTwoDevices()) {
                regularPorts.insert(link.port);
            }
        }
        for (int at = 0; at < countOf(ports); ++at) {
            const PortInfo& port = ports[at];
            if (port.purpose != m_design.networks[m_scene.network].purpose || !port.rail.valid() ||
                regularPorts.contains(at)) {
                continue;
            }
            const auto bar = std::ranges::find_if(heightsOfBars, [&](const auto& leafAndHeight) {
                return m_index.device(leafAndHeight.first).serves(port);
            });
            if (bar != heightsOfBars.end()) {
                unit.unlinkedPortMarks.emplace_back(host.rect.center().x(), bar->second);
            } else if (hostLinesOf(unit.group) == HostLines::ToEachRack) {
                unit.unlinkedPortMarks.push_back(host.rect.center());
            }
        }
    }

    Scene& m_scene;
    const VisibleGraph& m_graph;
    const FabricIndex& m_index;
    const Design& m_design;
    std::map<std::pair<DeviceId, DeviceId>, std::vector<LinkId>> m_pairs;
    std::vector<LinkId> m_singles;
    std::map<DeviceId, Rail> m_railOfSpine;
    std::map<std::pair<DeviceId, ItemId>, std::vector<LinkId>> m_rackLines; ///< By leaf and rack.
    std::map<DeviceId, std::vector<LinkId>> m_bars;                         ///< By leaf.
};

} // namespace

void addWires(Scene& scene, const VisibleGraph& graph, const FabricIndex& index) {
    WireDrawer(scene, graph, index).run();
}

} // namespace espalier
