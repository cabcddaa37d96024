#include "base/Numbers.h"
#include "rules/Remedies.h"

namespace espalier {

void checkNetworkMismatch(RuleContext& context) {
    const Design& design = context.design();
    std::map<std::pair<NetworkId, Purpose>, Finding> found;
    for (const Misplaced& link : context.linkFaults().wrongNetwork) {
        Finding& finding = found[{design.links[link.link].network, link.port->purpose}];
        finding.links.push_back(link.link);
        finding.devices.push_back(link.host);
    }
    for (auto& [kind, finding] : found) {
        finding.network = kind.first;
        finding.title =
            Text::count(countOf(finding.links), Text::tr("%1 %2 port goes to a switch of the %3 network"),
                        Text::tr("%1 %2 ports go to switches of the %3 network"))
                .with(purposeNames(kind.second), design.networks[kind.first].name());
        finding.detail = Text::tr("%1; there may be none.").with(remedies::listLinks(design, finding.links));
        finding.remedies = {remedies::replaceLinks(finding.links)};
        context.report(std::move(finding));
    }
}

} // namespace espalier
