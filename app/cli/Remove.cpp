#include "Command.h"
#include "edit/DeviceEdits.h"
#include "edit/LinkEdits.h"
#include "model/FabricIndex.h"

namespace espalier::cli {
namespace {

Design without(const Design& design, const QString& name) {

    const auto link = std::ranges::find_if(design.links, [&](const Link& candidate) {
        return (design.cableChoices.contains(candidate.id) ||
                name.endsWith(QString::number(candidate.serial))) &&
               design.labelOf(candidate) == name;
    });
    return link != design.links.end() ? removeLinks(design, {link->id})
                                      : removeDevices(design, devicesNamed(FabricIndex(design), name));
}

Status run(Invocation& invocation) {
    const Design before = invocation.open();
    Design after = before;
    for (const QString& name : invocation.arguments().mid(1)) {
        after = without(after, name);
    }
    invocation.saveChanges(before, after);
    return Status::Done;
}

} // namespace

Command removeCommand() {
    return {"remove",
            {"FILE", "NAME..."},
            Text::tr("Delete devices and groups by name, and links by label."),
            options::editing(),
            {"o"},
            run};
}

} // namespace espalier::cli
