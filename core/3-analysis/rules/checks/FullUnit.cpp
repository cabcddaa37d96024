#include "rules/checks/FullUnit.h"

#include "base/Numbers.h"
#include "edit/DeviceEdits.h"
#include "edit/Restate.h"
#include "edit/UnitChoice.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "wiring/plan/LeafPlan.h"

namespace espalier {
namespace {

int nodesIn(const FabricIndex& index, const Group& unit) {
    return static_cast<int>(std::ranges::count_if(index.members(unit.id),
                                                  [&](DeviceId id) { return index.device(id).isNode(); }));
}

/// How many nodes move: `nodes`, and the other nodes in their racks.
int withRackMates(const FabricIndex& index, const Group& unit, const std::vector<DeviceId>& nodes) {
    std::set<RackId> racks;
    for (const DeviceId id : nodes) {
        if (const RackId rack = index.device(id).rack;
            rack.valid() && !index.design().racks[rack].forSwitches) {
            racks.insert(rack);
        }
    }
    const auto mates = std::ranges::count_if(index.members(unit.id), [&](DeviceId id) {
        return index.device(id).isNode() && racks.contains(index.device(id).rack);
    });
    return std::max(countOf(nodes), static_cast<int>(mates));
}

/// Uplink ports become down ports on every leaf. Of the uplinks that are left, the most that need no more
/// spines are kept.
std::optional<Remedy> largerUnits(const FabricIndex& index, const Group& unit, const LeafSet& leaves) {
    const Design& design = index.design();
    const FabricSpec& spec = design.networks[leaves.network].spec;
    if (leaves.attach == Attach::ByRack || leaves.leavesPerRail > 1 || leaves.upPorts == 0) {
        return std::nullopt;
    }
    const int nodes = nodesIn(index, unit);
    const int units = countOf(design.units());
    const SwitchPorts ports = leafPortsFor(spec, *leaves.equipment);
    const int down = leaves.downPorts / unit.plan.nodes * nodes;
    FabricNeeds needs = needsOf(spec, leaves, units, qint64{units} * leaves.leaves());
    const std::optional<FabricPlan> currentPlan = planFabric(needs);
    for (needs.uplinks = std::min(leaves.upPorts, ports.mostUp(down) - leaves.peerPorts);
         currentPlan && needs.uplinks > 0; --needs.uplinks) {
        if (const auto plan = planFabric(needs); plan && plan->switches() <= currentPlan->switches()) {
            const Settings larger{{"su_nodes", QString::number(nodes)},
                                  {"uplinks", QString::number(needs.uplinks)}};
            return Remedy{Text::tr("Make every SU hold %1, at %2")
                              .with(words::nodes(nodes), words::ratio(ports.ratioOf({down, needs.uplinks}))),
                          [larger](const FabricIndex& now) {
                              return restate(now.design(), now.design().mainNetwork(), larger,
                                             Catalog::builtIn());
                          }};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Remedy> waysOutOfFullUnit(const FabricIndex& index, const Group& unit,
                                      const std::vector<DeviceId>& nodes) {
    const Design& design = index.design();
    const LeafSet* leaves = unit.plan.leavesIn(design.mainNetwork());
    if (leaves == nullptr) {
        return {};
    }
    std::vector<Remedy> ways;
    const int moving = withRackMates(index, unit, nodes);
    const auto withRoom = std::ranges::find_if(design.groups, [&](const Group& other) {
        return other.plan.node && other.plan.node == unit.plan.node &&
               nodesIn(index, other) + moving <= other.plan.nodes;
    });
    if (withRoom != design.groups.end()) {
        ways.push_back({Text::tr("Move to %1").with(withRoom->name),
                        [nodes, other = withRoom->id](const FabricIndex& now) {
                            return moveHosts(now.design(), nodes, other);
                        }});
    }
    try {
        const std::optional<UnitPlan> small = planForSmallUnit(design, unit.plan, moving);
        if (small && remedies::hasRoomFor(design, small->leafSets.front())) {
            ways.push_back({Text::tr("Move to a small SU of %1")
                                .with(words::switches(small->leafSets.front().leaves(), leafTier)),
                            [nodes, small](const FabricIndex& now) {
                                return moveHosts(now.design(), nodes, {}, small);
                            }});
        }
        if (remedies::hasRoomFor(design, *leaves) && moving <= unit.plan.nodes) {
            ways.push_back({Text::tr("Move to a new SU"),
                            [nodes](const FabricIndex& now) { return moveHosts(now.design(), nodes, {}); }});
        }
        if (const std::optional<Remedy> larger = largerUnits(index, unit, *leaves)) {
            ways.push_back(*larger);
        }
    } catch (const Error&) {
        return ways; // Hardware that does not go together has no plan, and findings of its own.
    }
    return ways;
}

} // namespace espalier
