#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkTierViolation(RuleContext& context) {
    const Design& design = context.design();
    std::map<std::tuple<NetworkId, Tier, Tier>, std::vector<LinkId>> byTiers;
    for (const LinkId id : context.linkFaults().outOfTier) {
        const Link& link = design.links[id];
        byTiers[{link.network, design.devices[link.a.device].tierIn(link.network),
                 design.devices[link.b.device].tierIn(link.network)}]
            .push_back(id);
    }
    for (const auto& [kind, links] : byTiers) {
        const auto [network, lower, upper] = kind;
        const Text title = lower == upper
                               ? Text::count(countOf(links), Text::tr("%1 link stays within a tier"),
                                             Text::tr("%1 links stay within a tier"))
                               : Text::count(countOf(links), Text::tr("%1 link skips a tier"),
                                             Text::tr("%1 links skip a tier"));
        Finding finding{
            .network = network,
            .title = title,
            .detail = Text::tr("%1 to %2: %3.")
                          .with(words::role(lower), words::roleId(upper), remedies::listLinks(design, links)),
            .links = links,
            .remedies = {remedies::replaceLinks(links)}};
        // Two links whose ends were swapped are in two findings, and each holds the port that the other
        // needs.
        if (byTiers.size() > 1) {
            Remedy forAll = remedies::replaceLinks(context.linkFaults().outOfTier);
            forAll.sharedAs = "replace all out of tier";
            finding.remedies.push_back(forAll);
        }
        for (const LinkId id : links) {
            finding.devices.insert(finding.devices.end(),
                                   {design.links[id].a.device, design.links[id].b.device});
        }
        context.report(std::move(finding));
    }
}

} // namespace espalier
