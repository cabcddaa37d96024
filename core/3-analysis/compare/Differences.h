#pragma once

#include "compare/Difference.h"
#include "compare/Doubts.h"

namespace espalier {

/// Holds the plan's links `compared` against all that were found. The result is by kind, and those that are
/// unverified come last.
std::vector<Difference> findDifferences(const DeviceMatch& match, const Doubts& doubts,
                                        const std::vector<LinkId>& compared);

} // namespace espalier
