#include "Command.h"
#include "edit/Clipping.h"
#include "model/FabricIndex.h"

namespace espalier::cli {
namespace {

Status runDuplicate(Invocation& invocation) {
    const FabricIndex index(invocation.open());
    const Design& before = index.design();
    std::vector<DeviceId> devices;
    for (const QString& name : invocation.arguments().mid(1)) {
        std::ranges::copy(devicesNamed(index, name), std::back_inserter(devices));
    }
    const GroupId onto = invocation.has("onto") ? before.groupNamed(invocation.value("onto")) : GroupId();
    const Design clipping = clip(before, devices);
    invocation.saveAndListEdit(
        before, [&](const Design& design) { return paste(design, clipping, onto, true).design; });
    return Status::Done;
}

} // namespace

Command duplicateCommand() {
    return {"duplicate",
            {"FILE", "NAME..."},
            Text::tr("Copy SUs or devices, with their wiring and fresh names."),
            options::editing({{"onto", Text::tr("The SU that copied racks or leaves join.").str(), "GROUP"}}),
            {"o"},
            runDuplicate};
}

} // namespace espalier::cli
