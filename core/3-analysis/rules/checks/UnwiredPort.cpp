#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"
#include "wiring/Organizer.h"
#include "wiring/Reconcile.h"

namespace espalier {
namespace {

struct EmptyPorts {
    std::vector<DeviceId> hosts;
    std::vector<Text> ends;
    RailSet rails;
};

bool hasLeafFor(const FabricIndex& index, const Device& host, const PortInfo& port, NetworkId network) {
    // A management port, or an appliance's, can go to any leaf.
    const auto& candidates = !host.isNode() && index.design().networks[network].isService()
                                 ? index.switches(network)
                                 : index.members(host.group);
    return std::ranges::any_of(candidates, [&](DeviceId id) {
        const Device& leaf = index.device(id);
        return leaf.network == network && leaf.tier == leafTier && leaf.serves(port);
    });
}

bool lacksPlannedLeaves(const FabricIndex& index, const Group& unit, NetworkId network) {
    const LeafSet* planned = unit.plan.leavesIn(network);
    const auto isLeaf = [&](DeviceId id) { return index.device(id).network == network; };
    return planned != nullptr && std::ranges::count_if(index.members(unit.id), isLeaf) < planned->leaves();
}

bool areSpinesTooFullFor(const FabricIndex& index, const LeafSet& leaves) {
    bool hasSpines = false;
    int free = 0;
    for (const DeviceId id : index.switches(leaves.network)) {
        if (index.device(id).tier == spineTier) {
            hasSpines = true;
            free += index.device(id).downPorts - index.portUse(id).down;
        }
    }
    return hasSpines && free < leaves.upPorts;
}

/// Adds the missing leaves of one SU or, if `unit` is invalid, of all. With Extent::UpperSwitches, the leaves
/// also get the spines and cores that they need.
Remedy addLeaves(NetworkId network, GroupId unit, Extent above) {
    const Text leaves =
        unit.valid() ? Text::tr("Add the missing leaves") : Text::tr("Add the missing leaves of every SU");
    return {.action = above == Extent::UpperSwitches ? Text::tr("%1, and switches above them").with(leaves)
                                                     : leaves,
            .apply =
                [network, unit, above](const FabricIndex& index) {
                    Design design = index.design();
                    addMissingLeaves(design, network, unit);
                    organize(design, network, above);
                    reconcile(design, network, Extent::Links, {.uplinksOnly = true});
                    // Only the hosts of the new leaves, and the new switches' management ports, are wired.
                    WiringOptions hosts;
                    WiringOptions newSwitches;
                    for (const Device& device : design.devices) {
                        if (!index.design().devices.contains(device.id)) {
                            newSwitches.only.insert(device.id);
                        } else if (device.network != network && (!unit.valid() || device.group == unit)) {
                            hosts.only.insert(device.id);
                        }
                    }
                    reconcile(design, network, Extent::Links, hosts);
                    const NetworkId management = design.networkFor(Purpose::OutOfBand);
                    if (management.valid() && management != network && !newSwitches.only.empty()) {
                        reconcile(design, management, Extent::Links, newSwitches);
                    }
                    return design;
                },
            .sharedAs = QString("add leaves %1 %2 %3")
                            .arg(network.value())
                            .arg(unit.value())
                            .arg(static_cast<int>(above)),
            .joinsHosts = true};
}

void report(RuleContext& context, NetworkId network, const Group& group, bool leafMissing,
            const EmptyPorts& empty, bool oneOfMany) {
    const Design& design = context.design();
    const int count = countOf(empty.ends);
    Finding finding{.network = network, .devices = empty.hosts, .variant = empty.rails.toString()};
    if (leafMissing) {
        finding.title = empty.rails.empty()
                            ? Text::tr("%1 has no leaf for its hosts").with(group.name)
                            : Text::tr("%1 has no leaf for %2").with(group.name, describe(empty.rails));
        const LeafSet* leaves = group.plan.leavesIn(network);
        const bool fitPlan = std::ranges::all_of(empty.hosts, [&](DeviceId id) {
            return !design.devices[id].isNode() ||
                   (group.plan.node &&
                    design.devices[id].equipment->mode().ports <= group.plan.node->mode().ports);
        });
        if (leaves != nullptr && fitPlan) {
            const GroupId unit = oneOfMany ? GroupId() : group.id;
            finding.remedies = {addLeaves(network, unit, Extent::Groups),
                                addLeaves(network, unit, Extent::UpperSwitches)};
            // Without more spines, the new leaves would take their uplinks from the others.
            if (areSpinesTooFullFor(context.index(), *leaves)) {
                std::ranges::reverse(finding.remedies);
            }
        }
    } else {
        finding.title =
            count == 1
                ? Text::tr("%1 is not wired").with(empty.ends.front())
                : Text::tr("%1 of %2 are not wired")
                      .with(words::ports(count),
                            empty.hosts.size() == 1 ? design.devices[empty.hosts.front()].name : group.name);
        finding.remedies = {remedies::rewire({}, network, empty.hosts)};
        if (lacksPlannedLeaves(context.index(), group, network)) {
            finding.remedies.push_back(addLeaves(network, group.id, Extent::Groups));
        }
    }
    finding.detail =
        Text::count(count, Text::tr("%1 port is empty: %2."), Text::tr("%1 ports are empty: %2."))
            .with(Text::list(empty.ends, 3));
    context.report(std::move(finding));
}

} // namespace

void checkUnwiredPort(RuleContext& context) {
    const Design& design = context.design();
    const FabricIndex& index = context.index();
    std::array<NetworkId, purposeNames.names.size()> networkFor;
    for (std::size_t purpose = 0; purpose < networkFor.size(); ++purpose) {
        networkFor.at(purpose) = design.networkFor(static_cast<Purpose>(purpose));
    }
    std::map<std::tuple<NetworkId, GroupId, bool>, EmptyPorts> found;
    std::vector<char> wired;
    for (const Device& host : design.devices) {
        const std::vector<PortInfo>& ports = host.equipment->ports();
        wired.assign(ports.size(), 0);
        for (const Attachment& link : index.attachments(host.id)) {
            if (link.port >= 0) {
                wired[link.port] = 1;
            }
        }
        for (int at = host.equipment->fabricPorts(); at < countOf(ports); ++at) {
            const NetworkId network = networkFor.at(static_cast<std::size_t>(ports[at].purpose));
            if (wired[at] != 0 || !network.valid() || network == host.network) {
                continue;
            }
            EmptyPorts& empty = found[{network, host.group, !hasLeafFor(index, host, ports[at], network)}];
            if (empty.hosts.empty() || empty.hosts.back() != host.id) {
                empty.hosts.push_back(host.id);
            }
            empty.ends.emplace_back(host.name + ' ' + ports[at].name);
            if (ports[at].rail.valid()) {
                empty.rails.insert(ports[at].rail);
            }
        }
    }
    const auto unitsWithoutLeaves =
        std::ranges::count_if(found, [](const auto& entry) { return std::get<bool>(entry.first); });
    for (const auto& [kind, empty] : found) {
        report(context, std::get<NetworkId>(kind), design.groups[std::get<GroupId>(kind)],
               std::get<bool>(kind), empty, unitsWithoutLeaves > remedies::manyFindings);
    }
}

} // namespace espalier
