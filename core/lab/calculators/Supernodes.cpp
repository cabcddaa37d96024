#include "blueprint/Blueprint.h"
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
            {numberResult("chips", Text::tr("Failure domain, chips"), chips),
             figureResult("gbytes_per_s", Text::tr("GB/s a chip, one way"), node, ScaleUpBandwidth),
             figureResult("tbytes_per_s", Text::tr("TB/s in all, both ways"), node, ScaleUpBandwidth,
                          2.0 * chips / 1000),
             figureResult("pflops", Text::tr("Dense 16-bit PFLOP/s"), node, Fp16, chips),
             figureResult("memory_gb", Text::tr("Memory, GB"), node, GpuMemory, chips),
             figureResult("kw", Text::tr("Power, kW"), node, power, 0.001)},
            blueprint};
}

Answer answerSupernodes(const Settings& /*settings*/, const Catalog& catalog) {
    Answer answer;
    const auto addNode = [&](const QString& id) {
        const HardwarePtr node = catalog.get(id, HardwareKind::Node);
        const Blueprint* inside = insideOf(id);
        answer.rows.push_back(rowOf(id, QString(node->name).remove(" tray"), *node, domainOf(*node),
                                    inside != nullptr ? inside->id : QString()));
    };
    const auto addChips = [&](const QString& id, const QString& title, const QString& chip, int chips,
                              bool drawn) {
        answer.rows.push_back(
            rowOf(id, title, *catalog.get(chip, HardwareKind::Node), chips, drawn ? id : QString()));
    };
    addNode("dgx-b200");
    addChips("gh200-nvl32", "GH200 NVL32", "gh200", 32, true);
    addChips("gh200-256", "GH200 256", "gh200", 256, false);
    addNode("gb200-nvl72");
    addNode("gb300-nvl72");
    addChips("cloudmatrix-384", "CloudMatrix 384", "ascend-910c", 384, true);
    answer.plots = {barsOf(answer.rows, "gbytes_per_s"), barsOf(answer.rows, "tbytes_per_s")};
    return answer;
}

} // namespace

Calculator supernodesCalculator() {
    return {"supernodes",
            Text::tr("Supernodes"),
            Text::tr("The catalog's figures for one chip, times the chips of a domain. The GH200 with 256 "
                     "chips was announced; the one with 32 was deployed."),
            {},
            answerSupernodes};
}

} // namespace espalier
