#pragma once

#include "layout/Scene.h"

namespace espalier {

/// The inside of every group of the network, each at the origin: SUs first, then tier by tier, in natural
/// order.
std::vector<Box> makeBoxes(const FabricIndex& index, NetworkId network, Detail detail);

} // namespace espalier
