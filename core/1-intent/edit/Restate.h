#pragma once

#include "base/Settings.h"
#include "model/Design.h"

/// Changes to a design's intent, after which its devices and links are reconciled to it.
namespace espalier {

/// The settings of a network's intent. The compute network also has the node and service settings.
SettingSpecs intentSettings(const Design& design, NetworkId network);
/// The stated settings, and the numbers of nodes and appliances.
Settings intentOf(const Design& design, NetworkId network);

/// "auto" gives a setting back to the sizing rules. Host links and labels stay unless the leaves change their
/// shape. An intent that cannot be built is refused, with the arithmetic and the nearest that can.
Design restate(Design design, NetworkId network, const Settings& changes, const Catalog& catalog);
/// Replans the upper tiers for the SUs that the design has today, with no room held for growth.
Design sizedAfresh(Design design);

} // namespace espalier
