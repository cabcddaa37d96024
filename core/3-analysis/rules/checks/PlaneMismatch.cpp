#include "base/Numbers.h"
#include "edit/DeviceEdits.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"
#include "rules/checks/MisplacedLinks.h"

namespace espalier {

void checkPlaneMismatch(RuleContext& context) {
    const Design& design = context.design();
    const LinkFaults& faults = context.linkFaults();
    for (const auto& stray : faults.strayPlanes) {
        const Device& device = design.devices[stray.first];
        context.report({.network = device.network,
                        .title = Text::tr("%1 is in the wrong plane").with(device.name),
                        .detail = Text::tr("It is set to plane %1, but its links go to plane %2.")
                                      .with(device.plane.value(), stray.second.value()),
                        .devices = {device.id},
                        .remedies = {{Text::tr("Set it to plane %1").with(stray.second.value()),
                                      [stray](const FabricIndex& index) {
                                          return setPlane(index.design(), {stray.first}, stray.second);
                                      }}}});
    }
    reportMisplaced(context, faults.wrongPlane, Misplacement::ByPlane);

    // Uplinks that were swapped join the same two planes, and are one fault.
    std::map<std::tuple<NetworkId, Plane, Plane>, Finding> joins;
    for (const LinkId id : faults.betweenPlanes) {
        const Link& link = design.links[id];
        const Plane lower = design.devices[link.a.device].plane;
        const Plane upper = design.devices[link.b.device].plane;
        Finding& finding = joins[{link.network, std::min(lower, upper), std::max(lower, upper)}];
        finding.links.push_back(id);
        finding.devices.insert(finding.devices.end(), {link.a.device, link.b.device});
    }
    for (auto& [planes, finding] : joins) {
        finding.network = std::get<0>(planes);
        finding.title = Text::tr("Planes %1 and %2 are joined by %3")
                            .with(std::get<1>(planes).value(), std::get<2>(planes).value(),
                                  words::links(countOf(finding.links)));
        finding.detail = Text::tr("%1; there may be none.").with(remedies::listLinks(design, finding.links));
        finding.remedies = {remedies::replaceLinks(finding.links)};
        context.report(std::move(finding));
    }
}

} // namespace espalier
