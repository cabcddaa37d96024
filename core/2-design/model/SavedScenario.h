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
    /// By id, so that a rename is followed. The names are what a message calls those that were deleted.
    std::map<DeviceId, QString> failedDevices;
    std::map<LinkId, QString> failedLinks;
    std::set<Plane> failedPlanes; ///< Whatever switches they come to have.

    bool operator==(const SavedScenario&) const = default;
};

} // namespace espalier
