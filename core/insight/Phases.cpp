#include "insight/Phases.h"

#include "base/Numbers.h"
#include "insight/Bottlenecks.h"
#include "traffic/patterns/Training.h"

namespace espalier {

Iteration iterationOf(const Scenario& scenario, const Cancellation& cancellation) {
    const PlacedJob placed(scenario.senders());
    const Hardware& node = scenario.design().devices[scenario.endpoints.all.front().host].hardware();
    const double scaleUpRate = node.figure(FigureKind::ScaleUpBandwidth) * 1e9;
    const double flops = node.figure(FigureKind::Fp16) * 1e15 * scenario.settings.number("mfu");
    Iteration iteration{.job = placed.job(),
                        .computeSeconds = flops > 0 ? placed.job().computeSeconds(flops) : 0};
    Scenario alone = scenario;
    for (const Parallelism kind : parallelisms) {
        if (placed.job().degree(kind) == 1) {
            continue;
        }
        PlacedJob::Volumes volumes = placed.volumesOf(std::array{kind});
        alone.replaceOffer(std::move(volumes.offer));
        const Loads loads = loadsOf(alone, cancellation);
        const double onFabric = volumes.seconds * loads.maxUtilization;
        const double inside = scaleUpRate > 0 ? volumes.scaleUpBytes / scaleUpRate : 0;
        Phase phase{kind, volumes.fabricBytes, volumes.scaleUpBytes};
        // An all-reduce uses the two fabrics one after the other; the rest use them at once.
        phase.seconds = kind == Parallelism::Tensor || kind == Parallelism::Data ? onFabric + inside
                                                                                 : std::max(onFabric, inside);
        if (loads.unreachablePairs > 0) {
            phase.seconds.reset();
            phase.bottleneck = Text::tr("%1 pairs have no path").with(loads.unreachablePairs);
        } else if (inside >= onFabric) {
            phase.bottleneck = scaleUpRate > 0
                                   ? Text::tr("the scale-up links, at %1 GB/s").with(scaleUpRate / 1e9)
                                   : Text::tr("the scale-up links, whose speed is unknown");
        } else if (loads.maxUtilization <= 1 + tolerance) {
            phase.bottleneck = Text::tr("the NICs' line rate");
        } else {
            const Bottleneck worst = bottlenecksOf(scenario.design(), loads).front();
            phase.bottleneck = Text::tr("%1, at %2").with(worst.where, percent(worst.load));
            phase.links = worst.links;
        }
        iteration.phases.push_back(std::move(phase));
    }
    return iteration;
}

Text describe(const Phase& phase) {
    return Text::tr("%1. A GPU sends %2 into the fabric and %3 inside its domain. The limit: %4.")
        .with(phase.seconds ? describeSeconds(*phase.seconds) : Text::tr("Never ends"),
              describeBytes(phase.fabricBytes), describeBytes(phase.scaleUpBytes), phase.bottleneck);
}

} // namespace espalier
