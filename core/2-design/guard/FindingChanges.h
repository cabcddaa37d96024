#pragma once

#include "rules/Finding.h"

#include <set>

namespace espalier {

/// How the open errors and warnings differ between two revisions. It points into both lists.
struct FindingChanges {
    /// Of the earlier ones, those that are wholly gone. One that has only shrunk, and so has another key, is
    /// not.
    std::set<const Finding*> removed;
    /// Of the later ones, those that are neither an earlier one nor what is left of one.
    std::vector<const Finding*> added;
};

FindingChanges compareFindings(const Findings& before, const Findings& after);

/// Whether the errors concern fewer things than before; or as many, and the warnings fewer. Every fix has to
/// make this true, which is why applying fixes one after another comes to an end.
bool isImprovement(const Findings& before, const Findings& after);

} // namespace espalier
