#pragma once

#include "base/Settings.h"

#include <cmath>

namespace espalier {

/// An iteration takes C1 + C2·TP + C3·PP, where TP is the size of a domain and TP·PP the GPUs of a copy.
struct IterationModel {
    explicit IterationModel(const Settings& checked);
    static SettingSpecs settings();

    [[nodiscard]] double seconds(double tp) const { return compute + perTp * tp + perPp * gpusPerCopy / tp; }

    [[nodiscard]] double efficiency(double tp) const { return compute / seconds(tp); }

    [[nodiscard]] double bestTp() const { return std::sqrt(gpusPerCopy * perPp / perTp); }

    /// The same, as far as a copy allows.
    [[nodiscard]] double reachableTp() const { return std::clamp(bestTp(), 1.0, gpusPerCopy); }

    double gpusPerCopy;
    double compute;
    double perTp;
    double perPp;
};

} // namespace espalier
