#include "base/Limits.h"
#include "base/Numbers.h"
#include "catalog/Defaults.h"
#include "model/Words.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/UnitSearch.h"
#include "wiring/plan/Uplinks.h"

namespace espalier {
namespace {

/// Divides nodes over leaves: first how many nodes a leaf takes, then its uplinks.
///
/// Example: a 64-port leaf at 1:1 has 32 down ports, so 8-rail nodes make an SU of 32 nodes on 8 leaves with
/// 32 uplinks each. With su_nodes=40, each rail takes 2 leaves of 20 nodes, with at least 20 uplinks each.
class UnitPlanner {
public:
    UnitPlanner(const Fitting& fitting, const Network& network, const UnitDemand& demand)
        : m_fitting(fitting), m_node(fitting.node->hardware()), m_network(network), m_spec(network.spec),
          m_demand(demand), m_ports(leafPortsFor(m_spec, *fitting.leaf)),
          m_upper(upperPortsFor(m_spec, fitting.leaf->setup().hardware, fitting.leaf->mode().protocol,
                                m_ports.upSpeed())),
          m_ratio(leafRatioOf(network)), m_perRack(demand.nodesPerRack.value_or(m_node.nodesPerRack)),
          m_peers(m_spec.peerLinks.value_or(0)), m_railsPerLeaf(railsPerLeaf()) {}

    UnitPlan run() {
        if (m_peers > 0 && homes() == 1 && m_spec.tiers != 1) {
            throw Error(Text::tr("Peer links join a pair of leaves, so they take homes=2 or tiers=1."));
        }
        LeafLayout layout = divideNodes();
        if (isCollapsed(layout)) {
            layout = collapsedCore();
        } else {
            layout = withUplinks(layout);
        }
        UnitPlan unit = unitOf(layout);
        LeafSet& leaves = unit.leafSets.front();
        const PortSplit split{leaves.downPorts, leaves.upPorts};
        if (split.down > m_ports.mostDown(split.up + m_peers)) {
            throw leafOverflows(m_ports, split, m_peers, portsPerNode());
        }
        if (split.up > 0) {
            requireStatedRatio(m_spec, m_ports, split);
        }
        if (leaves.leavesPerRail > limits::cages) {
            throw Error(
                Text::tr("An SU of %1 would take %2 a rail, and the limit is %3. State fewer su_nodes.")
                    .with(words::nodes(unit.nodes), words::switches(leaves.leavesPerRail, leafTier),
                          limits::cages));
        }
        leaves.equipment = m_ports.equipment({split.down, split.up + m_peers});
        return unit;
    }

private:
    [[nodiscard]] int homes() const { return m_fitting.node->setup().homes; }

    [[nodiscard]] bool isByRack() const { return m_spec.attach == Attach::ByRack; }

    /// The number of nodes that must go to a leaf together: a whole rack, or 1.
    [[nodiscard]] int nodesPerStep() const { return m_node.isRackScale() || isByRack() ? m_perRack : 1; }

    [[nodiscard]] int portsPerNode() const {
        if (m_node.rails() > 0) {
            return m_railsPerLeaf;
        }
        return std::max(1, m_fitting.node->portsFor(Purpose::Compute) / m_fitting.node->mode().ports);
    }

    [[nodiscard]] int mostDownPorts(double ratio) const {
        const int baseline = m_ports.split(ratio, m_peers).down;
        if (!m_spec.leaf.uplinks) {
            return baseline;
        }
        int down = m_ports.mostDown(*m_spec.leaf.uplinks + m_peers);
        if (m_spec.unitNodes && !m_spec.leaf.ratio && !m_node.isRackScale()) {
            return down;
        }
        while (m_spec.leaf.ratio && down > 0 && m_ports.uplinksFor(down, ratio) > *m_spec.leaf.uplinks) {
            --down;
        }
        return m_spec.leaf.ratio || isByRack() ? down : std::min(down, baseline);
    }

    [[nodiscard]] int railsPerLeaf() const {
        const int rails = std::max(1, m_node.rails());
        int perLeaf = std::min(rails, m_spec.railsPerLeaf.value_or(isByRack() ? rails : 1));
        const bool mustFitRack = isByRack() && !m_spec.railsPerLeaf;
        while (perLeaf > 1 &&
               (rails % perLeaf != 0 || (mustFitRack && perLeaf * m_perRack > mostDownPorts(m_ratio)))) {
            --perLeaf;
        }
        if (m_spec.railsPerLeaf.value_or(perLeaf) != perLeaf) {
            throw Error(Text::tr("rails_per_leaf must divide the %1 rails of %2. The nearest that works is "
                                 "rails_per_leaf=%3.")
                            .with(m_node.rails(), m_node.name, perLeaf));
        }
        return perLeaf;
    }

