#include "base/Grouping.h"
#include "import/inference/Inference.h"
#include "model/FabricIndex.h"
#include "model/InferredIntent.h"
#include "model/Words.h"

#include <QRegularExpression>

#include <set>
#include <tuple>

namespace espalier {
namespace {

using Plug = Inference::Plug;

/// Devices keep the survey's numbers, so a box's number is its id.
class Assembly {
public:
    explicit Assembly(Inference& inference) : m_inference(inference), m_order(inference.size()) {
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::sort(m_order, naturalLess,
                          [&](int box) -> QStringView { return inference.nameOf(box); });
    }

    Design run() {
        addNetworks();
        for (int box = 0; box < m_inference.size(); ++box) {
            const Inference::Guess& guess = m_inference.boxes[box];
            m_design.devices.add(
                {.name = m_inference.nameOf(box),
                 .equipment = guess.equipment,
                 .tier = guess.tier,
                 .guid = m_inference.survey.boxes()[box].guid,
                 .isSeenOnlyByNeighbors = m_inference.survey.boxes()[box].isSeenOnlyByNeighbors,
                 .network = guess.isSwitch ? m_design.networkFor(guess.network) : NetworkId(),
                 .plane = guess.plane,
                 .rails = guess.rails});
        }
        formUnits();
        formUpperGroups();
        addRacks();
        addLinks();
        return std::move(m_design);
    }

private:
    Device& device(int box) { return m_design.devices.edit(DeviceId(box)); }

    void addNetworks() {
        std::set<Purpose> purposes;
        for (const Inference::Guess& guess : m_inference.boxes) {
            if (guess.isSwitch) {
                purposes.insert(guess.network);
            }
        }
        for (int wire = 0; wire < countOf(m_inference.ports); ++wire) {
            purposes.insert(m_inference.networkOf(wire));
        }
        for (const Purpose purpose : purposes.empty() ? std::set{Purpose::Compute} : purposes) {
            m_design.networks.add(
                {.purpose = purpose,
                 .spec = {.railOnly = m_inference.railOnly && purpose == Purpose::Compute}});
        }
    }

    /// Leaves that share hosts are one SU. One stray cable does not make two into one.
    DisjointSets leafSets() {
        DisjointSets sets(m_inference.size());
        std::map<std::pair<int, int>, int> shared;
        std::vector<int> hosts(m_inference.size());
        for (const Inference::Guess& guess : m_inference.boxes) {
            int first = -1;
            for (const Plug& plug : guess.plugs) {
                if (!guess.isSwitch && device(plug.peer).tier == leafTier &&
                    device(plug.peer).network == m_design.mainNetwork() &&
                    guess.equipment->hardware().kind == HardwareKind::Node) {
                    if (first < 0) {
                        first = plug.peer;
                    }
                    ++shared[std::minmax(first, plug.peer)];
                    ++hosts[plug.peer];
                }
            }
        }
        for (const auto& [leaves, count] : shared) {
            if (count > 1 || std::min(hosts[leaves.first], hosts[leaves.second]) <= 2) {
                sets.join(leaves.first, leaves.second);
            }
        }
        static const QRegularExpression prefix(R"(^su(\d+)\D)", QRegularExpression::CaseInsensitiveOption);
        std::map<int, int> firstNumbered;
        for (const int box : m_order) {
            if (const int number =
                    device(box).tier == leafTier ? prefix.match(device(box).name).captured(1).toInt() : 0;
                number > 0) {
                sets.join(box, firstNumbered.try_emplace(number, box).first->second);
            }
        }
        return sets;
    }

    GroupId addUnit() {
        const int number = m_design.groups.size() + 1;
        return m_design.groups.add(
            {.name = Text::tr("SU %1").with(QString::number(number)).str(), .number = number});
    }

