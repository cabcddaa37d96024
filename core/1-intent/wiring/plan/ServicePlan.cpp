#include "wiring/plan/ServicePlan.h"

#include "base/JsonRecord.h"
#include "base/Limits.h"
#include "base/Numbers.h"
#include "catalog/Defaults.h"
#include "catalog/HardwareReader.h"
#include "wiring/plan/LeafPlan.h"
#include "wiring/plan/Uplinks.h"

#include <QByteArrayList>

#include <span>

namespace espalier {
namespace {

/// Ports by their speed, the fastest first.
using PortCounts = std::map<Gbps, int, std::greater<>>;

/// Spreads ports of several speeds evenly over identical leaves.
///
/// Example: 80 ports at 1:1 on 64-port leaves, in steps of 2. Two leaves would need 40 down and 40 up, which
/// do not fit. Four leaves have 20 down and 20 up, and the uplinks are rounded up to 24.
class ServiceLeaves {
public:
    ServiceLeaves(Network network, const LeafSet* existing, HardwarePtr model, Protocol protocol)
        : m_network(std::move(network)), m_model(std::move(model)), m_protocol(protocol) {
        if (existing != nullptr && existing->upPorts > 0) {
            m_network.spec.leaf.upSpeed = existing->uplink().speed;
            m_network.spec.leaf.uplinks = existing->upPorts;
            m_keepsRatio = true;
        }
    }

    /// The fewest leaves, in steps of `step`, that take the ports at the ratio.
    [[nodiscard]] LeafSet plan(const PortCounts& ports, int step, double ratio) const {
        int total = 0;
        for (const auto& [speed, count] : ports) {
            total += count;
        }
        for (int leaves = step;; leaves += step) {
            const SwitchPorts offered = portsOfEach(ports, leaves);
            const int down = divideUp(ports.begin()->second, leaves);
            const int needed = offered.uplinksFor(down, ratio);
            const int up = m_network.spec.leaf.uplinks.value_or(needed);
            const bool keepsRatio = up >= needed || !(m_keepsRatio || m_network.spec.leaf.ratio);
            const bool isSmallest = leaves >= total || leaves + step > limits::cages;
            if (up <= offered.mostUp(down) && (keepsRatio || isSmallest)) {
                return leavesOf(offered, ports, leaves, up);
            }
            if (isSmallest) {
                throw leafOverflows(offered, {down, up}, 0, 1);
            }
        }
    }

private:
    [[nodiscard]] SwitchPorts portsOfEach(const PortCounts& ports, int leaves) const {
        SwitchPorts offered = leafPortsFor(m_network.spec, m_model, m_protocol, ports.begin()->first);
        for (auto run = std::next(ports.begin()); run != ports.end(); ++run) {
            // A port runs at any lower speed too, so this cannot fail.
            offered = offered.beside({divideUp(run->second, leaves), run->first}).value_or(offered);
        }
        return offered;
    }

    [[nodiscard]] LeafSet leavesOf(const SwitchPorts& offered, const PortCounts& ports, int leaves,
                                   int uplinks) const {
        const int down = divideUp(ports.begin()->second, leaves);
        const FabricSpec& spec = m_network.spec;
        if (!spec.leaf.uplinks) {
            // A round number of uplinks can be divided evenly among the spines.
            const int step = spec.spine.count.value_or(8);
            const int most = offered.mostUp(down);
            uplinks = divideUp(uplinks, step) * step;
            if (uplinks > most) {
                uplinks = spec.spine.count && most >= step ? most - most % step : most;
            }
        }
        LeafSet set{.network = m_network.id,
                    .equipment = offered.equipment({down, uplinks}),
                    .leavesPerRail = leaves,
                    .upPorts = uplinks};
        for (const auto& [speed, count] : ports) {
            set.downPorts += divideUp(count, leaves);
        }
        return set;
    }

