#include "workload/Efficiencies.h"

#include "workload/Job.h"

#include <cmath>

namespace espalier {

Efficiencies::Efficiencies(const Settings& settings) {
    static const SettingSpecs specs = efficiencySettings();
    const Settings all = settings.only(specs).checked(specs);
    matmul = all.number("matmul_efficiency");
    halfSpeedHidden = all.number("half_speed_hidden");
    if (all.has("mfu")) {
        statedCompute = all.number("mfu");
    }
    scaleUp = all.number("scale_up_efficiency");
    fabric = all.number("fabric_efficiency");
    scaleUpStepSeconds = all.number("scale_up_step_us") / 1e6;
    fabricStepSeconds = all.number("fabric_step_us") / 1e6;
    dataOverlap = all.number("dp_overlap");
}

double Efficiencies::ofCompute(double hidden) const {
    return statedCompute.value_or(matmul * hidden / (hidden + halfSpeedHidden));
}

SettingSpecs linkEfficiencySettings() {
    using enum SettingSpec::Type;
    const Text share = Text::tr("The share of the line rate that a large collective reaches.");
    const Text step = Text::tr("What one step of a collective takes, however little it sends.");
    return {{"scale_up_efficiency", Number, Text::tr("Scale-up efficiency"), share, "0.88", 0.01, 1},
            {"fabric_efficiency", Number, Text::tr("Fabric efficiency"), share, "0.95", 0.01, 1},
            {"scale_up_step_us", Number, Text::tr("Scale-up step, µs"), step, "4", 0, 1e6},
            {"fabric_step_us", Number, Text::tr("Fabric step, µs"), step, "10", 0, 1e6}};
}

SettingSpecs efficiencySettings() {
    using enum SettingSpec::Type;
    SettingSpecs specs{
        {"mfu",
         Number,
         Text::tr("Share of peak FLOP/s"),
         Text::tr("What a GPU reaches while it computes. By default it follows from the next two."),
         {},
         0.01,
         1},
        {"matmul_efficiency", Number, Text::tr("Matrix efficiency"),
         Text::tr("The share of peak FLOP/s that very large matrix products reach."), "0.75", 0.01, 1},
        {"half_speed_hidden", Number, Text::tr("Half-speed hidden size"),
         Text::tr("The hidden size at which other work takes as long as the matrix products."), "3350", 0,
         1e7},
        {"dp_overlap", Number, Text::tr("DP overlap"),
         Text::tr("The most of the gradients' exchange that computing can hide; an assumption."), "0.8", 0,
         1}};
    specs.front().heading = Text::tr("The model's constants");
    std::ranges::copy(linkEfficiencySettings(), std::back_inserter(specs));
    return specs;
}

double expectedAllReduceSeconds(double bytes, double gpus, double domain, double scaleUpRate,
                                double fabricRate, const Efficiencies& efficiencies) {
    const double local = std::min(gpus, domain);
    const double inside = scaleUpRate * efficiencies.scaleUp;
    const double inDomain = ringAllReduceSeconds(bytes, local, inside, efficiencies.scaleUpStepSeconds);
    if (gpus <= domain) {
        return inDomain;
    }
    // Each NIC of a domain carries a ring or a tree of its own.
    const double across = local * fabricRate * efficiencies.fabric;
    const double ring = ringAllReduceSeconds(bytes, gpus, local > 1 ? std::min(inside, across) : across,
                                             efficiencies.fabricStepSeconds);
    const double tree = inDomain + 2 * bytes / across +
                        2 * std::ceil(std::log2(gpus / domain)) * efficiencies.fabricStepSeconds;
    return std::min(ring, tree);
}

} // namespace espalier
