#include "rules/Remedies.h"

#include "base/Numbers.h"
#include "edit/DeviceEdits.h"
#include "edit/LinkEdits.h"
#include "model/Words.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Reconcile.h"
#include "wiring/Slices.h"
#include "wiring/plan/LeafPlan.h"

namespace espalier::remedies {
namespace {

Text spinesAndCores(int spines, int cores) {
    if (spines > 0 && cores > 0) {
        return Text::tr("%1 and %2")
            .with(words::switches(spines, spineTier), words::switches(cores, coreTier));
    }
    return cores > 0 ? words::switches(cores, coreTier) : words::switches(spines, spineTier);
}

QString sharedName(const char* remedy, int id) {
    return remedy + QString::number(id);
}

/// Three remedies that complete the fabric. The first leaves hosts' links alone, which is all that most
/// faults of uplinks need. The last adds no leaf, for a fabric that has no room for the leaves that an SU
/// lacks.
std::vector<Remedy> completions(const Text& action, NetworkId network) {
    const auto complete = [network](Extent extent, bool uplinksOnly) {
        return [network, extent, uplinksOnly](const FabricIndex& index) {
            Design design = index.design();
            reconcile(design, network, extent, {.moveHandMade = true, .uplinksOnly = uplinksOnly});
            return design;
        };
    };
    return {{action, complete(Extent::AllSwitches, true), sharedName("complete uplinks ", network.value())},
            {action, complete(Extent::AllSwitches, false), sharedName("complete network ", network.value())},
            {action, complete(Extent::UpperSwitches, true),
             sharedName("complete upper tiers ", network.value())}};
}

/// One small switch in a group of larger ones cannot take its share, however the links are dealt.
std::optional<Completion> replacementOfSmallSwitches(const Design& design, std::vector<DeviceId> members) {
    const auto portsOf = [&](DeviceId id) { return design.devices[id].equipment->fabricPorts(); };
    std::ranges::stable_sort(members, {}, portsOf);
    if (members.empty() || portsOf(members.front()) == portsOf(members[members.size() / 2])) {
        return std::nullopt;
    }
    const Device& majority = design.devices[members[members.size() / 2]];
    std::erase_if(members, [&](DeviceId id) { return portsOf(id) >= portsOf(majority.id); });
    const auto replace = [members, equipment = majority.equipment,
                          network = majority.network](const FabricIndex& index) {
        Design replaced = replaceSwitches(index.design(), members, equipment);
        reconcile(replaced, network, Extent::AllSwitches, {.moveHandMade = true, .uplinksOnly = true});
        return replaced;
    };
    return Completion{countOf(members),
                      Text::tr("%1 has %2, where the others of its group have %3.")
                          .with(design.devices[members.front()].name, words::ports(portsOf(members.front())),
                                portsOf(majority.id)),
                      {{Text::tr("Replace with %1").with(majority.hardware().title()), replace,
                        sharedName("replace small switches ", majority.group.value())}}};
}

/// Removes the few switches past a count that divides the uplinks, if at least twice as many are missing.
/// Example: 17 spines do not divide 32 uplinks. Removing 1 gives 16, where reaching 32 would add 15.
std::optional<Completion> removalOfSurplus(const Design& design, const std::vector<Slice>& slices,
                                           int missing) {
    const auto members = membersByGroup(design);
    std::vector<DeviceId> surplus;
    Text arithmetic;
    for (const Slice& slice : slices) {
        const FabricPlan plan = planSlice(slice);
        for (const GroupId id : slice.groups) {
            if (plan.stages.empty() || design.groups[id].tier != Tier(plan.tiers()) ||
                countOf(members[id]) < plan.stages.back().switchesPerGroup || slice.needs.spec.spine.count ||
                slice.needs.spec.core.count) {
                continue;
            }
            const int uplinks =
                plan.tiers() == 2 ? slice.needs.uplinks : plan.stages[plan.stages.size() - 2].upPorts;
            int even = countOf(members[id]);
            while (uplinks % even != 0) {
                --even;
            }
            surplus.insert(surplus.end(), members[id].begin() + even, members[id].end());
            if (even < countOf(members[id])) {
                arithmetic =
                    Text::tr("%1 do not divide %2 uplinks evenly; %3 do.")
                        .with(words::switches(countOf(members[id]), design.groups[id].tier), uplinks, even);
            }
        }
    }
    if (surplus.empty() || 2 * countOf(surplus) > missing) {
        return std::nullopt;
    }
    const NetworkId network = slices.front().network;
    const auto remove = [surplus, network](const FabricIndex& index) {
        Design smaller = removeDevices(index.design(), surplus);
        reconcile(smaller, network, Extent::AllSwitches, {.moveHandMade = true, .uplinksOnly = true});
        return smaller;
    };
    return Completion{countOf(surplus),
                      arithmetic,
                      {{Text::tr("Remove %1").with(words::names(design, surplus, 2)), remove,
                        sharedName("remove surplus ", network.value())}}};
}

/// Redoes the uplinks of every switch that feeds the group. It adds no switch.
Remedy rewireAllBelow(const Group& above) {
    const auto apply = [group = above.id, network = above.network](const FabricIndex& index) {
        std::vector<DeviceId> feeding = index.switches(network);
        std::erase_if(feeding, [&](DeviceId id) { return index.device(id).uplinkGroup != group; });
        return rewire({}, network, feeding).apply(index);
    };
    return {{}, apply, sharedName("rewire below ", above.id.value())};
}

void append(std::vector<Remedy>& remedies, const std::vector<Remedy>& more) {
    remedies.insert(remedies.end(), more.begin(), more.end());
}

Remedy withAutomaticCounts(NetworkId network) {
    const auto apply = [network](const FabricIndex& index) {
        Design design = index.design();
        FabricSpec& spec = design.networks.edit(network).spec;
        spec.spine.count.reset();
        spec.core.count.reset();
        spec.insist = false;
        reconcile(design, network, Extent::UpperSwitches, {.moveHandMade = true, .uplinksOnly = true});
        return design;
    };
    return {Text::tr("Leave the number of spines and cores automatic"), apply,
            sharedName("automatic counts ", network.value())};
}

/// Throws if no tiers of these switches can join the leaves.
Completion completionByPlan(const Design& design, NetworkId network) {
    Design planned = design;
    organize(planned, network, Extent::Groups);
    int spines = 0;
    int cores = 0;
    for (const Group& group : planned.groups) {
        if (group.network == network) {
            int& count = group.tier == spineTier ? spines : cores;
            count += group.plannedSwitches;
        }
    }
    if (spines == 0) {
        return {};
    }
    const std::vector<Slice> slices = slicesOf(planned, network);
    int leaves = 0;
    for (const Slice& slice : slices) {
        leaves += slice.needs.leaves;
    }
    const int missingSpines = missingSwitches(planned, network, spineTier);
    const int missingCores = missingSwitches(planned, network, coreTier);
    const int missing = missingSpines + missingCores;
    if (auto removal = removalOfSurplus(planned, slices, missing)) {
        append(removal->remedies, completions({}, network));
        return *removal;
    }
    const Text have = missing == 0 ? Text::tr("they are there, but not wired evenly")
                                   : Text::tr("the design has %1")
                                         .with(spinesAndCores(spines - missingSpines, cores - missingCores));
    const Text arithmetic =
        Text::tr("It takes %1 (%2) to join %3 with %4 uplinks each, and %5.")
            .with(spinesAndCores(spines, cores), slices.front().needs.ports.spine.model().title(),
                  words::switches(leaves, leafTier), slices.front().needs.uplinks, have);
    return {missing, arithmetic, completions({}, network)};
}

} // namespace

bool hasRoomFor(const Design& design, const LeafSet& leaves) {
    const int more = leaves.leaves() / slicesOf(design.networks[leaves.network].spec, leaves);
    return std::ranges::all_of(slicesOf(design, leaves.network), [&](const Slice& slice) {
        return static_cast<int>(std::ranges::count_if(slice.leaves, &Slot::has_value)) + more <=
               mostLeaves(slice.needs);
    });
}

Completion completion(const Design& design, NetworkId network) {
    const auto members = membersByGroup(design);
    for (const Group& group : design.groups) {
        if (group.network != network) {
            continue;
        }
        if (auto replacement = replacementOfSmallSwitches(design, members[group.id])) {
            return *replacement;
        }
    }
    Completion needed;
    try {
        needed = completionByPlan(design, network);
    } catch (const Error& error) {
        needed.arithmetic = error.message();
    }
    if (const FabricSpec& spec = design.networks[network].spec; spec.spine.count || spec.core.count) {
        needed.remedies.push_back(withAutomaticCounts(network));
    }
    return needed;
}

Remedy rewire(Text action, NetworkId network, const std::vector<DeviceId>& devices) {
    return {
        std::move(action), [network, devices](const FabricIndex& index) {
            Design design = index.design();
            Patchboard board(design, index);
            reconcileLinks(board, network, {.only = {devices.begin(), devices.end()}, .moveHandMade = true});
            return design;
        }};
}

Remedy replaceLinks(const std::vector<LinkId>& links) {
    return {{}, [links](const FabricIndex& index) {
                Design design = index.design();
                Patchboard board(design, index);
                std::map<NetworkId, std::set<DeviceId>> freed;
                for (const LinkId id : std::set(links.begin(), links.end())) {
                    const Link& link = index.design().links[id];
                    freed[link.network].insert({link.a.device, link.b.device});
                    board.remove(id);
                }
                for (const auto& [network, devices] : freed) {
                    reconcileLinks(board, network, {.only = devices, .moveHandMade = true});
                }
                return design;
            }};
}

void assignFreePorts(Patchboard& board, DeviceId device, const std::vector<LinkId>& links) {
    for (const LinkId id : links) {
        const Design& design = board.design();
        const Link link = design.links[id];
        const bool goesUp = design.devices[link.endAwayFrom(device).device].tierIn(link.network) >
                            design.devices[device].tier;
        board.setPort(id, link.a.device == device ? Side::A : Side::B,
                      board.freePort(device, goesUp ? Direction::Up : Direction::Down));
    }
}

std::vector<Remedy> conform(const Design& design, const std::vector<DeviceId>& devices,
                            const PortInfo& wanted, const HardwarePtr& otherModel) {
    const Device& first = design.devices[devices.front()];
    const PortMode mode{first.equipment->mode().ports, wanted.speed, wanted.protocol};
    if (first.equipment->offers(mode)) {
        return {{Text::tr("Set to %1").with(describe(mode)), [devices, mode](const FabricIndex& index) {
                     return setMode(index.design(), devices, mode);
                 }}};
    }
    for (const HardwarePtr& model : {first.equipment->setup().hardware, otherModel}) {
        const EquipmentPtr equipment =
            first.isSwitch() && model ? Equipment::matching(model, wanted.speed, wanted.protocol) : nullptr;
        if (equipment) {
            return {{model->id == first.hardware().id
                         ? Text::tr("Set to %1").with(describe(equipment->mode()))
                         : Text::tr("Replace with %1").with(model->title()),
                     [devices, equipment](const FabricIndex& index) {
                         return replaceSwitches(index.design(), devices, equipment);
                     }}};
        }
    }
    return {};
}

Text listLinks(const Design& design, const std::vector<LinkId>& links) {
    const Link& link = design.links[links.front()];
    const Text first =
        Text::tr("%1 (%2 to %3)")
            .with(design.labelOf(link), words::end(design, link.a), words::end(design, link.b));
    return links.size() == 1 ? first : Text::tr("%1 and %2 more").with(first, links.size() - 1);
}

Finding explain(const FabricIndex& index, const UplinkFault& fault) {
    const Design& design = index.design();
    Finding finding{.network = fault.network,
                    .devices = fault.switches,
                    .variant = QString::number(static_cast<int>(fault.cause))};
    if (fault.cause == UplinkFault::Cause::MissingLinks) {
        const Text missing =
            Text::count(fault.missingLinks, Text::tr("%1 link is missing"), Text::tr("%1 links are missing"));
        finding.detail = fault.shortTo.empty()
                             ? Text::tr("%1.").with(missing)
                             : Text::tr("%1, to %2.").with(missing, words::names(design, fault.shortTo));
        const GroupId above = design.devices[fault.worst].uplinkGroup;
        if (!above.valid()) {
            return finding;
        }
        if (const auto replacement = replacementOfSmallSwitches(design, index.members(above))) {
            finding.detail = Text::join({finding.detail, replacement->arithmetic}, " ");
            finding.remedies = replacement->remedies;
        } else {
            // Where a stray link of another switch sits on the port that is needed, that one has to move too.
            finding.remedies = {rewire({}, fault.network, fault.switches),
                                rewireAllBelow(design.groups[above])};
        }
    } else if (fault.cause != UplinkFault::Cause::Budget) {
        const Completion needed = completion(design, fault.network);
        if (needed.missing == 0 && fault.cause == UplinkFault::Cause::Lopsided) {
            finding.remedies = {rewire(Text::tr("Spread them evenly"), fault.network, fault.switches)};
        } else {
            finding.detail = needed.arithmetic;
        }
        append(finding.remedies, needed.remedies);
    }
    return finding;
}

std::vector<Mismatch> groupMismatches(const FabricIndex& index, const std::vector<LinkId>& links) {
    if (links.empty()) {
        return {};
    }
    const Design& design = index.design();
    using Kind = std::tuple<NetworkId, Gbps, Protocol>;
    std::map<Kind, int> ends;
    for (const Link& link : design.links) {
        for (const PortInfo* port : {design.portAt(link.a), design.portAt(link.b)}) {
            if (port != nullptr) {
                ++ends[{link.network, port->speed, port->protocol}];
            }
        }
    }
    std::map<std::tuple<Kind, Kind, QString, bool>, Mismatch> groups;
    for (const LinkId id : links) {
        const Link& link = design.links[id];
        const auto kindAt = [&](const LinkEnd& end) {
            return Kind{link.network, design.portAt(end)->speed, design.portAt(end)->protocol};
        };
        const bool lowerIsOdd = ends[kindAt(link.a)] < ends[kindAt(link.b)];
        const LinkEnd& odd = lowerIsOdd ? link.a : link.b;
        const LinkEnd& majority = lowerIsOdd ? link.b : link.a;
        Mismatch& group = groups[{kindAt(odd), kindAt(majority), design.devices[odd.device].hardware().id,
                                  design.devices[odd.device].network == link.network}];
        group.links.push_back(id);
        group.odd.push_back(odd.device);
        group.oddPort = design.portAt(odd);
        group.majorityPort = design.portAt(majority);
        if (design.devices[majority.device].isSwitch()) {
            group.majoritySwitch = design.devices[majority.device].equipment->setup().hardware;
        }
    }
    std::vector<Mismatch> mismatches;
    for (auto& [kind, group] : groups) {
        std::ranges::sort(group.odd);
        group.odd.erase(std::ranges::unique(group.odd).begin(), group.odd.end());
        mismatches.push_back(std::move(group));
    }
    return mismatches;
}

Finding explain(const Design& design, const Mismatch& mismatch, Text title) {
    Finding finding{.network = design.links[mismatch.links.front()].network,
                    .title = std::move(title),
                    .detail =
                        Text::tr("The two ends differ on %1: %2.")
                            .with(words::links(countOf(mismatch.links)), listLinks(design, mismatch.links)),
                    .devices = mismatch.odd,
                    .links = mismatch.links};
    if (mismatch.settable()) {
        finding.remedies = conform(design, mismatch.odd, *mismatch.majorityPort, mismatch.majoritySwitch);
    }
    return finding;
}

} // namespace espalier::remedies
