#pragma once

#include "rules/Finding.h"

namespace espalier {

/// The ways out for nodes that their SU's leaves have no ports for, from the least change to the most:
/// another SU that has room, a small SU, a whole one, and larger SUs with fewer uplinks.
std::vector<Remedy> waysOutOfFullUnit(const FabricIndex& index, const Group& unit,
                                      const std::vector<DeviceId>& nodes);

} // namespace espalier
