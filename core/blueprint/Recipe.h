#pragma once

#include "blueprint/Blueprint.h"
#include "catalog/Medium.h"
#include "model/Design.h"
#include "model/Site.h"
#include "wiring/Sizing.h"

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
    bool spreadNodes = false; ///< Evenly over the SUs, and not one SU after the other.
    bool managers = false;
    bool serviceNetworks = false;
    int forcedSpines = 0;
    int slices = 1;  ///< Planes, times rails where they are left unjoined.
    FabricPlan plan; ///< Of each slice; empty for a forced tree that cannot work.

    [[nodiscard]] const LeafSet& leaves() const { return unit.leafSets.front(); }
};

/// Takes no time to speak of at any size. Throws for settings that cannot be built, with the reason and the
/// nearest that can.
Recipe recipeFor(const Blueprint& blueprint, const Settings& settings, const Catalog& catalog);

/// What the recipe's main network will have, fabric managers aside.
struct RecipeCounts {
    qint64 gpus = 0;
    qint64 leaves = 0;
    qint64 spines = 0;
    qint64 cores = 0;
    qint64 links = 0;
    qint64 idlePorts = 0;
    int tiers = 1;

    [[nodiscard]] qint64 switches() const { return leaves + spines + cores; }
};

RecipeCounts countsOf(const Recipe& recipe);

} // namespace espalier
