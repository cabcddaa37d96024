#pragma once

#include "base/Settings.h"

namespace espalier {

/// The constants of the time model. docs/reference/training.md says what they were fitted on.
struct Efficiencies {
    /// From checked settings. Constants that `settings` lacks keep their defaults.
    explicit Efficiencies(const Settings& settings);

    /// The share of peak FLOP/s while computing. Work that is no matrix product grows with the hidden size,
    /// and the products with its square, so a narrow model reaches a smaller share.
    [[nodiscard]] double ofCompute(double hidden) const;

    double matmul = 0;
    double halfSpeedHidden = 0;
    std::optional<double> statedCompute; ///< Overrides `matmul` and `halfSpeedHidden`.
    double scaleUp = 0;                  ///< Shares of the line rate.
    double fabric = 0;
    double scaleUpStepSeconds = 0;
    double fabricStepSeconds = 0;
    double dataOverlap = 0;
};

/// The share of peak FLOP/s that `compute_seconds` takes unless `mfu` is stated.
inline constexpr double textbookMfu = 0.5;

/// The settings that a collective's time depends on.
SettingSpecs linkEfficiencySettings();
/// linkEfficiencySettings(), and the settings for computing.
SettingSpecs efficiencySettings();

/// An all-reduce as a tuned library runs it: one ring through all GPUs, or rings inside the domains and a
/// tree across them, whichever is quicker. Rates are in bytes a second, one way, a GPU.
double expectedAllReduceSeconds(double bytes, double gpus, double domain, double scaleUpRate,
                                double fabricRate, const Efficiencies& efficiencies);

} // namespace espalier