    void formUnits() {
        DisjointSets sets = leafSets();
        std::map<int, GroupId> unitOf;
        std::vector<int> leaves = m_order;
        std::erase_if(leaves, [&](int box) {
            return device(box).tier != leafTier || device(box).network != m_design.mainNetwork();
        });
        // Leaves that serve GPUs come first.
        std::ranges::stable_partition(leaves, [&](int box) { return !device(box).rails.empty(); });
        for (const int box : leaves) {
            GroupId& unit = unitOf[sets.setOf(box)];
            if (!unit.valid()) {
                unit = addUnit();
            }
            device(box).group = unit;
        }
        // Three passes: hosts join the SU of their leaves, then other networks' leaves join the SU of their
        // hosts, and then the hosts that have only such leaves join too.
        GroupId rest;
        for (const Tier tier : {hostTier, leafTier, hostTier}) {
            for (const int box : m_order) {
                if (device(box).tier != tier || device(box).group.valid()) {
                    continue;
                }
                std::map<GroupId, int> votes;
                for (const Plug& plug : m_inference.boxes[box].plugs) {
                    if (device(plug.peer).group.valid()) {
                        ++votes[device(plug.peer).group];
                    }
                }
                device(box).group = mostCommon(votes);
                if (votes.empty() && tier == leafTier) {
                    if (!rest.valid()) {
                        rest = addUnit();
                    }
                    device(box).group = rest;
                }
            }
        }
        for (const int box : m_order) {
            if (device(box).tier == hostTier && !device(box).group.valid()) {
                if (!rest.valid()) {
                    rest = addUnit();
                }
                device(box).group = rest;
            }
        }
        m_inference.notes.push_back(Text::tr("%1, each of leaves that share their hosts.")
                                        .with(words::units(m_design.groups.size())));
    }

    /// The switches of a tier that serve the same ones below are a group.
    void formUpperGroups() {
        DisjointSets sets(m_inference.size());
        std::vector<int> above(m_inference.size(), -1);
        for (int box = 0; box < m_inference.size(); ++box) {
            for (const Plug& plug : m_inference.boxes[box].plugs) {
                if (device(box).isSwitch() && m_inference.isTrunk(plug) &&
                    device(plug.peer).tier == tierAbove(device(box).tier) &&
                    device(plug.peer).network == device(box).network &&
                    device(plug.peer).plane == device(box).plane) {
                    if (above[box] < 0) {
                        above[box] = plug.peer;
                    }
                    sets.join(above[box], plug.peer);
                }
            }
        }
        std::map<int, GroupId> groupOf;
        std::map<std::tuple<NetworkId, Plane, Tier>, std::vector<GroupId>> alike;
        for (const int box : m_order) {
            if (const Device& current = device(box); current.tier > leafTier) {
                GroupId& group = groupOf[sets.setOf(box)];
                if (!group.valid()) {
                    group = m_design.groups.add(
                        {.tier = current.tier, .network = current.network, .plane = current.plane});
                    alike[{current.network, current.plane, current.tier}].push_back(group);
                }
                device(box).group = group;
                ++m_design.groups.edit(group).plannedSwitches;
            }
        }
        for (int box = 0; box < m_inference.size(); ++box) {
            device(box).uplinkGroup = above[box] < 0 ? GroupId() : device(above[box]).group;
            if (above[box] >= 0 && above[above[box]] >= 0) {
                ++m_design.groups.edit(device(box).uplinkGroup).lowerSwitches;
            }
        }
        for (const auto& [kind, groups] : alike) {
            const auto [network, plane, tier] = kind;
            for (int at = 0; at < countOf(groups); ++at) {
                Group& group = m_design.groups.edit(groups[at]);
                group.name =
                    words::upperGroup(tier, groups.size() == 1 ? 0 : at + 1,
                                      alike.contains({network, Plane(1), tier}) ? plane : Plane(), {},
                                      network == m_design.mainNetwork() ? QString()
                                                                        : m_design.networks[network].name())
                        .str();
                group.branch = tier > spineTier ? at : 0;
            }
        }
    }

