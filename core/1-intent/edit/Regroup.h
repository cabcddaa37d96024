#pragma once

#include "base/Settings.h"
#include "model/Design.h"

/// The part of restate() that changes SUs. The settings are those of nodeSettings(), and concern the nodes of
/// the first SU's model. These functions change hosts and plans; refitLeaves() and reconcile() then follow.
namespace espalier {

Settings nodeSettingsOf(const Design& design);

/// Adds or removes nodes at the end, to the number that `nodes` or `su` gives. The others stay where they
/// are.
void resizeUnits(Design& design, const Settings& changes);

/// Plans the SUs anew from the intent, and deals the nodes out over them. SUs of other nodes join the new
/// leaves.
void replanUnits(Design& design, const Settings& changes, const Catalog& catalog);

} // namespace espalier