    /// The fullest leaves that keep the ratio. nodesPerLeaf is 0 if a leaf is too small.
    [[nodiscard]] LeafLayout fullestLayout(double ratio) const {
        LeafLayout layout{.nodesPerLeaf = std::max(0, mostDownPorts(ratio)) / portsPerNode()};
        if (isByRack()) {
            layout = {layout.nodesPerLeaf < m_perRack ? 0 : m_perRack,
                      std::max(1, mostDownPorts(ratio) / m_perRack)};
        } else if (m_node.isRackScale()) {
            int racks = defaults().racksPerUnit;
            while (racks > 1 && racks * m_perRack > layout.nodesPerLeaf) {
                racks /= 2;
            }
            layout = {layout.nodesPerLeaf < m_perRack ? 0 : racks * m_perRack,
                      defaults().racksPerUnit / racks};
        }
        layout.uplinks = m_ports.uplinksFor(layout.nodesPerLeaf * portsPerNode(), ratio);
        return layout;
    }

    [[nodiscard]] LeafLayout divideNodes() const {
        if (isByRack() && m_perRack == 0) {
            throw Error(Text::tr("%1 has no rack of its own for a leaf to stand in. State nodes_per_rack.")
                            .with(m_node.name));
        }
        if (m_spec.leaf.count && m_demand.nodes) {
            return forStatedLeaves(*m_spec.leaf.count, *m_demand.nodes);
        }
        const LeafLayout baseline = fullestLayout(m_ratio);
        if (baseline.nodesPerLeaf == 0 && (m_spec.leaf.uplinks || m_peers > 0)) {
            const int down = portsPerNode() * nodesPerStep();
            throw leafOverflows(m_ports,
                                {down, m_spec.leaf.uplinks.value_or(m_ports.uplinksFor(down, m_ratio))},
                                m_peers, portsPerNode());
        }
        if (baseline.nodesPerLeaf == 0) {
            throw Error(
                Text::tr("A leaf needs at least %1 down ports for %2, and %3 has %4 at this ratio and "
                         "spare share. Take a larger switch.")
                    .with(portsPerNode() * nodesPerStep(), m_node.name, m_ports.model().name,
                          mostDownPorts(m_ratio)));
        }
        if (!m_spec.unitNodes) {
            return baseline;
        }
        if (m_node.isRackScale() && *m_spec.unitNodes % m_perRack != 0) {
            throw Error(
                Text::tr(
                    "An SU holds whole racks of %1, which have %2. The nearest that works is su_nodes=%3.")
                    .with(m_node.name, words::nodes(m_perRack),
                          QString::number(divideUp(*m_spec.unitNodes, m_perRack) * m_perRack)));
        }
        // With the uplinks stated too, the architect has described one leaf.
        const bool isOneLeaf =
            m_spec.leaf.uplinks && nodesPerStep() == 1 && !isByRack() && !m_spec.leaf.ratio;
        const int steps = divideUp(*m_spec.unitNodes, nodesPerStep());
        const int leaves = isOneLeaf ? 1 : divideUp(steps, baseline.nodesPerLeaf / nodesPerStep());
        return {divideUp(steps, leaves) * nodesPerStep(), leaves};
    }

    [[nodiscard]] LeafLayout forStatedLeaves(int leaves, int nodes) const {
        const int perUnit = std::max(1, m_node.rails()) / m_railsPerLeaf * homes();
        const int steps = divideUp(nodes, nodesPerStep());
        const int wanted = std::clamp(leaves / perUnit, 1, steps);
        const int stepsPerLeaf = isByRack() ? 1 : divideUp(steps, wanted);
        const int possible = divideUp(steps, stepsPerLeaf) * perUnit;
        if (leaves != possible) {
            throw Error(
                Text::tr(
                    "%1 cannot be spread evenly over %2 in sets of %3. The nearest that works is leaves=%4.")
                    .with(words::nodes(nodes), words::switches(leaves, leafTier), perUnit,
                          QString::number(possible)));
        }
        if (isByRack()) {
            return {m_perRack, fullestLayout(m_ratio).leavesPerRail};
        }
        const int nodesPerLeaf = stepsPerLeaf * nodesPerStep();
        if (m_spec.unitNodes && *m_spec.unitNodes % nodesPerLeaf != 0) {
            throw Error(Text::tr("leaves=%1 puts %2 on a leaf, which su_nodes=%3 contradicts. Leave one of "
                                 "them automatic.")
                            .with(QString::number(leaves), words::nodes(nodesPerLeaf),
                                  QString::number(*m_spec.unitNodes)));
        }
        return {nodesPerLeaf, m_spec.unitNodes.value_or(nodesPerLeaf) / nodesPerLeaf};
    }

