#pragma once

#include "wiring/Patchboard.h"
#include "wiring/WiringOptions.h"

namespace espalier {

/// Links every empty host port to a leaf of its SU that serves its rail and plane. Where those leaves are
/// full the link is made with that end unassigned; where there is none, the port stays empty.
void wireHosts(Patchboard& board, NetworkId network, const WiringOptions& options);

} // namespace espalier
