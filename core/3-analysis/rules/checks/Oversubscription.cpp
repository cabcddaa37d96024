#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkOversubscription(RuleContext& context) {
    const Design& design = context.design();
    for (const UplinkFault& fault : context.uplinkFaults()) {
        if (!fault.oversubscribed) {
            continue;
        }
        const Device& worst = design.devices[fault.worst];
        const PortUse& use = context.index().portUse(fault.worst);
        const double ratio = use.ratio() > 0 || use.up == 0 ? use.ratio() : 1.0 * use.down / use.up;
        const Text several = words::switches(countOf(fault.switches), worst.tier);
        Finding finding = remedies::explain(context.index(), fault);
        if (use.up == 0) {
            finding.title = fault.switches.size() == 1 ? Text::tr("%1 has no uplinks").with(worst.name)
                                                       : Text::tr("%1 are short of uplinks").with(several);
        } else {
            finding.title =
                fault.switches.size() == 1
                    ? Text::tr("%1 is oversubscribed %2 (down:up)").with(worst.name, words::ratio(ratio))
                    : Text::tr("%1 are oversubscribed %2 (down:up)").with(several, words::ratio(ratio));
        }
        finding.detail = Text::join(
            {Text::tr("%1 has %2 down and %3 up; the target is %4.")
                 .with(worst.name, use.downRate.known() ? describe(use.downRate) : words::links(use.down),
                       use.upRate.known() ? describe(use.upRate) : words::links(use.up),
                       words::ratio(targetRatioOf(design.networks[fault.network], worst))),
             finding.detail},
            " ");
        if (fault.cause == UplinkFault::Cause::Budget && ratio > 0) {
            finding.remedies = {{Text::tr("Make %1 the target").with(words::ratio(ratio)),
                                 [network = fault.network, ratio](const FabricIndex& index) {
                                     Design edited = index.design();
                                     edited.networks.edit(network).oversubscription = ratio;
                                     return edited;
                                 }}};
        }
        context.report(std::move(finding));
    }
}

} // namespace espalier
