#include "Command.h"
#include "rules/Rules.h"

namespace espalier::cli {
namespace {

Design fixed(const Design& design, const QString& which) {
    if (!which.contains(':')) {
        return fixAll(design, which.isEmpty() ? which : findById(rules(), which, Text::tr("rule")).id);
    }
    const Findings findings = check(FabricIndex(design));
    const Finding& finding = findings.withKey(which);
    if (!finding.fix) {
        throw Error(Text::tr("There is no evident fix for this: %1").with(finding.message()));
    }
    return finding.fix->apply(design);
}

Status run(Invocation& invocation) {
    const Design before = invocation.open();
    invocation.saveChanges(before, fixed(before, invocation.arguments().value(1)));
    return Status::Done;
}

} // namespace

Command fixCommand() {
    return {"fix",
            {"FILE", "[RULE|KEY]"},
            Text::tr("Apply the fix of one finding, of all of a rule, or of all."),
            options::editing(),
            {"o"},
            run};
}

} // namespace espalier::cli
