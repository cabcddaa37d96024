#pragma once

#include "model/Design.h"

namespace espalier {

/// States what the automatic choices would not give, for a design that came without an intent: an import, or
/// a file of format 1. It changes no device and no link.
void inferIntent(Design& design);

/// A target ratio as the intent can hold it: within what the setting takes, and to the digits that a file
/// keeps.
double statedRatioFor(double target);

/// After switches were put in by hand: the model that most of a tier has becomes that tier's.
void adoptExistingModels(Design& design, NetworkId network);

/// The model that the intent gives new switches of a tier above the leaves.
HardwarePtr modelOf(const FabricSpec& spec, Tier tier, const HardwarePtr& leafModel);

} // namespace espalier