    [[nodiscard]] UnitPlan unitOf(const LeafLayout& layout) const {
        const LeafSet leaves{.network = m_network.id,
                             .equipment = m_fitting.leaf,
                             .rails = m_node.rails(),
                             .railsPerLeaf = m_railsPerLeaf,
                             .planes = m_fitting.node->planes(),
                             .leavesPerRail = layout.leavesPerRail,
                             .downPorts = layout.nodesPerLeaf * portsPerNode(),
                             .upPorts = layout.uplinks,
                             .peerPorts = m_peers,
                             .homes = homes(),
                             .attach = m_spec.attach};
        const int full = layout.nodesPerLeaf * layout.leavesPerRail;
        return {m_fitting.node, std::min(full, m_spec.unitNodes.value_or(full)), m_perRack, {leaves}};
    }

    [[nodiscard]] std::pair<FabricNeeds, int> needsFor(const LeafLayout& layout) const {
        const UnitPlan unit = unitOf(layout);
        Network network = m_network;
        const LeafSet& leaves = unit.leafSets.front();
        if (network.spec.groupLeaves != leaves.leavesPerRail) {
            network.spec.groupLeaves.reset();
            network.spec.twoTierLeaves.reset();
        }
        const int built = m_demand.units.value_or(divideUp(m_demand.nodes.value_or(1), unit.nodes));
        const int units = std::max(built, m_spec.plannedUnits.value_or(0));
        const int slices = slicesOf(m_spec, leaves);
        const qint64 all = m_demand.nodes && units == built ? leavesFor(unit, units, *m_demand.nodes)
                                                            : qint64{units} * leaves.leaves();
        return {needsOf(network.spec, m_upper, units, leaves.leaves() / slices,
                        static_cast<int>(std::min<qint64>(all / slices, limits::devices + 1)),
                        layout.uplinks),
                slices};
    }

    [[nodiscard]] int mostUplinks(const LeafLayout& layout) const {
        return m_ports.mostUp(layout.nodesPerLeaf * portsPerNode()) - m_peers;
    }

    [[nodiscard]] LeafLayout atRatio(LeafLayout layout) const {
        layout.uplinks = m_ports.uplinksFor(layout.nodesPerLeaf * portsPerNode(), m_ratio);
        return layout;
    }

    [[nodiscard]] LeafLayout withUplinks(LeafLayout layout) const {
        layout = atRatio(layout);
        if (m_spec.leaf.uplinks) {
            layout.uplinks = *m_spec.leaf.uplinks;
            return layout;
        }
        if (m_spec.leaf.count && !m_spec.leaf.ratio) {
            layout.uplinks = std::max(1, std::min(layout.uplinks, mostUplinks(layout)));
        }
        if (m_spec.spine.count) {
            layout.uplinks = uplinksUnderStatedSpines(needsFor(layout).first, mostUplinks(layout));
        } else if (searchesUplinks(m_network, m_peers) && (m_demand.nodes || m_demand.units)) {
            return cheapest(layout);
        }
        return layout;
    }

    /// The layout with the fewest switches. The layouts of tighter ratios are tried too, so that a looser
    /// ratio never takes more switches.
    [[nodiscard]] LeafLayout cheapest(const LeafLayout& baseline) const {
        UnitSearch search([this](const LeafLayout& layout) { return needsFor(layout); });
        const LeafLayout oneToOne = fullestLayout(1);
        if (m_spec.unitNodes || m_spec.leaf.count || isByRack() || oneToOne.nodesPerLeaf == 0) {
            search.offer(baseline, mostUplinks(baseline));
            return search.best().value_or(baseline);
        }
        if (m_ratio < 1) {
            search.setFloor(search.switchesOf(oneToOne).value_or(0));
        }
        for (LeafLayout layout : sizesToTry(baseline, oneToOne)) {
            layout = atRatio(layout);
            if (m_ratio < 1) {
                layout.uplinks = std::max(layout.uplinks, oneToOne.uplinks);
            }
            search.offer(layout, mostUplinks(layout));
        }
        if (m_ratio > 1) {
            search.offer(oneToOne, oneToOne.uplinks);
        }
        return withRoomToGrow(search.best().value_or(baseline), baseline);
    }

