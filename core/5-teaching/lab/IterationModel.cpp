#include "lab/IterationModel.h"

#include "lab/Inputs.h"

namespace espalier {

IterationModel::IterationModel(const Settings& checked)
    : gpusPerCopy(checked.number("gpus_per_copy")), compute(checked.number("c1")),
      perTp(checked.number("c2")), perPp(perTp * checked.number("ratio")) {}

SettingSpecs IterationModel::settings() {
    const Text assumed = Text::tr("An assumption; put in your own.");
    return {numberSetting("gpus_per_copy", Text::tr("GPUs a copy, A"), "300", 1, 1e8),
            numberSetting("ratio", Text::tr("C3 ÷ C2"), "0.7", 0.001, 1000, Text::tr("Typically 0.4 to 1.")),
            numberSetting("c1", Text::tr("Compute C1, s"), "10", 0.001, 1e6, assumed),
            numberSetting("c2", Text::tr("Cost a TP rank C2, s"), "0.1", 0.001, 1e6, assumed)};
}

} // namespace espalier
