#include "Command.h"
#include "edit/FabricEdits.h"

namespace espalier::cli {
namespace {

Status runComplete(Invocation& invocation) {
    const Design before = invocation.open();
    if (!invocation.has("all-networks")) {
        invocation.saveAndListEdit(before, completeFabric);
        return Status::Done;
    }
    const Catalog catalog = invocation.catalog();
    invocation.saveAndListEdit(
        before, [&](const Design& design) { return completeWithServiceNetworks(design, catalog); });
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
            runComplete};
}

} // namespace espalier::cli
