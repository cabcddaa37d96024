#include "model/Words.h"
#include "report/DeviceSheets.h"
#include "report/Sections.h"

namespace espalier {

Pages switchPages(const BookSource& source) {
    const Design& design = source.design();
    std::vector<DeviceId> switches;
    for (const Device& device : design.devices) {
        if (device.isSwitch() && source.scope.holds(device) &&
            (!source.scope.network.valid() || device.network == source.scope.network)) {
            switches.push_back(device.id);
        }
    }
    sortByName(design, switches);
    std::ranges::stable_sort(switches, {}, [&](DeviceId id) {
        return std::pair(design.devices[id].network, design.devices[id].tier);
    });
    Pages pages;
    for (const DeviceId id : switches) {
        const Device& device = design.devices[id];
        const Text sheet =
            Text::tr("%1 network: %2").with(words::network(design.networks[device.network]), device.name);
        const Text ports =
            Text::tr("%1 of %2 used")
                .with(source.index->portUse(id).used, words::ports(device.equipment->fabricPorts()));
        append(
            pages,
            deviceSheets(
                source, id,
                {sheet.str(), device.name, Text::join({words::profile(design, device), ports}).str(), {}}));
    }
    return pages;
}

} // namespace espalier
