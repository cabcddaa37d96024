#pragma once

#include "base/Settings.h"
#include "model/Design.h"

/// What an architect says about the cluster around the compute fabric, as settings.
namespace espalier {

const SettingSpecs& serviceSettings();
/// Those that describe the design as it stands.
Settings serviceSettingsOf(const Design& design);

/// The settings of fabricSettings() that apply to a network: how hosts meet leaves is the compute network's
/// alone.
SettingSpecs fabricSettingsFor(const Network& network);

/// "storage.spines=6" is the setting "spines=6" of the storage network. By the network's name.
using SettingsByNetwork = std::map<QString, Settings>;
/// Takes such settings out of `settings`.
SettingsByNetwork takeNetworkSettings(Settings& settings);

/// Adds the networks and appliances that the checked `settings` ask for, removes appliances past their
/// number, and plans all their leaves. It adds no switch and no link: reconcile() does.
void applyServiceSettings(Design& design, const Settings& settings, const SettingsByNetwork& fabrics,
                          const Catalog& catalog);

} // namespace espalier
