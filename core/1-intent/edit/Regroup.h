#pragma once

#include "base/Settings.h"
#include "model/Design.h"

/// The part of restate() that changes SUs. The settings are those of nodeSettings(), and concern the nodes of
/// the first SU's model. These functions change hosts and plans; refitLeaves() and reconcile() then follow.
namespace espalier {

Settings nodeSettingsOf(const Design& design);

/// Adds or removes nodes at the end, to the number that `nodes` or `su` gives. The other nodes stay where
/// they are.
void resizeUnits(Design& design, const Settings& changes);

/// Plans the SUs anew from the intent, and distributes the nodes over them. SUs of other node models are
/// replanned to match the new leaves.
void replanUnits(Design& design, const Settings& changes, const Catalog& catalog);

} // namespace espalier
