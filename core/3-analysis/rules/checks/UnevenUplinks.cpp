#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkUnevenUplinks(RuleContext& context) {
    const Design& design = context.design();
    for (const UplinkFault& fault : context.uplinkFaults()) {
        if (fault.oversubscribed) {
            continue;
        }
        const Device& worst = design.devices[fault.worst];
        const bool one = fault.switches.size() == 1;
        const Text subject = one ? Text(worst.name) : words::switches(countOf(fault.switches), worst.tier);
        Finding finding = remedies::explain(context.index(), fault);
        Text numbers;
        if (fault.missingLinks > 0) {
            finding.title = (one ? Text::tr("%1 has fewer uplinks than its peers")
                                 : Text::tr("%1 have fewer uplinks than their peers"))
                                .with(subject);
            numbers = Text::tr("%1 has %2, and its peers have %3.")
                          .with(worst.name, context.index().portUse(worst.id).up, fault.uplinksOfPeers);
        } else {
            finding.title = (one ? Text::tr("%1 spreads its uplinks unevenly")
                                 : Text::tr("%1 spread their uplinks unevenly"))
                                .with(subject);
            numbers = Text::tr("%1 has %2 to one switch above and %3 to another; they should be equal.")
                          .with(worst.name, words::links(fault.mostToOne), fault.fewestToOne);
        }
        finding.detail = Text::join({numbers, finding.detail}, " ");
        context.report(std::move(finding));
    }
}

} // namespace espalier
