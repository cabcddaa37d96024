#pragma once

#include "guard/Guard.h"
#include "rules/Finding.h"

namespace espalier {

/// Gives each open finding the first of its remedies that passes its trial, if one does. `findings` are those
/// of `index`.
Findings offerFixes(const FabricIndex& index, Findings findings);

/// The fix that was offered for a finding of this design, as an edit for the guard. If the finding has one
/// only for unlocked links, it is that one. Throws if there is none.
Edit editThatFixes(const Finding& finding);

/// The same for one of a finding's choices.
Edit editOf(const Fix& fix);

/// Applies fixes for the open findings of one rule, or of all if `rule` is empty, until none is offered.
Design fixAll(Design design, const QString& rule = {}, Locks locks = Locks::Keep);

} // namespace espalier
