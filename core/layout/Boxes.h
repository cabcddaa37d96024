#pragma once

#include "layout/Scene.h"

namespace espalier {

/// Up to this many links, a picture shows each of them.
inline constexpr int mostSingleLinks = 400;

/// The inside of every group of the network, each at the origin: SUs first, then tier by tier, in natural
/// order.
std::vector<Box> makeBoxes(const FabricIndex& index, NetworkId network, bool singleLinks);

} // namespace espalier
