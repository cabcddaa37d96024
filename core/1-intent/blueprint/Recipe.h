#pragma once

#include "blueprint/Blueprint.h"
#include "blueprint/ServiceSettings.h"
#include "catalog/Medium.h"
#include "model/Design.h"
#include "model/Site.h"
#include "wiring/plan/Fitting.h"
#include "wiring/plan/UpperPlan.h"

namespace espalier {

/// A blueprint with its settings worked out: the blocks to place, and the plan of what goes above them.
struct Recipe {
    QString title;
    Media media = Media::Auto;
    Site site;
    Network network;
    UnitPlan unit;
    int units = 1;
    int nodes = 0;
    bool spreadNodes = false; ///< Spread nodes evenly over the SUs, instead of filling each in turn.
    bool managers = false;
    Settings services; ///< Values for serviceSettings().
    SettingsByNetwork serviceFabrics;
    int forcedSpines = 0;
    int slices = 1;  ///< Planes, times rails where they are left unjoined.
    FabricPlan plan; ///< Of each slice; empty for a forced tree that cannot work.

    [[nodiscard]] const LeafSet& leaves() const { return unit.leafSets.front(); }
};

/// Fast at any size. Throws for settings that cannot be built, with the reason and the nearest settings that
/// can.
Recipe recipeFor(const Blueprint& blueprint, const Settings& settings, const Catalog& catalog);

/// The number of nodes in each SU of the recipe.
std::vector<int> nodesOfUnits(const Recipe& recipe);

/// How many nodes the fabric managers' links push out of their SU. Throws if the leaves are not InfiniBand.
int nodesDisplacedByManagers(const UnitPlan& unit);

/// The node and the leaf, in the port modes that the intent gives. Without a stated leaf, the first of
/// `switches` that fits is taken.
Fitting fittingFor(const FabricSpec& spec, const HardwarePtr& node, const HardwarePtr& nic,
                   std::vector<HardwarePtr> switches);

/// The size of the recipe's main network, without fabric managers.
struct RecipeCounts {
    qint64 gpus = 0;
    qint64 leaves = 0;
    qint64 spines = 0;
    qint64 cores = 0;
    qint64 links = 0;
    qint64 idlePorts = 0;
    int tiers = 1;
    Watts switchPower; ///< Typical and without optics; unknown if the catalog lacks the figure of one model.

    [[nodiscard]] qint64 switches() const { return leaves + spines + cores; }
};

RecipeCounts countsOf(const Recipe& recipe);

} // namespace espalier
