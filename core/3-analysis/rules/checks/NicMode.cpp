#include "edit/DeviceEdits.h"
#include "model/Words.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

#include <cmath>

namespace espalier {

void checkNicMode(RuleContext& context) {
    const Design& design = context.design();
    std::map<std::pair<QString, PortMode>, std::vector<DeviceId>> wrong;
    const auto adapterOf = [](const Equipment& equipment) {
        return equipment.setup().nic ? equipment.setup().nic->name : equipment.hardware().name;
    };
    for (const Device& device : design.devices) {
        if (!device.isSwitch() && !device.equipment->offers(device.equipment->mode())) {
            wrong[{adapterOf(*device.equipment), device.equipment->mode()}].push_back(device.id);
        }
    }
    for (const auto& entry : wrong) {
        const std::vector<DeviceId>& hosts = entry.second;
        const PortMode mode = entry.first.second;
        const std::vector<PortMode>& offered = design.devices[hosts.front()].equipment->offeredModes();
        const PortMode nearest = std::ranges::min(offered, {}, [&](const PortMode& other) {
            const bool changesProtocol = !compatible(other.protocol, mode.protocol);
            const bool changesPorts = other.ports != mode.ports;
            return std::tuple(changesProtocol, changesPorts,
                              std::abs(other.speed.value() - mode.speed.value()));
        });
        std::vector<Text> modes;
        for (const PortMode& other : offered) {
            modes.push_back(describe(other));
        }
        context.report({.network = design.mainNetwork(),
                        .title = Text::tr("%1 cannot run as %2").with(entry.first.first, describe(mode)),
                        .detail = Text::tr("That is set on %1; it runs only as %2.")
                                      .with(words::names(design, hosts), Text::list(modes, 8)),
                        .devices = hosts,
                        .remedies = {{Text::tr("Set to %1").with(describe(nearest)),
                                      [hosts, nearest](const FabricIndex& index) {
                                          return setMode(index.design(), hosts, nearest);
                                      }}}});
    }
}

} // namespace espalier
