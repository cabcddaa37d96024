#include "Command.h"
#include "edit/FabricEdits.h"
#include "rules/Rules.h"

namespace espalier::cli {
namespace {

Status runWaive(Invocation& invocation) {
    const Design design = invocation.open();
    const QString key = check(FabricIndex(design)).withKey(invocation.arguments()[1]).key;
    invocation.saveEdit(design, [&](const Design& edited) {
        return invocation.has("undo") ? unwaive(edited, key) : waive(edited, key, invocation.value("reason"));
    });
    return Status::Done;
}

} // namespace

Command waiveCommand() {
    return {"waive",
            {"FILE", "KEY"},
            Text::tr("Accept a finding, by the key that check prints."),
            {{"reason", Text::tr("Why it is acceptable; kept in the file.").str(), "TEXT"},
             QCommandLineOption("undo", Text::tr("Take the waiver back.").str()),
             options::output()},
            {"o"},
            runWaive};
}

} // namespace espalier::cli
