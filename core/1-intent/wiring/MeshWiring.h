#pragma once

#include "wiring/Patchboard.h"
#include "wiring/WiringOptions.h"

namespace espalier {

/// Spreads each switch's uplinks evenly over the group above it. Links that fit stay; a link that has to
/// move keeps its label and its lower end. While a group is short of switches, each of them takes the same
/// number of links from every switch below, and the other uplinks wait.
void wireMeshes(Patchboard& board, NetworkId network, const WiringOptions& options);

} // namespace espalier
