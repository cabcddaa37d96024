#include "base/Numbers.h"
#include "edit/RoomEdits.h"
#include "physical/Cables.h"
#include "rules/Remedies.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

#include <set>

namespace espalier {
namespace {

/// Links that share a cage share a medium, so giving the choice back has to take in their neighbors.
Design freedChoices(Design design, const std::vector<LinkId>& links) {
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

std::vector<Remedy> freerChoices(const std::vector<LinkId>& links) {
    return {{Text::tr("Let the route choose the cable"),
             [links](const FabricIndex& index) { return freedChoices(index.design(), links); }},
            {Text::tr("Allow any medium"), [links](const FabricIndex& index) {
                 return setRoom(freedChoices(index.design(), links), {{"media", "auto"}});
             }}};
}

} // namespace

void checkReach(RuleContext& context) {
    const Design& design = context.design();
    const std::optional<Cables>& planned = context.cablesInDoubt();
    if (!planned) {
        return;
    }
    const Cables& cables = *planned;
    std::map<std::pair<NetworkId, Cable::Fault>, std::vector<LinkId>> faulty;
    for (const Link& link : design.links) {
        if (cables[link.id].fault != Cable::Fault::None) {
            faulty[{link.network, cables[link.id].fault}].push_back(link.id);
        }
    }
    for (auto& [kind, links] : faulty) {
        std::ranges::stable_sort(links, std::greater(), [&](LinkId id) { return cables[id].length; });
        const Cable& worst = cables[links.front()];
        const Link& link = design.links[links.front()];
        Finding finding{.network = kind.first,
                        .devices = {link.a.device, link.b.device},
                        .links = links,
                        .remedies = freerChoices(links)};
        if (kind.second == Cable::Fault::TooShort) {
            finding.title = Text::count(countOf(links), Text::tr("%1 cable is shorter than its route"),
                                        Text::tr("%1 cables are shorter than their routes"));
            finding.detail =
                Text::tr("%1. The first is set to %2, and its route takes %3.")
                    .with(remedies::listLinks(design, links), describe(worst.length), describe(worst.route));
        } else {
            const auto chosen =
                std::ranges::find_if(links, [&](LinkId id) { return cables[id].family != Media::Auto; });
            const Media family = chosen == links.end() ? Media::Auto : cables[*chosen].family;
            const Metres reach = reachOf(design, link, family);
            finding.title = Text::count(countOf(links), Text::tr("No allowed medium spans %1 link"),
                                        Text::tr("No allowed medium spans %1 links"));
            finding.detail =
                Text::tr("%1. The longest takes %2, and %3.")
                    .with(
                        remedies::listLinks(design, links),
                        describe(worst.route.known() ? worst.route : worst.length),
                        !reach.known() || reach >= worst.length
                            ? Text::tr("no %1 fits its cages and the other links in them")
                                  .with(mediaNames(family))
                            : (family == Media::Auto
                                   ? Text::tr("no medium for its cages reaches past %1").with(describe(reach))
                                   : Text::tr("%1 reaches %2").with(mediaNames(family), describe(reach))));
        }
        context.report(std::move(finding));
    }
}

} // namespace espalier
