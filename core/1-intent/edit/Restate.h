#pragma once

#include "base/Settings.h"
#include "model/Design.h"

/// Changes to a design's intent, after which its devices and links are reconciled to it.
namespace espalier {

/// What can be stated about a network. The compute network also has the nodes' and the services' settings.
SettingSpecs intentSettings(const Design& design, NetworkId network);
/// Those that are stated, and the numbers of nodes and appliances.
Settings intentOf(const Design& design, NetworkId network);

/// "auto" gives a setting back to the sizing rules. Host links and labels stay unless the leaves change their
/// shape. An intent that cannot be built is refused, with the arithmetic and the nearest that can.
Design restate(Design design, NetworkId network, const Settings& changes, const Catalog& catalog);
/// With the upper tiers that its SUs need today, and none held for growth.
Design sizedAfresh(Design design);

} // namespace espalier
