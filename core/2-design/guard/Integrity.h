#pragma once

#include "model/Design.h"

namespace espalier {

/// Throws unless `after` keeps the rules that opening a file enforces: no reference to what is not there,
/// each device in a group of its tier, and every number in its range. `before` must keep them; only what has
/// changed since is looked at.
void requireIntegrity(const Design& before, const Design& after);

} // namespace espalier
