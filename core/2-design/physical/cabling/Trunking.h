#pragma once

#include "physical/cabling/CablingDraft.h"

namespace espalier {

/// Gathers the cables that were cut for shuffle boxes into boxes. Call before chooseLengths().
void findShuffleBoxes(CablingDraft& draft);
/// Puts each fiber between two rows on a trunk, and finds rack space for the panels.
void layTrunks(CablingDraft& draft);

} // namespace espalier
