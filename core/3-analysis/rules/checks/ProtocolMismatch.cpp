#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkProtocolMismatch(RuleContext& context) {
    const Design& design = context.design();
    for (const remedies::Mismatch& mismatch :
         remedies::groupMismatches(context.index(), context.linkFaults().wrongProtocol)) {
        context.report(
            {.network = design.links[mismatch.links.front()].network,
             .title = Text::tr("%1 meets %2 at %3")
                          .with(describe(mismatch.oddPort->protocol), describe(mismatch.usualPort->protocol),
                                words::names(design, mismatch.odd)),
             .detail = Text::tr("The two ends differ on %1: %2.")
                           .with(words::links(countOf(mismatch.links)),
                                 remedies::listLinks(design, mismatch.links)),
             .devices = mismatch.odd,
             .links = mismatch.links,
             .remedies = mismatch.settable() ? remedies::conform(design, mismatch.odd, *mismatch.usualPort,
                                                                 mismatch.usualSwitch)
                                             : std::vector{remedies::replaceLinks(mismatch.links)}});
    }
}

} // namespace espalier
