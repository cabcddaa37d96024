#pragma once

#include "model/Design.h"

namespace espalier {

/// Fills in each FabricSpec where the design differs from the automatic choices. For a design that came
/// without an intent: an import, or a file of format 1. Changes no device and no link.
void inferIntent(Design& design);

/// A target ratio, clamped to the setting's range and rounded to the digits that a file keeps.
double statedRatioFor(double target);

/// Makes each tier's commonest model its intended model. Call after switches were added by hand.
void adoptExistingModels(Design& design, NetworkId network);

/// The model that the intent gives new switches of a tier above the leaves.
HardwarePtr modelOf(const FabricSpec& spec, Tier tier, const HardwarePtr& leafModel);

} // namespace espalier
