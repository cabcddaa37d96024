#pragma once

#include "base/Settings.h"
#include "catalog/Catalog.h"
#include "model/FabricSpec.h"

/// A FabricSpec as KEY=VALUE, the form in which blueprints, the command line, the window and the file state
/// it.
namespace espalier {

/// The value that gives a setting back to the sizing rules.
inline constexpr QLatin1String automaticValue("auto");

/// The settings of a FabricSpec. None has a fallback, since an unstated setting is automatic.
const SettingSpecs& fabricSettings();
/// The stated fields of `spec`, without the automatic ones.
Settings settingsOf(const FabricSpec& spec);
/// `spec` with the changes. Throws for an unknown key or model, or a value out of its range.
FabricSpec changed(FabricSpec spec, const Settings& changes, const Catalog& catalog);

} // namespace espalier
