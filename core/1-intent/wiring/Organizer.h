#pragma once

#include "model/Design.h"
#include "wiring/WiringOptions.h"

namespace espalier {

/// The step of reconcile() that brings the groups of spines and cores into the shape of the plan: which
/// groups there are, which switches are in each, their port budgets, and which group each switch's uplinks
/// are for. Groups that have no switches yet stay as empty places to drop them. Only a switch that it refits
/// or removes has its links touched.
void organize(Design& design, NetworkId network, Extent extent);

/// Removes groups that have no devices and serve no switch, and racks that are empty.
void dropEmptyGroups(Design& design);

/// How many switches the groups of a tier are short of their plan.
int missingSwitches(const Design& design, NetworkId network, Tier tier);
/// Whether there are spines, and every group has all its switches.
bool isComplete(const Design& design, NetworkId network);

} // namespace espalier
