#pragma once

#include "rules/Finding.h"

#include <set>

namespace espalier {

/// How the open errors and warnings differ between two revisions. The pointers refer into both Findings.
struct FindingChanges {
    /// Earlier findings that are wholly gone. A finding that has only shrunk, and so has a new key, is not
    /// included.
    std::set<const Finding*> removed;
    /// Later findings that are neither an earlier finding nor the remainder of one.
    std::vector<const Finding*> added;
};

FindingChanges compareFindings(const Findings& before, const Findings& after);

/// Whether the errors concern fewer things than before; or as many, and the warnings fewer. Every fix has to
/// make this true, which is why applying fixes one after another comes to an end.
bool isImprovement(const Findings& before, const Findings& after);

} // namespace espalier