    Network m_network;
    HardwarePtr m_model;
    Protocol m_protocol;
    bool m_keepsRatio = false; ///< The uplinks are copied from existing leaves, so the ratio still applies.
};

const PortInfo& fastestOf(const std::vector<PortInfo>& ports) {
    return *std::ranges::max_element(ports, {}, &PortInfo::speed);
}

HardwarePtr modelFor(const PortInfo& port, const Network& network, const LeafSet* existing,
                     const HardwarePtr& computeLeaf, const Catalog& catalog) {
    if (existing != nullptr &&
        modeFor(existing->equipment->hardware().banks.front(), port.speed, port.protocol)) {
        return existing->equipment->setup().hardware;
    }
    return serviceSwitchFor(port, network, computeLeaf, catalog);
}

LeafSet planOutOfBand(const UnitPlan& unit, const Network& network, const SwitchPorts& ports,
                      int powerStripsPerRack) {
    const Hardware& node = unit.node->hardware();
    const int racks = unit.nodesPerRack > 0 ? divideUp(unit.nodes, unit.nodesPerRack) : 0;
    LeafSet leaves{.network = network.id};
    leaves.upPorts = network.spec.leaf.uplinks.value_or(
        std::max(defaults().outOfBandUplinks, network.spec.spine.count.value_or(0)));
    leaves.downPorts = ports.mostDown(leaves.upPorts);
    if (leaves.downPorts < 1) {
        throw leafOverflows(ports, {1, leaves.upPorts}, 0, 2);
    }
    leaves.equipment = ports.equipment({leaves.downPorts, leaves.upPorts});
    int switches = 0;
    for (const LeafSet& other : unit.leafSets) {
        switches += other.leaves();
    }
    // A fat tree has up to two spines or cores for each leaf, and their management ports come here too.
    const int needed = unit.nodes * unit.node->portsFor(Purpose::OutOfBand) + 3 * switches +
                       (node.isRackScale() ? 0 : powerStripsPerRack * racks);
    const int perRack =
        divideUp(static_cast<int>(node.figure(FigureKind::RackManagementPorts)), leaves.downPorts);
    leaves.leavesPerRail =
        std::min(limits::cages, std::max(divideUp(needed, leaves.downPorts), racks * perRack));
    return leaves;
}

/// The down ports of this speed that a leaf has.
int downPortsAt(const LeafSet& leaves, Gbps speed) {
    const auto down = std::span(leaves.equipment->ports())
                          .first(leaves.equipment->firstUpPort(leaves.downPorts, leaves.upPorts));
    return std::min(leaves.downPorts, static_cast<int>(std::ranges::count(down, speed, &PortInfo::speed)));
}

} // namespace

HardwarePtr serviceSwitchFor(const PortInfo& port, const Network& network, const HardwarePtr& computeLeaf,
                             const Catalog& catalog) {
    if (network.spec.leaf.model) {
        return network.spec.leaf.model;
    }
    HardwarePtr defaultModel;
    for (const QString& id : defaults().serviceSwitches) {
        const HardwarePtr model = catalog.get(id, HardwareKind::Switch);
        if (!defaultModel && modeFor(model->banks.front(), port.speed, port.protocol)) {
            defaultModel = model;
        }
    }
    const bool computeLeafHasSuchPorts =
        computeLeaf && std::ranges::any_of(computeLeaf->banks.front().modes, [&](const PortMode& mode) {
            return mode.speed == port.speed && compatible(mode.protocol, port.protocol);
        });
    if (computeLeafHasSuchPorts && (!defaultModel || defaultModel->maker != computeLeaf->maker)) {
        return computeLeaf;
    }
    if (!defaultModel) {
        throw Error(Text::tr("No switch in the catalog takes the port %1 (%2).")
                        .with(port.name, describe(PortMode{1, port.speed, port.protocol})));
    }
    return defaultModel;
}

std::optional<LeafSet> planServiceLeaves(const UnitPlan& unit, const Network& network,
                                         const LeafSet* existing, int powerStripsPerRack,
                                         const Catalog& catalog) {
    std::vector<PortInfo> nodePorts;
    if (unit.node) {
        std::ranges::copy_if(unit.node->ports(), std::back_inserter(nodePorts),
                             [&](const PortInfo& port) { return network.serves(port.purpose); });
    }
    if (nodePorts.empty()) {
        return std::nullopt;
    }
    const PortInfo& fastest = fastestOf(nodePorts);
    const HardwarePtr computeLeaf =
        unit.leafSets.empty() ? nullptr : unit.leafSets.front().equipment->setup().hardware;
    const HardwarePtr model = modelFor(fastest, network, existing, computeLeaf, catalog);
    if (network.purpose == Purpose::OutOfBand) {
        return planOutOfBand(unit, network,
                             leafPortsFor(network.spec, model, fastest.protocol, fastest.speed),
                             powerStripsPerRack);
    }
    PortCounts ports;
    for (const PortInfo& port : nodePorts) {
        ports[port.speed] += std::max(1, unit.nodes);
    }
    // Each of a node's ports goes to a leaf of its own, so that the node outlives any one of them.
    const int step = std::max(unit.node->portsFor(network.purpose), unit.node->portsFor(fastest.purpose));
    const double ratio = existing != nullptr ? network.oversubscription : leafRatioOf(network);
    return ServiceLeaves(network, existing, model, fastest.protocol).plan(ports, step, ratio);
}

LeafSet planApplianceLeaves(const std::vector<PortInfo>& ports, const Network& network,
                            const LeafSet* existing, const LeafSet* present, const HardwarePtr& computeLeaf,
                            const Catalog& catalog) {
    constexpr int pair = 2;
    PortCounts counts;
    for (const PortInfo& port : ports) {
        ++counts[port.speed];
    }
    const PortInfo& fastest = fastestOf(ports);
    // All nodes read from these few leaves at once, so storage appliances are not oversubscribed.
    const double ratio =
        network.serves(Purpose::Storage) ? std::min(1.0, network.oversubscription) : network.oversubscription;
    LeafSet leaves =
        ServiceLeaves(network, existing, modelFor(fastest, network, existing, computeLeaf, catalog),
                      fastest.protocol)
            .plan(counts, pair, ratio);
    if (present == nullptr || present->upPorts != leaves.upPorts) {
        return leaves;
    }
    leaves.leavesPerRail = std::max(leaves.leavesPerRail, present->leavesPerRail);
    const bool presentShapeWillDo = std::ranges::all_of(counts, [&](const auto& run) {
        return downPortsAt(*present, run.first) >= divideUp(run.second, leaves.leavesPerRail);
    });
    if (presentShapeWillDo) {
        leaves.equipment = present->equipment;
        leaves.downPorts = std::max(leaves.downPorts, present->downPorts);
    }
    return leaves;
}

double readThroughputOf(const Equipment& appliance) {
    constexpr int bitsPerByte = 8;
    double ofPorts = 0;
    for (const PortInfo& port : appliance.ports()) {
        if (port.purpose == Purpose::Storage) {
            ofPorts += port.speed.value() / bitsPerByte;
        }
    }
    const double stated = appliance.hardware().figure(FigureKind::ReadThroughput);
    return stated > 0 ? std::min(stated, ofPorts) : ofPorts;
}

HardwarePtr plainHostFor(const Hardware& host, Purpose purpose) {
    const QByteArray cages =
        JsonRecord().set("count", host.banks.front().cages).set("use", purposeNames(purpose)).toJson();
    const ApplianceRole role =
        purpose == Purpose::Storage ? ApplianceRole::Storage : ApplianceRole::Management;
    return readHardware(parseJson(JsonRecord()
                                      .set("id", host.id.left(50) + '-' + purposeNames(purpose))
                                      .set("kind", hardwareKindNames(HardwareKind::Appliance))
                                      .set("role", applianceRoleNames(role))
                                      .set("name", host.name)
                                      .setList("cages", {cages})
                                      .toJson()));
}

HardwarePtr rackManagementOf(const Equipment& tray) {
    const Hardware& model = tray.hardware();
    const auto managementBank = std::ranges::find(model.banks, Purpose::OutOfBand, &CageBank::purpose);
    const int ports =
        static_cast<int>(std::min<double>(model.figure(FigureKind::RackManagementPorts), limits::cages)) -
        model.nodesPerRack * tray.portsFor(Purpose::OutOfBand);
    if (!model.isRackScale() || ports <= 0 || managementBank == model.banks.end() ||
        managementBank->modes.empty()) {
        return nullptr;
    }
    const QByteArray cages = JsonRecord()
                                 .set("count", ports)
                                 .set("connector", managementBank->connector)
                                 .set("use", purposeNames(Purpose::OutOfBand))
                                 .setList("modes", {toJson(managementBank->modes.front().toString())})
                                 .set("names", QString("mgmt{n}"))
                                 .toJson();
    return readHardware(parseJson(
        JsonRecord()
            .set("id", model.id.left(50) + "-management")
            .set("kind", hardwareKindNames(HardwareKind::Appliance))
            .set("role", applianceRoleNames(ApplianceRole::RackManagement))
            .set("name", QString("Rack management ports"))
            .set("note",
                 QString("The rack's out-of-band ports beside its trays' BMCs. Only their number is known."))
            .setList("cages", {cages})
            .toJson()));
}

} // namespace espalier
