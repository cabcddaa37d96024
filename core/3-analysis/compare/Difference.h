#pragma once

#include "model/Link.h"

namespace espalier {

/// One way in which what was built is not what was planned, or is not known to be.
struct Difference {
    enum class Kind : std::uint8_t { Swapped, Moved, Missing, Extra, Slower, Unverified };

    Kind kind = Kind::Missing;
    std::vector<LinkId> planned; ///< In the plan.
    /// In the other design; for a swap or a move, each shares an end with its planned one.
    std::vector<LinkId> found;
    /// By planned link of a swap or a move: the end that is right, in the plan and in the other.
    std::vector<std::pair<Side, Side>> rightEnds;
    int portsOff = 0; ///< For a move that is one of a row of such on one device: how far each is off.
    bool isTargetTaken = false; ///< A move to a port that a later order frees.
    bool isSuspect = false;     ///< Unverified, and what is known of it does not fit the plan.
};

inline constexpr EnumNames<Difference::Kind, 6> differenceNames{
    {"swapped", "moved", "missing", "extra", "slower", "unverified"}};
Text describe(Difference::Kind kind);

inline Side otherSide(Side side) {
    return side == Side::A ? Side::B : Side::A;
}

} // namespace espalier