    /// Without racks, trays that follow each other by name are taken to be one machine, until it is full.
    void addRacks() {
        static const QRegularExpression number(R"(\d+$)");
        QHash<QString, RackId> racks;
        std::map<std::pair<GroupId, QString>, std::pair<DomainId, int>> machines;
        int domains = 0;
        for (const int box : m_order) {
            const Survey::Box& given = m_inference.survey.boxes()[box];
            Device& current = device(box);
            if (const QString name = given.rack.simplified().left(limits::nameLength); !name.isEmpty()) {
                RackId& id = racks[name];
                if (!id.valid()) {
                    id = m_design.racks.add(
                        {.name = checkedName(name), .group = current.group, .forSwitches = true});
                }
                current.rack = id;
                current.rackU = std::clamp(given.u, 0, 900);
                Rack& rack = m_design.racks.edit(id);
                rack.forSwitches = rack.forSwitches && current.hardware().nodesPerRack == 0;
                rack.heightU = std::max(rack.heightU, current.rackU + current.hardware().heightU() - 1);
            }
            if (current.hardware().isRackScale()) {
                auto& [domain, trays] = machines[{
                    current.group, current.rack.valid() ? given.rack : QString(current.name).remove(number)}];
                if (trays % current.hardware().nodesPerRack == 0) {
                    domain = DomainId(domains++);
                }
                ++trays;
                current.domain = domain;
            }
        }
    }

    void addLinks() {
        const std::vector<Survey::Wire>& wires = m_inference.survey.wires();
        std::vector<LinkId> unlabelled;
        for (int at = 0; at < countOf(wires); ++at) {
            const Survey::Wire& wire = wires[at];
            Link link{.network = m_design.networkFor(m_inference.networkOf(at)),
                      .serial = wire.label.mid(2).toInt(),
                      .a = {DeviceId(wire.ends.front().box), m_inference.ports[at].front()},
                      .b = {DeviceId(wire.ends.back().box), m_inference.ports[at].back()},
                      .handMade = true};
            m_design.orient(link);
            const bool isOurs =
                link.serial > 0 && link.serial < 1'000'000'000 && m_design.labelOf(link) == wire.label;
            const Gbps ofPorts = m_design.speedOf(link);
            // A model's ports can run at several speeds, so one that the file does not state is never
            // certain.
            const bool isSpeedAssumed = wire.isSpeedAssumed || (!wire.speed.known() && ofPorts.known());
            const CableChoice choice{m_design.links.add(link),
                                     wire.media,
                                     wire.length,
                                     !ofPorts.known() || wire.speed < ofPorts ? wire.speed : Gbps(),
                                     isOurs || wire.label.isEmpty() ? QString() : checkedName(wire.label),
                                     isSpeedAssumed};
            if (!choice.empty()) {
                m_design.cableChoices.insert(choice);
            }
            int& next = m_design.networks.edit(link.network).nextSerial;
            if (isOurs) {
                next = std::max(next, link.serial + 1);
            } else {
                unlabelled.push_back(choice.id);
            }
        }
        for (const LinkId id : unlabelled) {
            m_design.links.edit(id).serial = m_design.networks.edit(m_design.links[id].network).nextSerial++;
        }
    }

