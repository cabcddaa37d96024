#pragma once

#include "model/Design.h"

namespace espalier {

enum class Missing : std::uint8_t { Leave, Add };

/// Brings the groups of spines and cores into the shape that the sizing rules give: which groups there are,
/// which switches are in each, their port budgets, and which group each switch's uplinks are for. It touches
/// no link. Groups that have no switches yet stay as empty places to drop them.
void organize(Design& design, NetworkId network, Missing missing);

/// Removes groups that have no devices and serve no switch, and racks that are empty.
void dropEmptyGroups(Design& design);

/// How many switches the groups of a tier are short of their plan.
int missingSwitches(const Design& design, NetworkId network, Tier tier);
/// Whether there are spines, and every group has all its switches.
bool isComplete(const Design& design, NetworkId network);

} // namespace espalier
