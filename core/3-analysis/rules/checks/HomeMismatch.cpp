#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkHomeMismatch(RuleContext& context) {
    const Design& design = context.design();
    std::map<GroupId, std::vector<Misplaced>> byUnit;
    for (const Misplaced& link : context.linkFaults().wrongHome) {
        byUnit[design.devices[link.host].group].push_back(link);
    }
    for (const auto& [unit, links] : byUnit) {
        Finding finding{.network = design.links[links.front().link].network};
        std::set<DeviceId> hosts;
        for (const Misplaced& link : links) {
            hosts.insert(link.host);
            finding.links.push_back(link.link);
        }
        finding.devices = {hosts.begin(), hosts.end()};
        finding.title =
            Text::count(countOf(links), Text::tr("%1 port of %2 goes to the wrong leaf of its pair"),
                        Text::tr("%1 ports of %2 go to the wrong leaf of their pair"))
                .with(words::names(design, finding.devices));
        finding.detail = Text::tr("%1.").with(remedies::listLinks(design, finding.links));
        finding.remedies = {
            remedies::rewire(Text::tr("Move them to the right leaves"), finding.network, finding.devices)};
        context.report(std::move(finding));
    }
}

} // namespace espalier
