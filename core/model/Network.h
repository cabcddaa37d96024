#pragma once

#include "catalog/Equipment.h"
#include "model/Ids.h"

namespace espalier {

/// One network of a cluster, and what its design aims at.
struct Network {
    NetworkId id;
    Purpose purpose = Purpose::Compute;
    int nextSerial = 1;
    double oversubscription = 1; ///< The worst down:up that is acceptable.
    double sparePercent = 0;
    bool railOnly = false;
    int plannedUnits = 0; ///< The upper tiers are sized for this many SUs, if there are fewer.
    int leastTiers = 0;
    int twoTierLeaves = 0; ///< Add a core tier past this many leaves; 0: when the spines are full.
    int groupLeaves = 0;   ///< Leaves to a spine group under a core tier; 0: by the sizing rule.
    int topPorts = 0;      ///< Ports used on the top tier; 0: all.
    EquipmentPtr spine;    ///< For new spines and cores; null: the same as the leaves.

    bool operator==(const Network&) const = default;

    [[nodiscard]] QString name() const { return purposeNames(purpose); }
};

} // namespace espalier
