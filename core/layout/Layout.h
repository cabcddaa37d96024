#pragma once

#include "base/Cancellation.h"
#include "layout/Scene.h"

namespace espalier {

/// It waits for Graphviz, so call it off the GUI thread.
Scene layOut(const FabricIndex& index, NetworkId network, const Cancellation& cancellation = {});

} // namespace espalier
