#include "Command.h"
#include "edit/DeviceEdits.h"
#include "edit/LinkEdits.h"
#include "model/FabricIndex.h"

namespace espalier::cli {
namespace {

Design without(const Design& design, const QString& name) {
    // The serial is tested first, because building every link's label is slow.
    const auto link = std::ranges::find_if(design.links, [&](const Link& candidate) {
        return (design.cableChoices.contains(candidate.id) ||
                name.endsWith(QString::number(candidate.serial))) &&
               design.labelOf(candidate) == name;
    });
    return link != design.links.end() ? removeLinks(design, {link->id})
                                      : removeDevices(design, devicesNamed(FabricIndex(design), name));
}

Status runRemove(Invocation& invocation) {
    invocation.saveAndListEdit(invocation.open(), [&](Design design) {
        for (const QString& name : invocation.arguments().mid(1)) {
            design = without(design, name);
        }
        return design;
    });
    return Status::Done;
}

} // namespace

Command removeCommand() {
    return {"remove",
            {"FILE", "NAME..."},
            Text::tr("Delete devices and groups by name, and links by label."),
            options::editing(),
            {"o"},
            runRemove};
}

} // namespace espalier::cli