    [[nodiscard]] bool isSizedByNodes() const {
        return m_demand.nodes && !m_demand.units && !m_spec.plannedUnits && !m_node.isRackScale();
    }

    /// Candidate layouts, the largest leaves first.
    [[nodiscard]] std::vector<LeafLayout> sizesToTry(const LeafLayout& baseline,
                                                     const LeafLayout& oneToOne) const {
        std::vector<LeafLayout> sizes;
        if (!isSizedByNodes()) {
            sizes.push_back(baseline);
            for (int halves = static_cast<int>(2 * m_ratio); halves >= 2; --halves) {
                sizes.push_back(fullestLayout(halves / 2.0));
            }
            return sizes;
        }
        const int nodes = m_demand.nodes.value_or(1);
        const int smallest = m_ratio < 1 ? 1 : divideUp(nodes, divideUp(nodes, oneToOne.nodesPerLeaf));
        for (int size = std::min(nodes, baseline.nodesPerLeaf); size >= smallest; --size) {
            if (size == divideUp(nodes, divideUp(nodes, size))) {
                sizes.push_back({size});
            }
        }
        return sizes;
    }

    /// Adds as many down ports as the uplinks can carry, as long as the number of SUs stays the same.
    [[nodiscard]] LeafLayout withRoomToGrow(LeafLayout layout, const LeafLayout& baseline) const {
        const int nodes = m_demand.nodes.value_or(1);
        while (isSizedByNodes() && layout.nodesPerLeaf < baseline.nodesPerLeaf) {
            LeafLayout larger = layout;
            ++larger.nodesPerLeaf;
            if (atRatio(larger).uplinks > larger.uplinks || mostUplinks(larger) < larger.uplinks ||
                divideUp(nodes, larger.nodesPerLeaf) != divideUp(nodes, layout.nodesPerLeaf)) {
                break;
            }
            layout = larger;
        }
        return layout;
    }

    /// Whether the fabric is one tier without uplinks: a lone leaf that is too full for any, or two leaves
    /// that are joined directly.
    [[nodiscard]] bool isCollapsed(const LeafLayout& layout) const {
        if (m_spec.tiers != 1 || m_spec.leaf.uplinks) {
            return false;
        }
        const FabricNeeds needs = needsFor(layout).first;
        return needs.leavesPerUnit <= 2 && (needs.leaves > 1 || m_peers > 0);
    }

    LeafLayout collapsedCore() {
        LeafLayout layout = divideNodes();
        const bool isPairInUnit = needsFor(layout).first.leavesPerUnit == 2;
        if (m_demand.nodes && !m_spec.unitNodes && !isByRack()) {
            const int steps = divideUp(divideUp(*m_demand.nodes, layout.leavesPerRail), nodesPerStep());
            const bool fitsOneLeaf = steps * nodesPerStep() * portsPerNode() <= m_ports.mostDown(0);
            if (!isPairInUnit && fitsOneLeaf && m_peers == 0) {
                return {steps * nodesPerStep(), layout.leavesPerRail};
            }
            const int perLeaf = (isPairInUnit ? steps : divideUp(steps, 2)) * nodesPerStep();
            layout.nodesPerLeaf = isPairInUnit ? std::max(perLeaf, layout.nodesPerLeaf) : perLeaf;
        }
        layout.uplinks = 0;
        if (!m_spec.peerLinks) {
            m_peers = std::max(1, std::min(atRatio(layout).uplinks, mostUplinks(layout)));
        }
        return layout;
    }

    const Fitting& m_fitting;
    const Hardware& m_node;
    const Network& m_network;
    const FabricSpec& m_spec;
    UnitDemand m_demand;
    SwitchPorts m_ports;
    UpperPorts m_upper;
    double m_ratio;
    int m_perRack;
    int m_peers;
    int m_railsPerLeaf;
};

} // namespace

UnitPlan planUnit(const Fitting& fitting, const Network& network, const UnitDemand& demand) {
    return UnitPlanner(fitting, network, demand).run();
}

} // namespace espalier
