#pragma once

#include "edit/Parts.h"
#include "model/Design.h"

/// Which plan an SU gets when nodes are dropped: that of like SUs, or one that joins the fabric as it stands.
namespace espalier {

/// For a rack or host. `leaf` is the model of the leaves that its SU has already, or null.
UnitPlan planForNodes(const Design& design, const HardwarePtr& node, const HardwarePtr& leaf,
                      const Catalog& catalog);

/// For a whole SU of the palette. Throws if it cannot run the fabric's protocol. The first SU brings its
/// blueprint's intent into the design.
UnitPlan planForUnit(Design& design, const Part& part, const Catalog& catalog);

/// The smallest SU for `nodes` more of `like`'s nodes, with several rails on each leaf. Nothing if it would
/// have as many leaves as `like`.
std::optional<UnitPlan> planForSmallUnit(const Design& design, const UnitPlan& like, int nodes);

} // namespace espalier
