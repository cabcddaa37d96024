#pragma once

#include "base/Cancellation.h"
#include "model/FabricIndex.h"
#include "rules/Finding.h"

namespace espalier {

const std::vector<Rule>& rules();

/// The findings have no fixes yet: guard/Fixes.h adds those.
Findings check(const FabricIndex& index, const Cancellation& cancellation = Cancellation::current());

/// "1 error, 2 warnings".
Text tally(const Findings& findings);
/// Like tally(), without zero counts and waived findings: "2 warnings", or "nothing open".
Text briefTally(const Findings& findings);

} // namespace espalier
