#pragma once

#include "base/Id.h"

namespace espalier {

using DeviceId = Id<struct DeviceTag>;
using LinkId = Id<struct LinkTag>;
using GroupId = Id<struct GroupTag>;
using RackId = Id<struct RackTag>;
using NetworkId = Id<struct NetworkTag>;
/// A scale-up domain that spans several hosts.
using DomainId = Id<struct DomainTag>;

/// A level of a fabric. Trees deeper than three tiers have several levels of cores.
using Tier = Id<struct TierTag>;
inline constexpr Tier hostTier(0);
inline constexpr Tier leafTier(1);
inline constexpr Tier spineTier(2);
inline constexpr Tier coreTier(3);

constexpr Tier tierAbove(Tier tier) {
    return Tier(tier.value() + 1);
}

constexpr Tier tierBelow(Tier tier) {
    return Tier(tier.value() - 1);
}

} // namespace espalier
