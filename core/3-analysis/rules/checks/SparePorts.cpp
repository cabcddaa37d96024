#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"
#include "wiring/plan/SwitchPorts.h"

namespace espalier {

void checkSparePorts(RuleContext& context) {
    const Design& design = context.design();
    const FabricIndex& index = context.index();
    const int units = countOf(design.units());
    for (const Network& network : design.networks) {
        std::vector<DeviceId> tight;
        int held = 0;
        for (const DeviceId id : index.switches(network.id)) {
            const Device& device = index.device(id);
            if (index.portUse(id).used >
                usablePorts(device.equipment->fabricPorts(), network.spec.sparePercent)) {
                tight.push_back(id);
            }
            if (device.tier > leafTier) {
                held += std::max(0, device.downPorts - index.portUse(id).down);
            }
        }
        if (!tight.empty()) {
            const Device& first = index.device(tight.front());
            const int ports = first.equipment->fabricPorts();
            context.report(
                {.network = network.id,
                 .title = Text::count(countOf(tight), Text::tr("%1 switch has too few spare ports"),
                                      Text::tr("%1 switches have too few spare ports")),
                 .detail = Text::tr("%1 has %2 of %3 free, and the target of %4 is %5.")
                               .with(first.name, ports - index.portUse(first.id).used, words::ports(ports),
                                     percent(network.spec.sparePercent / 100),
                                     ports - usablePorts(ports, network.spec.sparePercent)),
                 .devices = tight});
        }
        const int plannedUnits = network.spec.plannedUnits.value_or(0);
        if (plannedUnits > units && held > 0) {
            context.report({.network = network.id,
                            .title = Text::tr("%1 are held for growth").with(words::ports(held)),
                            .detail = Text::tr("The upper tiers are built for %1, and the design has %2.")
                                          .with(words::units(plannedUnits), units),
                            .variant = "growth"});
        }
    }
}

} // namespace espalier
