#include "Command.h"
#include "base/Limits.h"
#include "edit/FabricEdits.h"

namespace espalier::cli {
namespace {

Status runGrow(Invocation& invocation) {
    const int total = invocation.integer("su", limits::devices);
    const Design before = invocation.open();
    invocation.saveAndListEdit(before, [total](const Design& design) { return grow(design, total); });
    return Status::Done;
}

} // namespace

Command growCommand() {
    return {"grow",
            {"FILE"},
            Text::tr("Add full SUs, keeping every host link and moving few uplinks."),
            options::editing({{"su", Text::tr("How many SUs there are to be in all.").str(), "TOTAL"}}),
            {"su", "o"},
            runGrow};
}

} // namespace espalier::cli
