#include "edit/DeviceEdits.h"
#include "model/Words.h"
#include "rules/checks/Checks.h"
#include "rules/checks/MisplacedLinks.h"

namespace espalier {

void checkRailMismatch(RuleContext& context) {
    const Design& design = context.design();
    std::vector<Misplaced> links = context.linkFaults().wrongRail;

    struct WrongLinks {
        int count = 0;
        RailSet rails;
    };

    std::map<DeviceId, WrongLinks> arriving;
    for (const Misplaced& link : links) {
        ++arriving[link.leaf].count;
        arriving[link.leaf].rails.insert(link.port->rail);
    }
    // Where every link of a leaf is wrong in the same way, the fault is the leaf's rail setting.
    std::map<GroupId, std::map<DeviceId, RailSet>> mislabelled;
    for (const auto& [leaf, found] : arriving) {
        if (found.count > 1 && found.count == context.index().portUse(leaf).down &&
            found.rails.size() <= design.devices[leaf].rails.size()) {
            mislabelled[design.devices[leaf].group][leaf] = found.rails;
        }
    }
    for (const auto& [unit, leaves] : mislabelled) {
        Finding finding{.network = design.devices[leaves.begin()->first].network};
        std::vector<Text> parts;
        for (const auto& [leaf, rails] : leaves) {
            finding.devices.push_back(leaf);
            parts.push_back(Text::tr("%1 is set to %2, but all its %3 come from %4")
                                .with(design.devices[leaf].name, describe(design.devices[leaf].rails),
                                      words::links(arriving[leaf].count), describe(rails)));
        }
        finding.title = Text::tr("The wrong rail arrives at %1").with(words::names(design, finding.devices));
        finding.detail = Text::tr("%1.").with(Text::list(parts, 2));
        finding.remedies = {
            {Text::tr("Set the rails to match"), [corrected = leaves](const FabricIndex& index) {
                 Design edited = index.design();
                 for (const auto& [leaf, rails] : corrected) {
                     edited = setRails(std::move(edited), {leaf}, rails);
                 }
                 return edited;
             }}};
        context.report(std::move(finding));
    }
    std::erase_if(links, [&](const Misplaced& link) {
        return mislabelled[design.devices[link.leaf].group].contains(link.leaf);
    });
    reportMisplaced(context, links, Misplacement::ByRail);
}

} // namespace espalier
