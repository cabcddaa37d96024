#pragma once

#include "base/Settings.h"

#include <cmath>

namespace espalier {

/// An iteration takes C1 + C2·TP + C3·PP, where TP·PP are the GPUs of a copy.
struct IterationModel {
    explicit IterationModel(const Settings& checked);
    static SettingSpecs settings();

    [[nodiscard]] double seconds(double tp) const { return compute + perTp * tp + perPp * gpusPerCopy / tp; }

    [[nodiscard]] double efficiency(double tp) const { return compute / seconds(tp); }

    [[nodiscard]] double bestTp() const { return std::sqrt(gpusPerCopy * perPp / perTp); }

    /// bestTp(), limited to between 1 and the GPUs of a copy.
    [[nodiscard]] double reachableTp() const { return std::clamp(bestTp(), 1.0, gpusPerCopy); }

    /// A domain can run any TP up to its size, so a larger one is never slower.
    [[nodiscard]] double tpIn(double domain) const { return std::min(domain, reachableTp()); }

    double gpusPerCopy;
    double compute;
    double perTp;
    double perPp;
};

} // namespace espalier
