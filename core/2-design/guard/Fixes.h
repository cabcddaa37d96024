#pragma once

#include "guard/Guard.h"
#include "rules/Finding.h"

namespace espalier {

/// Gives each open finding its first remedy that passes a trial, if any. `findings` must come from checking
/// `index`.
Findings offerFixes(const FabricIndex& index, Findings findings);

/// The fix offered for a finding, as an edit for the guard. Falls back on the fix that needs links unlocked.
/// Throws if the finding has neither.
Edit editThatFixes(const Finding& finding);

/// A fix, such as one of a finding's choices, as an edit for the guard.
Edit editOf(const Fix& fix);

/// Applies fixes for the open findings of one rule, or of all if `rule` is empty, until none is offered.
Design fixAll(Design design, const QString& rule = {}, Locks locks = Locks::Keep);

} // namespace espalier
