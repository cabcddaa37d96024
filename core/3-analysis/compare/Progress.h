#pragma once

#include "compare/Comparison.h"

namespace espalier {

/// How far the links of an SU, or of a rack, have come.
struct BuildProgress {
    QString name;
    int asPlanned = 0;
    int wrong = 0;
    int missing = 0;
    int unverified = 0;
    std::vector<LinkId> open; ///< The links that are not as planned.

    [[nodiscard]] int planned() const { return asPlanned + wrong + missing + unverified; }
};

/// A link counts for the SU, or the group of spines, of its lower end.
std::vector<BuildProgress> progressByUnit(const Comparison& comparison);
/// A link counts for the rack of each end.
std::vector<BuildProgress> progressByRack(const Comparison& comparison);
/// "380 of 384 links as planned (98 %), 2 wrong, 2 missing".
Text describe(const BuildProgress& progress);

/// Links of the plan. One that is unverified or not compared on either day is in neither list.
struct ChangesSince {
    std::vector<LinkId> mended;
    std::vector<LinkId> broken;
};

/// Both comparisons must use the same plan.
ChangesSince changesBetween(const Comparison& earlier, const Comparison& now);

} // namespace espalier
