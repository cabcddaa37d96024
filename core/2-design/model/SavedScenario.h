#pragma once

#include "base/Settings.h"
#include "model/Ids.h"

#include <map>
#include <set>

namespace espalier {

/// A named traffic pattern with its routing, settings and failures, kept in the design.
struct SavedScenario {
    QString name;
    QString network;
    QString pattern;
    QString routing;
    Settings settings;
    /// Keyed by id, so that failures survive a rename. The names serve messages about deleted devices and
    /// links.
    std::map<DeviceId, QString> failedDevices;
    std::map<LinkId, QString> failedLinks;
    std::set<Plane> failedPlanes; ///< Includes switches added to these planes later.

    bool operator==(const SavedScenario&) const = default;
};

} // namespace espalier
