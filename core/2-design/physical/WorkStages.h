#pragma once

#include "model/Design.h"

namespace espalier {

/// Splits the work on a running fabric into stages. In each, some cables are unplugged, and then all are
/// plugged in whose ports are free.
///
/// Say a leaf's 32 uplinks are all to move. Stage 1 unplugs 16 and plugs them in at their new spines; stage 2
/// does the rest. A stage leaves each host and switch half of its bandwidth, and a tree of links that joins
/// all leaves. What cannot be done so, such as moving a host's only link, comes last, with the hosts that it
/// cuts off.
///
/// `untouched` are the issued links that are in no line.
void planStages(WorkOrder& work, const std::vector<const IssuedLink*>& untouched, const Design& design);

/// The bandwidth that remains during the stage, or the hosts that the stage cuts off.
Text describe(const WorkStage& stage);

} // namespace espalier
