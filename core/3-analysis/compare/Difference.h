#pragma once

#include "model/Link.h"

namespace espalier {

/// A certain or possible deviation of the built cabling from the plan.
struct Difference {
    enum class Kind : std::uint8_t { Swapped, Moved, Missing, Extra, Slower, Unverified };

    Kind kind = Kind::Missing;
    std::vector<LinkId> planned; ///< In the plan.
    /// In the other design; for a swap or a move, each shares an end with its planned one.
    std::vector<LinkId> found;
    /// By planned link of a swap or a move: the end that is right, in the plan and in the other.
    std::vector<std::pair<Side, Side>> rightEnds;
    int portsOff = 0;           ///< For a move in a row of equal moves on one device: the offset in ports.
    bool isTargetTaken = false; ///< The move's target port is occupied until a later instruction frees it.
    bool isSuspect = false;     ///< Unverified, and what is known of it does not fit the plan.
};

inline constexpr EnumNames<Difference::Kind, 6> differenceNames{
    {"swapped", "moved", "missing", "extra", "slower", "unverified"}};
Text describe(Difference::Kind kind);

inline Side otherSide(Side side) {
    return side == Side::A ? Side::B : Side::A;
}

} // namespace espalier
