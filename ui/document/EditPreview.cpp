#include "document/EditPreview.h"

#include "guard/FindingChanges.h"
#include "physical/WorkOrder.h"
#include "rules/Rules.h"

namespace espalier {

EditPreview previewOf(const QString& title, const Design& before, const Outcome& outcome) {
    EditPreview preview{title, before, outcome};
    const Findings earlier = check(FabricIndex(before));
    const Findings later = check(FabricIndex(outcome.design));
    for (const Finding* finding : compareFindings(earlier, later).added) {
        preview.newFindings.push_back(finding->title);
    }
    preview.lockedLaidAgain = countLockedLinksLaidAgain(before, outcome.design);
    return preview;
}

} // namespace espalier
