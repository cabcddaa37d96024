#include "rules/Remedies.h"

#include "base/Numbers.h"
#include "edit/DeviceEdits.h"
#include "edit/LinkEdits.h"
#include "model/Words.h"
#include "wiring/Assembler.h"
#include "wiring/Organizer.h"
#include "wiring/Slices.h"
#include "wiring/Wiring.h"

namespace espalier::remedies {
namespace {

Text spinesAndCores(int spines, int cores) {
    if (spines > 0 && cores > 0) {
        return Text::tr("%1 and %2")
            .with(words::switches(spines, spineTier), words::switches(cores, coreTier));
    }
    return cores > 0 ? words::switches(cores, coreTier) : words::switches(spines, spineTier);
}

/// One small switch in a group of larger ones cannot take its share, however the links are dealt.
std::optional<Completion> replacementOfSmallSwitches(const Design& design, NetworkId network) {
    std::map<GroupId, std::vector<const Device*>> groups;
    for (const Device& device : design.devices) {
        if (device.network == network && device.tier > leafTier) {
            groups[device.group].push_back(&device);
        }
    }
    const auto portsOf = [](const Device* device) { return device->equipment->fabricPorts(); };
    for (const auto& [group, members] : groups) {
        std::vector<const Device*> bySize = members;
        std::ranges::sort(bySize, {}, portsOf);
        const EquipmentPtr usual = bySize[bySize.size() / 2]->equipment;
        std::vector<DeviceId> small;
        for (const Device* device : members) {
            if (portsOf(device) < usual->fabricPorts()) {
                small.push_back(device->id);
            }
        }
        if (small.empty()) {
            continue;
        }
        return Completion{
            countOf(small),
            Text::tr("%1 has %2, where the others of its group have %3.")
                .with(bySize.front()->name, words::ports(portsOf(bySize.front())), usual->fabricPorts()),
            Fix{Text::tr("Replace with %1").with(usual->hardware().name),
                [small, usual, network](const Design& edited) {
                    Design replaced = replaceSwitches(edited, small, usual);
                    completeNetwork(replaced, network, {.moveHandMade = true});
                    return replaced;
                }}};
    }
    return std::nullopt;
}

/// A few switches past a count that divides the uplinks are sooner taken away than made up to the next.
std::optional<Completion> removalOfSurplus(const Design& design, const std::vector<Slice>& slices,
                                           int missing) {
    const auto members = membersByGroup(design);
    std::vector<DeviceId> surplus;
    Text arithmetic;
    for (const Slice& slice : slices) {
        const FabricPlan plan = planSlice(slice);
        for (const GroupId id : slice.groups) {
            if (plan.stages.empty() || design.groups[id].tier != Tier(plan.tiers()) ||
                countOf(members[id]) < plan.stages.back().switchesPerGroup) {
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
    return Completion{countOf(surplus), arithmetic,
                      Fix{Text::tr("Remove %1").with(words::names(design, surplus, 2)),
                          [surplus, network = slices.front().network](const Design& edited) {
                              Design smaller = removeDevices(edited, surplus);
                              completeNetwork(smaller, network, {.moveHandMade = true});
                              return smaller;
                          }}};
}

Text lockedUplinks(const Design& design, NetworkId network) {
    const auto locked = std::ranges::count_if(design.links, [&](const Link& link) {
        return link.locked && design.devices[link.a.device].network == network;
    });
    return locked == 0 ? Text()
                       : Text::count(locked, Text::tr("%1 uplink is locked, and cannot move to make room."),
                                     Text::tr("%1 uplinks are locked, and cannot move to make room."));
}

/// Where a stray link of another switch sits on the port that is needed, that one has to move too.
Fix refill(const UplinkFault& fault) {
    const Fix local =
        rewire(Text::tr("Add %1").with(words::links(fault.missingLinks)), fault.network, fault.switches);
    return {local.title, [local, fault](const Design& design) {
                Design wired = local.apply(design);
                const FabricIndex index(wired);
                if (std::ranges::any_of(fault.switches, [&](DeviceId id) {
                        return index.portUse(id).up < fault.peersHave;
                    })) {
                    completeNetwork(wired, fault.network, {.moveHandMade = true});
                }
                return wired;
            }};
}

} // namespace

bool hasRoomFor(const Design& design, const LeafSet& leaves) {
    const int more =
        design.networks[leaves.network].railOnly ? leaves.leavesPerRail : leaves.leaves() / leaves.planes;
    return std::ranges::all_of(slicesOf(design, leaves.network), [&](const Slice& slice) {
        return static_cast<int>(std::ranges::count_if(slice.leaves, &DeviceId::valid)) + more <=
               mostLeaves(slice.needs);
    });
}

Completion completion(const Design& design, NetworkId network) {
    if (auto replacement = replacementOfSmallSwitches(design, network)) {
        return *replacement;
    }
    Design planned = design;
    try {
        organize(planned, network, Missing::Leave);
    } catch (const Error& error) {
        return {.arithmetic = error.message()};
    }
    int spines = 0;
    int cores = 0;
    for (const Group& group : planned.groups) {
        if (group.network == network) {
            (group.tier == spineTier ? spines : cores) += group.plannedSwitches;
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
        return *removal;
    }
    const Text have = missing == 0 ? Text::tr("they are there, but not wired evenly")
                                   : Text::tr("the design has %1")
                                         .with(spinesAndCores(spines - missingSpines, cores - missingCores));
    const Text arithmetic =
        Text::tr("It takes %1 (%2) to join %3 with %4 uplinks each, and %5.")
            .with(spinesAndCores(spines, cores), slices.front().upperModel->hardware().name,
                  words::switches(leaves, leafTier), slices.front().needs.uplinks, have);
    return {missing, Text::join({arithmetic, lockedUplinks(design, network)}, " "),
            Fix{missing > 0 ? Text::tr("Add %1").with(spinesAndCores(missingSpines, missingCores))
                            : Text::tr("Wire the uplinks"),
                [network](Design edited) {
                    completeNetwork(edited, network, {.moveHandMade = true});
                    return edited;
                }}};
}

Fix rewire(Text title, NetworkId network, const std::vector<DeviceId>& devices) {
    return {std::move(title), [network, devices](Design design) {
                wire(design, network, {.only = {devices.begin(), devices.end()}, .moveHandMade = true});
                return design;
            }};
}

bool anyLocked(const Design& design, const std::vector<LinkId>& links) {
    return std::ranges::any_of(links, [&](LinkId id) { return design.links[id].locked; });
}

std::optional<Fix> replaceLinks(const Design& design, const std::vector<LinkId>& links) {
    if (anyLocked(design, links)) {
        return std::nullopt;
    }
    std::vector<DeviceId> ends;
    for (const LinkId id : links) {
        ends.insert(ends.end(), {design.links[id].a.device, design.links[id].b.device});
    }
    const Fix refill = rewire({}, design.links[links.front()].network, ends);
    return Fix{links.size() == 1 ? Text::tr("Remove the link and rewire")
                                 : Text::tr("Remove %1 and rewire").with(words::links(countOf(links))),
               [links, refill](const Design& edited) { return refill.apply(removeLinks(edited, links)); }};
}

std::optional<Fix> conform(const Design& design, const std::vector<DeviceId>& devices, const PortInfo& wanted,
                           const HardwarePtr& otherModel) {
    const Device& first = design.devices[devices.front()];
    const PortMode mode{first.equipment->mode().ports, wanted.speed, wanted.protocol};
    if (first.equipment->offers(mode)) {
        return Fix{Text::tr("Set to %1").with(describe(mode)),
                   [devices, mode](const Design& edited) { return setMode(edited, devices, mode); }};
    }
    for (const HardwarePtr& model : {first.equipment->setup().hardware, otherModel}) {
        const EquipmentPtr equipment =
            first.isSwitch() && model ? Equipment::matching(model, wanted.speed, wanted.protocol) : nullptr;
        if (equipment) {
            return Fix{model->id == first.hardware().id
                           ? Text::tr("Set to %1").with(describe(equipment->mode()))
                           : Text::tr("Replace with %1").with(model->name),
                       [devices, equipment](const Design& edited) {
                           return replaceSwitches(edited, devices, equipment);
                       }};
        }
    }
    return std::nullopt;
}

Text listLinks(const Design& design, const std::vector<LinkId>& links) {
    const Link& link = design.links[links.front()];
    const Text first =
        Text::tr("%1 (%2 to %3)")
            .with(design.labelOf(link), words::end(design, link.a), words::end(design, link.b));
    return links.size() == 1 ? first : Text::tr("%1 and %2 more").with(first, links.size() - 1);
}

Finding explain(const Design& design, const UplinkFault& fault) {
    Finding finding{.network = fault.network,
                    .devices = fault.switches,
                    .variant = QString::number(static_cast<int>(fault.cause))};
    if (fault.cause == UplinkFault::Cause::MissingLinks) {
        const Text missing =
            Text::count(fault.missingLinks, Text::tr("%1 link is missing"), Text::tr("%1 links are missing"));
        finding.detail = fault.shortTo.empty()
                             ? Text::tr("%1.").with(missing)
                             : Text::tr("%1, to %2.").with(missing, words::names(design, fault.shortTo));
        if (const auto replacement = replacementOfSmallSwitches(design, fault.network)) {
            finding.detail = Text::join({finding.detail, replacement->arithmetic}, " ");
            finding.fix = replacement->fix;
        } else if (design.devices[fault.worst].uplinkGroup.valid()) {
            finding.fix = refill(fault);
        }
    } else if (fault.cause != UplinkFault::Cause::Budget) {
        const Completion needed = completion(design, fault.network);
        const bool onlyThese = needed.missing == 0 && fault.cause == UplinkFault::Cause::Lopsided;
        finding.detail = onlyThese ? Text() : needed.arithmetic;
        finding.fix = needed.fix;
        if (onlyThese && finding.fix) {
            finding.fix->title = Text::tr("Spread them evenly");
        }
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
        const LinkEnd& usual = lowerIsOdd ? link.b : link.a;
        Mismatch& group = groups[{kindAt(odd), kindAt(usual), design.devices[odd.device].hardware().id,
                                  design.devices[odd.device].network == link.network}];
        group.links.push_back(id);
        group.odd.push_back(odd.device);
        group.oddPort = design.portAt(odd);
        group.usualPort = design.portAt(usual);
        if (design.devices[usual.device].isSwitch()) {
            group.usualSwitch = design.devices[usual.device].equipment->setup().hardware;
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

} // namespace espalier::remedies
