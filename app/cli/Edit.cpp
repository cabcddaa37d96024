#include "Command.h"
#include "edit/DeviceEdits.h"
#include "edit/DeviceProperties.h"
#include "model/FabricIndex.h"

namespace espalier::cli {
namespace {

Status runEdit(Invocation& invocation) {
    const FabricIndex index(invocation.open());
    Devices devices;
    for (const QString& name : invocation.arguments().mid(1)) {
        std::ranges::copy(devicesNamed(index, name), std::back_inserter(devices));
    }
    const Catalog catalog = invocation.catalog();
    invocation.saveAndListEdit(index.design(), [&](Design design) {
        for (const QString& assignment : invocation.values("set")) {
            const DeviceProperty& property =
                findById(deviceProperties(), assignment.section('=', 0, 0), Text::tr("property"));
            design = setProperty(design, devices, property, assignment.section('=', 1), catalog);
        }
        if (invocation.has("onto")) {
            design = moveHosts(design, devices, design.groupNamed(invocation.value("onto")));
        }
        return design;
    });
    return Status::Done;
}

} // namespace

Command editCommand() {
    return {"edit",
            {"FILE", "NAME..."},
            Text::tr("Change devices, as the inspector does."),
            options::editing({{"set", Text::tr("One of %1.").with(idsOf(deviceProperties()).join(", ")).str(),
                               "KEY=VALUE"},
                              {"onto", Text::tr("Move nodes, with their racks, to this SU.").str(), "GROUP"},
                              options::catalog()}),
            {"o"},
            runEdit};
}

} // namespace espalier::cli
