#pragma once

#include "compare/Difference.h"
#include "compare/Doubts.h"

namespace espalier {

/// Compares the planned links in `compared` with all found links. The result is sorted by kind, with
/// unverified links last.
std::vector<Difference> findDifferences(const DeviceMatch& match, const Doubts& doubts,
                                        const std::vector<LinkId>& compared);

} // namespace espalier
