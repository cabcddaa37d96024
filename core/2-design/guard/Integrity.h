#pragma once

#include "model/Design.h"

namespace espalier {

/// Throws unless `after` keeps the rules that opening a file enforces: no dangling reference, each device in
/// a group of its tier, and every number in its range. `before` must keep the rules, because only the changes
/// are checked.
void requireIntegrity(const Design& before, const Design& after);

} // namespace espalier
