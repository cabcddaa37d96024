#pragma once

#include "physical/cabling/CablingDraft.h"

namespace espalier {

/// Puts a module in each cage whose medium takes one, and works out which links share a cable.
///
/// A cage of 4 × 200G, say, takes a module with two sockets: ports 1 and 2 lie on the first, and 3 and 4 on
/// the second. Each socket takes a 1:2 splitter, whose legs go to two far ends.
void cutCables(CablingDraft& draft);

} // namespace espalier
