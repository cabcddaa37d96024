#pragma once

#include "base/EnumNames.h"
#include "base/Settings.h"

namespace espalier {

enum class BlueprintKind : std::uint8_t { ScalableUnits, RailFabric, FatTree, KaryNTree, Supernode };

/// A kind of design, from resources/blueprints. It names the blocks; the counts come from the sizing rules.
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
    QString source;    ///< Of a published fabric.
    Settings settings; ///< Those of a published fabric, which the user's own replace.
    BlueprintKind kind = BlueprintKind::ScalableUnits;
    QString node;
    QStringList switches; ///< In order of preference; for a supernode, level by level.
    CoreGroups coreGroups;
    std::vector<Variant> variants;
    QStringList insideOf; ///< The rack-scale nodes whose scale-up fabric a supernode is.
    int units = 0;        ///< Of a supernode.
    int nodesPerUnit = 0;
};

const std::vector<Blueprint>& blueprints();
/// Throws, with the nearest id.
const Blueprint& blueprintNamed(const QString& id);
/// The scale-up fabric of a rack of these nodes; null if it is not known.
const Blueprint* insideOf(const QString& node);
SettingSpecs settingsOf(const Blueprint& blueprint);
/// With its source, if it has one.
Text summaryOf(const Blueprint& blueprint);

/// Those of a rail fabric or a SuperPOD that say which nodes it has, and how many.
SettingSpecs nodeSettings();
/// One of fabricSettings(), with the value that it has as a rule where it is not stated.
SettingSpec fabricSetting(const QString& id);

} // namespace espalier
