#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkRailOnly(RuleContext& context) {
    for (const Network& network : context.design().networks) {
        if (!context.islands(network.id).railsUnjoined) {
            continue;
        }
        const auto joined = [id = network.id](Design design) {
            design.networks.edit(id).spec.railOnly = false;
            return design;
        };
        const remedies::Completion needed = remedies::completion(joined(context.design()), network.id);
        Finding finding{
            .network = network.id,
            .title = Text::tr("The rails are not joined"),
            .detail =
                Text::tr("A GPU reaches only those on its own rail, and the others in its scale-up domain.")};
        for (const Remedy& completion : needed.remedies) {
            finding.remedies.push_back(
                {Text::tr("Join the rails"), [joined, completion](const FabricIndex& index) {
                     return completion.apply(FabricIndex(joined(index.design())));
                 }});
        }
        context.report(std::move(finding));
    }
}

} // namespace espalier
