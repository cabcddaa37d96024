#pragma once

#include "model/Design.h"

namespace espalier {

/// Throws for a group of spines or cores, which come with the blocks that they serve.
Design setPhase(Design design, const std::vector<GroupId>& blocks, const QString& number);

/// Divides the SUs, in order, among phases of these sizes: "4,4". The last size may be left out. The services
/// block is in the first phase.
Design dividedIntoPhases(Design design, const QString& sizes);

/// The cluster as it stands when this phase is built. Nothing is rewired: the later phases' ports stay free,
/// their racks stand empty, and each cable is the one that the whole design has.
Design asBuiltAfter(const Design& design, PhaseNumber phase);

} // namespace espalier
