#pragma once

#include "blueprint/Recipe.h"

namespace espalier {

/// A design that holds the GPUs asked for.
struct Option {
    QString blueprint;
    Settings settings;
    HardwarePtr node;
    HardwarePtr switchModel;
    HardwarePtr spineModel; ///< Null if the spines are of the leaves' model.
    Protocol protocol = Protocol::Unknown;
    Gbps perGpu; ///< Over all planes.
    int planes = 1;
    RecipeCounts counts;
    int units = 0;
    qint64 gpusWhenFull = 0; ///< With every SU full.
    Watts switchPower;       ///< Typical and without optics; unknown where the catalog has no figure.

    /// Switches on the longest of the shortest paths.
    [[nodiscard]] int worstHops() const { return 2 * counts.tiers - 1; }
};

SettingSpecs advisorSettings();

/// The columns in which options are compared.
std::vector<Text> optionHeadings();
QStringList cellsOf(const Option& option);

/// Every pairing of a node and a switch that works within the limits, best first: fewest tiers, then
/// switches, links and idle ports. Ties go to the maker's own pairing, then the fastest, then the lowest
/// power. Throws if no pairing works.
std::vector<Option> advise(int gpus, const Settings& limits, const Catalog& catalog);

/// The same hardware and limits for another number of GPUs; nothing if that hardware cannot hold so many.
std::optional<Option> resized(const Option& option, int gpus, const Catalog& catalog);

} // namespace espalier
