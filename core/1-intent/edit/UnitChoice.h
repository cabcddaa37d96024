#pragma once

#include "edit/Parts.h"
#include "model/Design.h"

/// Chooses the plan for an SU when nodes are dropped: the plan of similar SUs, or a plan that joins the
/// existing fabric.
namespace espalier {

/// The plan for a dropped rack or host. `leaf` is the model of the leaves that its SU has already, or null.
UnitPlan planForNodes(const Design& design, const HardwarePtr& node, const HardwarePtr& leaf,
                      const Catalog& catalog);

/// The plan for a whole SU from the palette. Throws if the SU cannot run the fabric's protocol. The first SU
/// brings its blueprint's intent into the design.
UnitPlan planForUnit(Design& design, const Part& part, const Catalog& catalog);

/// The smallest SU for `nodes` more of `like`'s nodes, with several rails on each leaf. Nothing if it would
/// have as many leaves as `like`.
std::optional<UnitPlan> planForSmallUnit(const Design& design, const UnitPlan& like, int nodes);

} // namespace espalier
