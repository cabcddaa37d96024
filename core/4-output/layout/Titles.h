#pragma once

#include "layout/Scene.h"

namespace espalier {

/// An empty box for a container element, with its titles.
Box titledBox(const FabricIndex& index, const Hierarchy& tree, ElementId id);
/// "3" for a leaf on rail 3, "07" for spine07.
QString labelOf(const FabricIndex& index, const Hierarchy& tree, ElementId device);
/// The dots for a run of folded siblings in `band`. The text says "like SU 1" only if the whole run is alike.
Fold foldOf(const FabricIndex& index, const Hierarchy& tree, const Folding& folding, const Band& band,
            const Band& run);

} // namespace espalier
