#pragma once

#include "wiring/plan/UpperPlan.h"

namespace espalier {

/// The last sentence of a refusal that the user may overrule.
Text orInsist();

/// "32 leaves × 32 uplinks need 1,024 spine ports; 12 spines have 768."
Text portArithmetic(int lower, Tier lowerTier, int uplinks, int upper, int portsEach);

/// Why a stated count, pod or shape keeps planFabric() from a plan, and the nearest that works. Empty if no
/// intent would do, because the tiers cannot hold that many leaves.
Text whyIntentFails(const FabricNeeds& needs);

/// "3 tiers of QM9700 can join at most 2,048 leaves in a plane, and this takes 2,056."
Text whyTiersAreTooFew(const FabricNeeds& needs);

} // namespace espalier
