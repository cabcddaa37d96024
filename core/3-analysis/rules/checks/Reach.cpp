#include "base/Numbers.h"
#include "edit/MediaPolicies.h"
#include "edit/RoomEdits.h"
#include "physical/Cables.h"
#include "physical/cabling/LinkFit.h"
#include "rules/Remedies.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

#include <set>

namespace espalier {
namespace {

/// Links that share a cage share a medium, so the choice is reset for those neighbors too.
Design withAutomaticCables(Design design, const std::vector<LinkId>& links) {
    std::set<std::pair<DeviceId, int>> cages;
    for (const LinkId id : links) {
        for (const LinkEnd& end : {design.links[id].a, design.links[id].b}) {
            cages.emplace(end.device, end.port.cage);
        }
    }
    std::vector<LinkId> chosen;
    for (const CableChoice& choice : design.cableChoices) {
        const Link* link = design.links.find(choice.id);
        if (link != nullptr && (cages.contains({link->a.device, link->a.port.cage}) ||
                                cages.contains({link->b.device, link->b.port.cage}))) {
            chosen.push_back(choice.id);
        }
    }
    return chooseCable(std::move(design), chosen, Media::Auto, Metres());
}

std::vector<Remedy> looserCableChoices(const std::vector<LinkId>& links) {
    return {{Text::tr("Let the route choose the cable"),
             [links](const FabricIndex& index) { return withAutomaticCables(index.design(), links); }},
            {Text::tr("Allow any medium"), [links](const FabricIndex& index) {
                 return setRoom(withAutomaticCables(index.design(), links), {{"media", "auto"}});
             }}};
}

/// Why nothing that is allowed spans the link.
Text reachLimitOf(const Design& design, const Cables& cables, const Link& link) {
    const LinkFit fit = fitOf(design, link, *cables.catalog);
    const CablePart& part = cables.partOf(link.id);
    const bool isByPolicy = part.family == Media::Auto && fit.policy != nullptr && fit.policy->isRequired;
    const MediaMask allowed = isByPolicy ? fit.fitting & fit.preferred : fit.fitting;
    Metres reach;
    for (int index = 0; index < countOf(cables.catalog->media); ++index) {
        const MediumPart& medium = cables.catalog->media[index];
        if ((allowed & bitOf(index)) != 0 &&
            (part.family == Media::Auto || medium.medium().family == part.family)) {
            reach = std::max(reach, medium.reach);
        }
    }
    const Text asked = isByPolicy ? fit.policy->choices.join(", ") : mediaNames(part.family);
    const bool isAny = !isByPolicy && part.family == Media::Auto;
    if (reach.known() && reach < part.length) {
        return isAny ? Text::tr("no medium for its cages reaches past %1").with(describe(reach))
                     : Text::tr("%1 reaches %2").with(asked, describe(reach));
    }
    return isAny ? Text::tr("nothing that reaches fits its cages and the other links in them")
                 : Text::tr("no %1 fits its cages and the other links in them").with(asked);
}

} // namespace

void checkReach(RuleContext& context) {
    using enum LinkCabling::Fault;
    const Design& design = context.design();
    const Cables& cables = context.cables();
    std::map<std::pair<NetworkId, LinkCabling::Fault>, std::vector<LinkId>> faulty;
    for (const Link& link : design.links) {
        if (const LinkCabling::Fault fault = cables[link.id].fault;
            fault == OutOfReach || fault == TooShort) {
            faulty[{link.network, fault}].push_back(link.id);
        }
    }
    for (auto& [kind, links] : faulty) {
        std::ranges::stable_sort(links, std::greater(), [&](LinkId id) { return cables.partOf(id).length; });
        const Link& link = design.links[links.front()];
        const Metres length = cables.partOf(link.id).length;
        const Metres route = cables[link.id].route;
        Finding finding{.network = kind.first,
                        .devices = {link.a.device, link.b.device},
                        .links = links,
                        .remedies = looserCableChoices(links)};
        if (const MediaPolicy* policy = policyFor(design, link); policy != nullptr && policy->isRequired) {
            finding.remedies.push_back({Text::tr("Only prefer %1").with(policy->choices.join(", ")),
                                        [required = *policy](const FabricIndex& index) {
                                            MediaPolicy softer = required;
                                            softer.isRequired = false;
                                            return setMediaPolicy(index.design(), softer);
                                        }});
        }
        if (kind.second == TooShort) {
            finding.title = Text::count(countOf(links), Text::tr("%1 cable is shorter than its route"),
                                        Text::tr("%1 cables are shorter than their routes"));
            finding.detail = Text::tr("%1. The first is set to %2, and its route takes %3.")
                                 .with(remedies::listLinks(design, links), describe(length), describe(route));
        } else {
            finding.title = Text::count(countOf(links), Text::tr("No allowed medium spans %1 link"),
                                        Text::tr("No allowed medium spans %1 links"));
            finding.detail =
                Text::tr("%1. The longest takes %2, and %3.")
                    .with(remedies::listLinks(design, links), describe(route.known() ? route : length),
                          reachLimitOf(design, cables, link));
        }
        context.report(std::move(finding));
    }
}

} // namespace espalier
