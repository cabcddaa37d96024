#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkProtocolMismatch(RuleContext& context) {
    const Design& design = context.design();
    for (const remedies::Mismatch& mismatch :
         remedies::groupMismatches(context.index(), context.linkFaults().wrongProtocol)) {
        const Text title =
            Text::tr("%1 meets %2 at %3")
                .with(describe(mismatch.oddPort->protocol), describe(mismatch.majorityPort->protocol),
                      words::names(design, mismatch.odd));
        Finding finding = remedies::explain(design, mismatch, title);
        if (!mismatch.settable()) {
            finding.remedies = {remedies::replaceLinks(mismatch.links)};
        }
        context.report(std::move(finding));
    }
}

} // namespace espalier
