#include "lab/Calculator.h"

#include "base/Grouping.h"
#include "lab/calculators/Calculators.h"

namespace espalier {

const std::vector<Calculator>& calculators() {
    static const std::vector list{
        allReduceCalculator(),      transferCalculator(),    parallelCalculator(),     memoryCalculator(),
        sweetSpotCalculator(),      reliabilityCalculator(), multisliceCalculator(),   supernodesCalculator(),
        gpusCalculator(),           fatTreeCalculator(),     busBandwidthCalculator(), expertsCalculator(),
        failureDomainsCalculator(), cubeCalculator()};
    return list;
}

Answer calculate(const Calculator& calculator, const Settings& settings, const Catalog& catalog) {
    return calculator.run(settings.checked(calculator.settings), catalog);
}

Settings labSettingsOf(const Design& design) {
    const auto node = std::ranges::find_if(design.devices, [](const Device& device) {
        return device.isNode() && device.hardware().figures.contains(FigureKind::ScaleUpBandwidth) &&
               device.hardware().rails() > 0;
    });
    if (node == design.devices.end()) {
        return {};
    }
    Gbps wired;
    for (const Link& link : design.links) {
        if (link.a.device == node->id && link.network == design.mainNetwork()) {
            wired += design.speedOf(link);
        }
    }
    Settings settings{{"node", node->hardware().id}};
    if (wired.known()) {
        settings.set("fabric_gbytes_per_s",
                     QString::number(wired.value() / 8 / std::max(1, node->hardware().gpus)));
    }
    return settings;
}

} // namespace espalier