    Inference& m_inference;
    Design m_design;
    std::vector<int> m_order; ///< By name.
};

/// A switch's uplink budget is raised to the most common count among switches of its network, tier and model,
/// unless it has under half that count. If most have 32, a switch with 30 gets 32, and a switch with 8
/// keeps 8.
void setBudgets(Design& design, const FabricIndex& index) {
    using Peers = std::tuple<NetworkId, Tier, QString>;
    const auto peersOf = [](const Device& device) {
        return Peers{device.network, device.tier, device.hardware().id};
    };
    std::map<Peers, std::map<int, int>> uplinks;
    for (const Device& device : design.devices) {
        if (device.isSwitch()) {
            ++uplinks[peersOf(device)][index.portUse(device.id).up];
        }
    }
    std::map<std::pair<NetworkId, Tier>, std::map<double, int>> ratios;
    for (const Device& device : index.design().devices) {
        if (!device.isSwitch()) {
            continue;
        }
        const PortUse& use = index.portUse(device.id);
        const int commonUplinks = mostCommon(uplinks[peersOf(device)]);
        const int ports = device.equipment->fabricPorts();
        Device& edited = design.devices.edit(device.id);
        edited.upPorts =
            std::max(use.up, 2 * use.up < commonUplinks ? 0 : std::min(commonUplinks, ports - use.down));
        edited.downPorts = std::max(0, ports - edited.upPorts);
        if (use.up >= commonUplinks && use.up > 0) {
            ++ratios[{device.network, device.tier}][use.ratio() > 0 ? use.ratio() : 1.0 * use.down / use.up];
        }
    }
    for (const auto& [tier, counts] : ratios) {
        double& target = design.networks.edit(tier.first).oversubscription;
        target = std::clamp(mostCommon(counts), target, 1000.0);
    }
}

/// Where most switches of a tier have links within it, such as the peer links of pairs, those are intended.
void setPeerPorts(Design& design, const FabricIndex& index) {
    std::map<std::pair<NetworkId, Tier>, int> peerLinkMajority;
    std::map<DeviceId, int> peerLinks;
    for (const Device& device : design.devices) {
        if (device.isSwitch()) {
            const auto count =
                std::ranges::count_if(index.attachments(device.id), [&](const Attachment& link) {
                    return link.network == device.network && link.direction == Direction::Level &&
                           link.peer != device.id;
                });
            peerLinks[device.id] = static_cast<int>(count);
            peerLinkMajority[{device.network, device.tier}] += count > 0 ? 1 : -1;
        }
    }
    for (const auto& [id, count] : peerLinks) {
        if (count > 0 && peerLinkMajority[{design.devices[id].network, design.devices[id].tier}] > 0) {
            Device& device = design.devices.edit(id);
            device.peerPorts = count;
            device.downPorts = std::max(index.portUse(id).down, device.downPorts - count);
        }
    }
}

/// Records each SU's contents as its plan, so that the design can grow by a similar SU.
void setPlans(Design& design, const FabricIndex& index) {
    for (const GroupId id : design.units()) {
        std::map<QString, int> models;
        std::map<NetworkId, std::vector<const Device*>> leaves;
        for (const DeviceId member : index.members(id)) {
            const Device& device = design.devices[member];
            if (device.isSwitch()) {
                leaves[device.network].push_back(&device);
            } else if (device.isNode()) {
                models[device.hardware().id] += 1 + device.hardware().gpus;
            }
        }
        UnitPlan plan;
        for (const DeviceId member : index.members(id)) {
            if (const Device& device = design.devices[member];
                device.isNode() && device.hardware().id == mostCommon(models)) {
                plan = {device.equipment, plan.nodes + 1, device.hardware().nodesPerRack, {}};
            }
        }
        for (const auto& [network, networkLeaves] : leaves) {
            const Device& first = *networkLeaves.front();
            const int rails = first.rails.empty() || !plan.node ? 0 : plan.node->hardware().rails();
            LeafSet set{network,
                        first.equipment,
                        rails,
                        std::max(1, first.rails.size()),
                        std::ranges::max(networkLeaves, {}, &Device::plane)->plane.value() + 1,
                        1,
                        std::max(1, first.downPorts),
                        first.upPorts};
            set.leavesPerRail = std::clamp(countOf(networkLeaves) / set.leaves(), 1, limits::cages);
            plan.leafSets.push_back(set);
        }
        design.groups.edit(id).plan = plan;
    }
}

} // namespace

Design assemble(Inference& inference) {
    Design design = Assembly(inference).run();
    const FabricIndex index(design);
    setBudgets(design, index);
    setPeerPorts(design, index);
    setPlans(design, index);
    inferIntent(design);
    inference.notes.push_back(Text::tr("The target is taken to be %1 (down:up), which most switches meet.")
                                  .with(words::ratio(design.networks.begin()->oversubscription)));
    return design;
}

} // namespace espalier
