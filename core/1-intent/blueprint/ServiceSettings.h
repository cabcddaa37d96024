#pragma once

#include "base/Settings.h"
#include "model/Design.h"

/// The settings for the cluster around the compute fabric: service networks and appliances.
namespace espalier {

const SettingSpecs& serviceSettings();
/// The values of serviceSettings() that describe the design as it is.
Settings serviceSettingsOf(const Design& design);

/// The entries of fabricSettings() that apply to a network. Only the compute network has the settings for how
/// hosts attach to leaves.
SettingSpecs fabricSettingsFor(const Network& network);

/// Settings by network name: "storage.spines=6" is the setting "spines=6" of the storage network.
using SettingsByNetwork = std::map<QString, Settings>;
/// Moves the settings with a network prefix out of `settings`. Those of the compute network stay, without the
/// prefix.
SettingsByNetwork takeNetworkSettings(Settings& settings);

/// Adds the networks and appliances that the checked `settings` ask for, removes surplus appliances, and
/// plans all their leaves. Switches and links are left to reconcile().
void applyServiceSettings(Design& design, const Settings& settings, const SettingsByNetwork& fabrics,
                          const Catalog& catalog);

} // namespace espalier
