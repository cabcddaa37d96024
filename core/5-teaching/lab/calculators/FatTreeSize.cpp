#include "lab/FatTree.h"
#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"
#include "model/Words.h"

namespace espalier {
namespace {

Answer answerFatTreeSize(const Settings& settings, const Catalog& /*catalog*/) {
    const int ports = settings.integer("ports");
    const int ratio = settings.integer("oversubscription");
    if (ports % 2 != 0) {
        throw Error(Text::tr("ports must be even, not %1.").with(ports));
    }
    const FatTree tree(ports, settings.integer("tiers"), ratio);
    Plot plot{Text::tr("Hosts by radix"), Text::tr("Ports a switch"), Text::tr("Hosts"), {}, true, true};
    for (int tiers = 1; tiers <= 3; ++tiers) {
        plot.series.push_back({words::tiers(tiers)});
        for (int radix = 4; radix <= 512; radix *= 2) {
            plot.series.back().points.emplace_back(radix, FatTree(radix, tiers, ratio).countAt(0));
        }
    }
    return {.results = {numberResult("hosts", Text::tr("Hosts"), static_cast<double>(tree.countAt(0))),
                        numberResult("switches", Text::tr("Switches"), static_cast<double>(tree.switches())),
                        numberResult("links", Text::tr("Links"), static_cast<double>(tree.links()))},
            .plots = {plot},
            .notes = tree.formulas()};
}

} // namespace

Calculator fatTreeCalculator() {
    return {"fat-tree",
            Text::tr("Fat-tree size"),
            Text::tr("The most hosts that K-port switches carry in N tiers. Only the leaves are "
                     "oversubscribed, r:1 (down:up)."),
            {{"ports", SettingSpec::Type::Integer, Text::tr("Ports a switch"), {}, "64", 4, 1024},
             countSetting("tiers", Text::tr("Tiers"), "2", 5),
             countSetting("oversubscription", Text::tr("Oversubscription"), "1", 16)},
            answerFatTreeSize};
}

} // namespace espalier
