#include "Command.h"
#include "edit/FabricEdits.h"

namespace espalier::cli {
namespace {

Status run(Invocation& invocation) {
    const Design before = invocation.open();
    const Design completed = completeFabric(before);
    invocation.saveChanges(before, invocation.has("all-networks")
                                       ? addServiceNetworks(completed, invocation.catalog())
                                       : completed);
    return Status::Done;
}

} // namespace

Command completeCommand() {
    return {"complete",
            {"FILE"},
            Text::tr("Add the leaves, spines, cores and links that are missing."),
            options::editing({QCommandLineOption("all-networks",
                                                 Text::tr("Add storage, in-band and out-of-band too.").str()),
                              options::catalog()}),
            {"o"},
            run};
}

} // namespace espalier::cli
