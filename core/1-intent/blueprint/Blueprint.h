#pragma once

#include "base/EnumNames.h"
#include "base/Settings.h"

namespace espalier {

enum class BlueprintKind : std::uint8_t { ScalableUnits, RailFabric, FatTree, KaryNTree, Supernode };

/// A kind of design, from resources/blueprints. A blueprint names the blocks; the sizing rules give the
/// counts.
struct Blueprint {
    /// Settings that are common enough to have an SU of their own in the palette.
    struct Variant {
        QString id;
        QString title;
        Settings settings;
    };

    /// Where the maker adds a core tier before the spines are full.
    struct CoreGroups {
        QStringList switches;
        int pastLeaves = 0;
        int leaves = 0;
    };

    QString id;
    QString title;
    QString summary;
    QString source;    ///< Where a published fabric is described.
    Settings settings; ///< A published fabric's settings. The user's settings override them.
    BlueprintKind kind = BlueprintKind::ScalableUnits;
    QString node;
    QStringList switches; ///< In order of preference; for a supernode, level by level.
    CoreGroups coreGroups;
    std::vector<Variant> variants;
    QStringList insideOf; ///< Of a supernode: the rack-scale nodes that it is the scale-up fabric of.
    int units = 0;        ///< Of a supernode.
    int nodesPerUnit = 0;
};

const std::vector<Blueprint>& blueprints();
/// Throws, with the nearest id.
const Blueprint& blueprintNamed(const QString& id);
/// The scale-up fabric of a rack of these nodes; null if it is not known.
const Blueprint* insideOf(const QString& node);
SettingSpecs settingsOf(const Blueprint& blueprint);
/// The blueprint's summary, followed by its source if it has one.
Text summaryOf(const Blueprint& blueprint);

/// The settings that say which nodes a rail fabric or a SuperPOD has, and how many.
SettingSpecs nodeSettings();
/// The entry of fabricSettings() with this id, without its heading and with its usual value as the default.
SettingSpec fabricSetting(const QString& id);

} // namespace espalier
