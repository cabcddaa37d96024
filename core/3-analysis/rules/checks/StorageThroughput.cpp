#include "base/Numbers.h"
#include "edit/Restate.h"
#include "rules/RuleContext.h"
#include "rules/analysis/StorageLimits.h"
#include "rules/checks/Checks.h"

namespace espalier {

void checkStorageThroughput(RuleContext& context) {
    const Design& design = context.design();
    if (!design.storageTarget) {
        return;
    }
    const StorageLimits limits = storageLimitsOf(context.index());
    if (limits.throughput() + tolerance >= *design.storageTarget) {
        return;
    }
    Finding finding{.network = design.networkFor(Purpose::Storage),
                    .title = Text::tr("Storage reads at most %1 GB/s, and the target is %2 GB/s")
                                 .with(limits.throughput(), *design.storageTarget),
                    .detail = Text::tr("The appliances deliver %1 GB/s, the uplinks of their leaves carry %2 "
                                       "GB/s of it, and the nodes can take %3 GB/s.")
                                  .with(limits.appliances, limits.fromAppliances, limits.intoNodes)};
    if (limits.appliances < *design.storageTarget) {
        finding.remedies = {
            {Text::tr("Add storage appliances"), [](const FabricIndex& index) {
                 const Design& now = index.design();
                 return restate(now, now.mainNetwork(),
                                {{"storage_gbytes", QString::number(now.storageTarget.value_or(0), 'g', 15)}},
                                Catalog::builtIn());
             }}};
    }
    context.report(std::move(finding));
}

} // namespace espalier
