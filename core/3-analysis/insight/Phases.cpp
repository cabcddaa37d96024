#include "insight/Phases.h"

#include "base/Numbers.h"
#include "insight/Bottlenecks.h"
#include "traffic/patterns/Training.h"

namespace espalier {

namespace {

Text whyJobIsStopped(const Scenario& scenario, const PlacedJob& placed, const std::vector<Phase>& phases) {
    for (const int endpoint : placed.endpoints()) {
        if (const DeviceId host = scenario.endpoints.all[endpoint].host;
            scenario.request.failures.devices.contains(host)) {
            return Text::tr("The job cannot run: it has GPUs on %1, which has failed.")
                .with(scenario.design().devices[host].name);
        }
    }
    for (const Phase& phase : phases) {
        if (!phase.seconds) {
            return Text::tr("The job cannot run: in its %1 groups, %2.")
                .with(QString(parallelismNames(phase.kind)).toUpper(), phase.bottleneck);
        }
    }
    return {};
}

} // namespace

Accelerator acceleratorOf(const Scenario& scenario, std::span<const int> endpoints) {
    std::optional<Accelerator> weakest;
    const Hardware* last = nullptr;
    for (const int endpoint : endpoints) {
        const Hardware& node = scenario.design().devices[scenario.endpoints.all[endpoint].host].hardware();
        if (last == &node) {
            continue;
        }
        last = &node;
        const double usable = node.figure(FigureKind::UsableGpuMemory);
        const Accelerator current{node.figure(FigureKind::Fp16) * 1e15,
                                  (usable > 0 ? usable : node.figure(FigureKind::GpuMemory)) * 1e9,
                                  node.figure(FigureKind::ScaleUpBandwidth) * 1e9};
        const Accelerator other = weakest.value_or(current);
        weakest = {std::min(current.flops, other.flops), std::min(current.memoryBytes, other.memoryBytes),
                   std::min(current.scaleUpRate, other.scaleUpRate)};
    }
    return weakest.value_or(Accelerator());
}

Iteration iterationOf(const Scenario& scenario, const Cancellation& cancellation) {
    return iterationOf(scenario, scenario.settings, cancellation);
}

Iteration iterationOf(const Scenario& scenario, const Settings& settings, const Cancellation& cancellation) {
    const PlacedJob placed({scenario.design(), scenario.endpoints, settings});
    const Accelerator gpu = acceleratorOf(scenario, placed.endpoints());
    const double scaleUpRate = gpu.scaleUpRate;
    const double flops = gpu.flops * settings.number("mfu", textbookMfu);
    Iteration iteration{.job = placed.job(),
                        .computeSeconds = flops > 0 ? placed.job().computeSeconds(flops) : 0};
    Crossings crossings;
    Scenario alone = scenario;
    for (const Parallelism kind : parallelisms) {
        if (placed.job().degree(kind) == 1) {
            continue;
        }
        PlacedJob::Volumes volumes = placed.volumesOf(std::array{kind});
        alone.reroute(std::move(volumes.offer), cancellation);
        const Loads loads = loadsOf(alone, cancellation);
        const double onFabric = volumes.seconds * loads.maxUtilization;
        const double inside = scaleUpRate > 0 ? volumes.scaleUpBytes / scaleUpRate : 0;
        const auto [inDomain, domains] = placed.spreadOf(kind);
        crossings.at(static_cast<std::size_t>(kind)) = {inside, onFabric, inDomain, domains};
        Phase phase{kind, volumes.fabricBytes, volumes.scaleUpBytes};
        if (loads.maxUtilization > 1 + tolerance) {
            phase.overloads = bottlenecksOf(scenario.design(), loads);
        }
        // An all-reduce uses the two fabrics one after the other; the rest use them at once.
        const bool isAllReduce = kind == Parallelism::Tensor || kind == Parallelism::Data;
        phase.seconds = isAllReduce ? onFabric + inside : std::max(onFabric, inside);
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
            const Bottleneck& worst = phase.overloads.front();
            phase.bottleneck = Text::tr("%1, at %2").with(worst.where, percent(worst.load));
        }
        iteration.phases.push_back(std::move(phase));
    }
    iteration.forecast = forecastOf(placed.job(), gpu, crossings, Efficiencies(settings));
    if (const Text stop = whyJobIsStopped(scenario, placed, iteration.phases); !stop.empty()) {
        iteration.forecast = {.memoryBytes = iteration.forecast.memoryBytes, .obstacle = stop};
    }
    return iteration;
}

Text describe(const Phase& phase) {
    return Text::tr("%1. A GPU sends %2 into the fabric and %3 inside its domain. The limit: %4.")
        .with(phase.seconds
                  ? Text::tr("%1 for its whole volume at line rate").with(describeSeconds(*phase.seconds))
                  : Text::tr("Never ends"),
              describeBytes(phase.fabricBytes), describeBytes(phase.scaleUpBytes), phase.bottleneck);
}

} // namespace espalier
