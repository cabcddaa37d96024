#include "base/Numbers.h"
#include "edit/DeviceEdits.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {
namespace {

/// On a switch with room the links take free ports; a host's ports have rails, so there they are made anew.
std::vector<Remedy> relocation(const FabricIndex& index, const Device& device,
                               const std::vector<LinkId>& links) {
    const bool hasRoom = device.isSwitch() && index.design().links[links.front()].network == device.network &&
                         index.portUse(device.id).used + countOf(links) <= device.equipment->fabricPorts();
    if (!hasRoom) {
        return {remedies::replaceLinks(links)};
    }
    const auto move = [links, id = device.id](const FabricIndex& checked) {
        Design design = checked.design();
        Patchboard board(design, checked);
        remedies::assignFreePorts(board, id, links);
        return design;
    };
    return {
        {links.size() == 1 ? Text::tr("Move it to a free port") : Text::tr("Move them to free ports"), move},
        remedies::replaceLinks(links)};
}

void reportShared(RuleContext& context, const Device& device, int port) {
    const Design& design = context.design();
    std::vector<LinkId> links;
    std::vector<Text> parts;
    for (const Attachment& link : context.index().attachments(device.id)) {
        if (link.port == port) {
            links.push_back(link.link);
            parts.push_back(Text::tr("%1 to %2")
                                .with(design.labelOf(design.links[link.link]),
                                      words::end(design, design.links[link.link].endAwayFrom(device.id))));
        }
    }
    // The first link keeps the port: locked links sort first, and hand-made ones last.
    std::ranges::stable_sort(
        links, {}, [&](LinkId id) { return std::pair(!design.links[id].locked, design.links[id].handMade); });
    const QString name = device.equipment->ports()[port].name;
    context.report({.network = design.links[links.front()].network,
                    .title = Text::tr("%1 share %2 %3").with(words::links(countOf(links)), device.name, name),
                    .detail = Text::tr("%1; a port takes one.").with(Text::list(parts)),
                    .devices = {device.id},
                    .links = links,
                    .remedies = relocation(context.index(), device, {links.begin() + 1, links.end()}),
                    .variant = name});
}

/// Gives the cages that these links end in the mode of the rest of their device.
Remedy cagesSetBack(const std::map<DeviceId, std::vector<LinkId>>& absent) {
    return {Text::tr("Set the cages back to the device's mode"), [absent](const FabricIndex& index) {
                Design design = index.design();
                for (const auto& [device, links] : absent) {
                    const PortMode mode = index.device(device).equipment->mode();
                    for (const LinkId id : links) {
                        const Link& link = index.design().links[id];
                        const LinkEnd& end = link.a.device == device ? link.a : link.b;
                        design = setCageMode(std::move(design), device, end.port.cage, mode);
                    }
                }
                return design;
            }};
}

void reportAbsent(RuleContext& context, const std::map<DeviceId, std::vector<LinkId>>& absent) {
    const Design& design = context.design();
    Finding finding;
    for (const auto& [id, links] : absent) {
        finding.devices.push_back(id);
        finding.links.insert(finding.links.end(), links.begin(), links.end());
    }
    const Device& first = design.devices[finding.devices.front()];
    finding.network = design.links[finding.links.front()].network;
    finding.title =
        Text::count(countOf(finding.links), Text::tr("%1 link ends on a port that %2 does not have"),
                    Text::tr("%1 links end on ports that do not exist on %2"))
            .with(words::names(design, finding.devices));
    finding.detail = Text::tr("%1; the cages are set to %2.")
                         .with(remedies::listLinks(design, finding.links), describe(first.equipment->mode()));
    finding.remedies = absent.size() == 1 ? relocation(context.index(), first, finding.links)
                                          : std::vector{remedies::replaceLinks(finding.links)};
    if (!first.equipment->setup().cageModes.empty()) {
        finding.remedies.push_back(cagesSetBack(absent));
    }
    context.report(std::move(finding));
}

} // namespace

void checkPortConflict(RuleContext& context) {
    const Design& design = context.design();
    std::map<std::pair<QString, PortMode>, std::map<DeviceId, std::vector<LinkId>>> absentBySetup;
    std::vector<int> plugs;
    for (const Device& device : design.devices) {
        plugs.assign(device.equipment->ports().size(), 0);
        for (const Attachment& link : context.index().attachments(device.id)) {
            if (link.port >= 0) {
                if (++plugs[link.port] == 2) {
                    reportShared(context, device, link.port);
                }
            } else if (endOf(design.links[link.link], link.side).port.assigned() &&
                       (device.isSwitch() || device.equipment->offers(device.equipment->mode()))) {
                absentBySetup[{device.hardware().id, device.equipment->mode()}][device.id].push_back(
                    link.link);
            }
        }
    }
    for (const auto& [setup, absent] : absentBySetup) {
        reportAbsent(context, absent);
    }
}

} // namespace espalier
