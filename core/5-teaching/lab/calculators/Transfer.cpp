#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

Answer answerTransfer(const Settings& settings, const Catalog& catalog) {
    const NodeFigures node(settings, catalog);
    const double bytes = settings.number("bytes");
    const double fast = node.scaleUp();
    const double slow = node.scaleOut();
    return {
        .results = {secondsResult("seconds", Text::tr("At %1 GB/s").with(fast / giga), bytes / fast),
                    secondsResult("fabric_seconds",
                                  Text::tr("Across the fabric, at %1 GB/s").with(slow / giga), bytes / slow)},
        .plots = {{describeBytes(bytes),
                   Text::tr("GB/s one way"),
                   Text::tr("Seconds"),
                   {curve(Text::tr("Time"), std::min(fast, slow) / giga / 4, std::max(fast, slow) / giga * 4,
                          [&](double rate) { return bytes / giga / rate; }),
                    {Text::tr("These rates"),
                     {{slow / giga, bytes / slow}, {fast / giga, bytes / fast}},
                     Plot::Style::Marker}},
                   true,
                   true}}};
}

} // namespace

Calculator transferCalculator() {
    return {"transfer", Text::tr("Transfer time"),
            Text::tr("Bytes ÷ rate. A GB is 10⁹ bytes, and 200 Gb/s are 25 GB/s."),
            withNodeSettings({numberSetting("bytes", Text::tr("Bytes"), "500e9", 1, 1e18)},
                             {"gbytes_per_s", "fabric_gbytes_per_s"}),
            answerTransfer};
}

} // namespace espalier
