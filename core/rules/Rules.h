#pragma once

#include "base/Cancellation.h"
#include "model/FabricIndex.h"
#include "rules/Finding.h"

namespace espalier {

const std::vector<Rule>& rules();

Findings check(const FabricIndex& index, const Cancellation& cancellation = {});

/// "1 error, 2 warnings".
Text tally(const Findings& findings);

/// Throws if the finding has no fix, or one that cannot do anything about it.
Design applyFix(const Design& design, const Finding& finding);
/// Applies the fix of every open finding of one rule, or of all if `rule` is empty, checking again after
/// each.
Design fixAll(Design design, const QString& rule = {}, const Cancellation& cancellation = {});

} // namespace espalier
