#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

Answer answerMultislice(const Settings& settings, const Catalog& catalog) {
    const NodeFigures node(settings, catalog);
    const double stages = settings.number("pp");
    const double domains = settings.number("batch_tokens") / (node.flops() / node.scaleOut());
    const auto exaflops = [&](double chips) { return domains * chips * node.flops() / 1e18; };
    const Text whole = Text::tr("A copy in one domain");
    const Text staged = Text::tr("A copy over %1 domains").with(stages);
    const double largest = std::max(4096.0, node.domain());
    return {.results = {numberResult("domains", Text::tr("Most domains"), domains),
                        numberResult("exaflops", Text::tr("Most EFLOP/s"), exaflops(node.domain())),
                        numberResult("domains_with_pp", Text::tr("Most domains, with PP"), domains * stages),
                        numberResult("exaflops_with_pp", Text::tr("Most EFLOP/s, with PP"),
                                     exaflops(node.domain()) * stages)},
            .plots = {{Text::tr("The largest cluster that the fabric can feed"),
                       Text::tr("GPUs a domain"),
                       QString("EFLOP/s"),
                       {curve(whole, 1, largest, exaflops),
                        curve(staged, 1, largest, [&](double chips) { return exaflops(chips) * stages; }),
                        {node.node().name, {{node.domain(), exaflops(node.domain())}}, Plot::Style::Marker}},
                       true,
                       true}}};
}

} // namespace

Calculator multisliceCalculator() {
    return {
        "multislice", Text::tr("Multislice bound"),
        Text::tr(
            "Google's bound: domains ≤ global batch ÷ (FLOP/s a chip ÷ scale-out bytes/s a chip). It assumes "
            "that a domain holds a whole model copy. With PP across domains one need hold only TP: the bound "
            "then limits copies, and allows PP times as many domains. PP's own traffic is left out."),
        withNodeSettings({numberSetting("batch_tokens", Text::tr("Global batch, tokens"), "16e6", 1, 1e15),
                          countSetting("pp", Text::tr("Stages, PP"), "16", 1e5)},
                         {"fabric_gbytes_per_s", "pflops", "domain"}),
        answerMultislice};
}

} // namespace espalier
