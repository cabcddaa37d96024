#pragma once

#include "base/Settings.h"
#include "model/Design.h"

namespace espalier {

/// `network`, `tier`, `prefer` and `require`.
SettingSpecs mediaPolicySettings();
/// The words and ids that a policy can name.
QStringList mediaChoicesOf(const Design& design, const Catalog& catalog);
/// Throws for a choice that the catalog lacks, with the nearest name.
MediaPolicy mediaPolicyOf(const Settings& settings, const Design& design, const Catalog& catalog);

/// Replaces the policy for the same network and tier. A policy without choices removes the old policy.
Design setMediaPolicy(Design design, const MediaPolicy& policy);
/// Takes the catalog's own media and modules into the design, in place of their namesakes.
Design refreshOwnParts(Design design, const Catalog& catalog);

/// "hosts to leaves".
Text describe(CabledTier tier);
/// "Compute network, hosts to leaves: require fiber".
Text describe(const MediaPolicy& policy);

} // namespace espalier
