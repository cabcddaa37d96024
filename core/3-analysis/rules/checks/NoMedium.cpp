#include "base/Numbers.h"
#include "physical/cabling/LinkFit.h"
#include "rules/Remedies.h"
#include "rules/RuleContext.h"
#include "rules/checks/Checks.h"

#include <set>
#include <tuple>

namespace espalier {
namespace {

/// "QSFP112 cage (2 × 200G) of DGX B200".
Text describeCageAt(const Design& design, const LinkEnd& end) {
    const Device& device = design.devices[end.device];
    const PortInfo& port = *design.portAt(end);
    const Cage cage = cageOf(*device.equipment, port);
    return Text::tr("the %1 cage (%2) of %3")
        .with(plugNameOf(cage), describe(PortMode{cage.ports, port.speed, port.protocol}),
              device.hardware().title());
}

/// The cages of links that another rule reports. That rule explains every link in such a cage.
std::set<std::pair<DeviceId, int>> cagesWithOtherFaults(const RuleContext& context) {
    const LinkFaults& faults = context.linkFaults();
    std::vector<LinkId> links = faults.wrongProtocol;
    std::ranges::copy(faults.wrongSpeed, std::back_inserter(links));
    std::ranges::transform(faults.wrongNetwork, std::back_inserter(links), &Misplaced::link);
    std::set<std::pair<DeviceId, int>> cages;
    for (const LinkId id : links) {
        for (const LinkEnd& end : {context.design().links[id].a, context.design().links[id].b}) {
            cages.emplace(end.device, end.port.cage);
        }
    }
    return cages;
}

} // namespace

void checkNoMedium(RuleContext& context) {
    const Design& design = context.design();
    const Cables& cables = context.cables();
    const std::set<std::pair<DeviceId, int>> explained = cagesWithOtherFaults(context);
    std::map<std::tuple<NetworkId, QString, QString>, std::vector<LinkId>> byCages;
    for (const Link& link : design.links) {
        if (cables[link.id].fault == LinkCabling::Fault::NoMedium &&
            !explained.contains({link.a.device, link.a.port.cage}) &&
            !explained.contains({link.b.device, link.b.port.cage})) {
            byCages[{link.network, describeCageAt(design, link.a).str(),
                     describeCageAt(design, link.b).str()}]
                .push_back(link.id);
        }
    }
    for (const auto& [cages, links] : byCages) {
        const auto& [network, lower, upper] = cages;
        const Link& link = design.links[links.front()];
        const bool fitsAlone = fitOf(design, link, *cables.catalog).fitting != 0;
        context.report(
            {.network = network,
             .title = Text::tr("No known part joins %1 to %2").with(lower, upper),
             .detail =
                 (fitsAlone ? Text::tr("%1. A part would fit each, but none fits all the links that share "
                                       "their cages.")
                            : Text::tr("%1. No cable has both plugs, and no optical standard has a module "
                                       "for both cages at this speed."))
                     .with(remedies::listLinks(design, links)),
             .devices = {link.a.device, link.b.device},
             .links = links});
    }
}

} // namespace espalier
