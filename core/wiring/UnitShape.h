#pragma once

#include "model/Design.h"
#include "wiring/Fitting.h"

namespace espalier {

/// The scalable unit that fills one set of rail leaves in `network`. Throws if a leaf is too small for one.
UnitPlan planUnit(const Fitting& fitting, const Network& network, int railsPerLeaf = 1);

/// Leaves for an SU that has no nodes yet.
LeafSet provisionalLeaves(const EquipmentPtr& leaf, const Network& network);

/// The ratio that a storage, in-band or out-of-band network is built to.
double usualOversubscription(Purpose purpose);

/// The leaves that the unit needs in a storage, in-band or out-of-band network; nothing if its nodes have no
/// port for it. Plan out-of-band last: it serves the other networks' switches too.
std::optional<LeafSet> planServiceLeaves(const UnitPlan& unit, const Network& network,
                                         const Catalog& catalog);

inline constexpr int powerStripsPerRack = 2;

} // namespace espalier
