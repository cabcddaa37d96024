#pragma once

#include "model/Design.h"
#include "wiring/WiringOptions.h"

namespace espalier {

/// The step of reconcile() that brings the groups of spines and cores into the shape of the plan: which
/// groups there are, which switches are in each, their port budgets, and which group each switch's uplinks go
/// to. Groups without switches stay, as drop targets. Links change only on switches that are refitted or
/// removed.
void organize(Design& design, NetworkId network, Extent extent);

/// Removes groups that have no devices and serve no switch, and racks that are empty.
void dropEmptyGroups(Design& design);

/// How many switches the groups of a tier are short of their plan.
int missingSwitches(const Design& design, NetworkId network, Tier tier);
/// Whether there are spines, and every group has all its switches.
bool isComplete(const Design& design, NetworkId network);

} // namespace espalier
