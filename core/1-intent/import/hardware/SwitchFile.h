#pragma once

#include "base/Settings.h"
#include "catalog/Hardware.h"

namespace espalier {

/// A catalog entry that was read from another tool's description of a switch.
struct ReadSwitch {
    HardwarePtr hardware;
    Text format;
    std::vector<Text> gaps; ///< Missing facts and skipped parts of the file, a sentence each.
};

SettingSpecs switchFileSettings();

/// From SONiC's platform.json or a NetBox device type, told apart by their content. Throws with the file and
/// the cause.
ReadSwitch readSwitchFile(const QByteArray& bytes, const QString& fileName, const Settings& settings = {});

} // namespace espalier
