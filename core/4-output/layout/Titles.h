#pragma once

#include "layout/Scene.h"

namespace espalier {

/// The box of an element that holds others, with its words and nothing in it yet.
Box titledBox(const FabricIndex& index, const Hierarchy& tree, ElementId id);
/// "3" for a leaf on rail 3, "07" for spine07.
QString labelOf(const FabricIndex& index, const Hierarchy& tree, ElementId device);
/// The dots for a run of folded siblings in `band`. They say "like SU 1" only if all of the run is.
Fold foldOf(const FabricIndex& index, const Hierarchy& tree, const Folding& folding, const Band& band,
            const Band& run);

} // namespace espalier
