#include "blueprint/Blueprint.h"
#include "catalog/Defaults.h"
#include "lab/Inputs.h"
#include "lab/calculators/Calculators.h"

namespace espalier {
namespace {

ResultRow rowOf(const QString& id, const QString& title, const Hardware& node, int chips,
                const QString& blueprint) {
    using enum FigureKind;
    const FigureKind power =
        node.isRackScale() ? RackPower : (node.figures.contains(DomainPower) ? DomainPower : MaxPower);
    return {id,
            title,
            {numberResult("chips", Text::tr("Chips"), chips),
             figureResult("gbytes_per_s", Text::tr("GB/s a chip, one way"), node, ScaleUpBandwidth),
             figureResult("tbytes_per_s", Text::tr("TB/s in all, both ways"), node, ScaleUpBandwidth,
                          2.0 * chips / 1000),
             figureResult("pflops", Text::tr("Dense 16-bit PFLOP/s"), node, Fp16, chips),
             figureResult("memory_gb", Text::tr("Memory, GB"), node, GpuMemory, chips),
             figureResult("kw", Text::tr("Power, kW"), node, power, 0.001)},
            blueprint};
}

Answer answerSupernodes(const Settings& settings, const Catalog& catalog) {
    Answer answer;
    for (const Defaults::Supernode& each : defaults().supernodes) {
        if (each.chip.isEmpty()) {
            const HardwarePtr node = catalog.get(each.id, HardwareKind::Node);
            const Blueprint* inside = insideOf(each.id);
            answer.rows.push_back(rowOf(each.id, QString(node->name).remove(" tray"), *node, domainOf(*node),
                                        inside != nullptr ? inside->id : QString()));
        } else {
            const bool hasBlueprint = idsOf(blueprints()).contains(each.id);
            answer.rows.push_back(rowOf(each.id, each.title, *catalog.get(each.chip, HardwareKind::Node),
                                        each.chips, hasBlueprint ? each.id : QString()));
        }
    }
    const double cluster = settings.number("gpus");
    for (ResultRow& row : answer.rows) {
        const double chips = std::min(cluster, row.results.front().value.value_or(1));
        row.results.push_back(numberResult("percent_inside", Text::tr("All-to-all that stays inside, %"),
                                           100 * (chips - 1) / (cluster - 1)));
    }
    answer.plots = {barsOf(answer.rows, "tbytes_per_s"), barsOf(answer.rows, "percent_inside")};
    return answer;
}

} // namespace

Calculator supernodesCalculator() {
    return {"supernodes",
            Text::tr("Supernodes"),
            Text::tr("The catalog's figures for one chip, times the chips of a domain. The GH200 with 256 "
                     "chips was announced; the one with 32 was deployed."),
            {{"gpus", SettingSpec::Type::Integer, Text::tr("GPUs in the cluster"), {}, "1024", 2, 1e6}},
            answerSupernodes};
}

} // namespace espalier
