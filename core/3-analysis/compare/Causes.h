#pragma once

#include "compare/Comparison.h"

namespace espalier {

/// The common cause of several differences. A difference that shares no cause gets a `Single` cause.
struct Cause {
    enum class Kind : std::uint8_t { NotBuilt, Absent, PortsOff, InAnothersPlace, NotPlanned, Slow, Single };

    Kind kind = Kind::Single;
    Text title;                   ///< Empty for a single difference.
    std::vector<int> differences; ///< Places in Comparison::differences(), in the order of the work.
};

inline constexpr EnumNames<Cause::Kind, 7> causeNames{
    {"not-built", "absent", "ports-off", "in-anothers-place", "not-planned", "slow", "single"}};

/// Each difference is under one cause. The widest kinds come first.
std::vector<Cause> causesOf(const Comparison& comparison);

} // namespace espalier
