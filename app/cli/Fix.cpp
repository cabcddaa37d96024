#include "Command.h"
#include "rules/Rules.h"

namespace espalier::cli {
namespace {

Design fixed(const Design& design, const QString& which) {
    if (!which.contains(':')) {
        return fixAll(design, which.isEmpty() ? which : findById(rules(), which, Text::tr("rule")).id);
    }
    return applyFix(design, check(FabricIndex(design)).withKey(which));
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
