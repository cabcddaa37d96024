#pragma once

#include "catalog/CablingParts.h"
#include "model/Design.h"

namespace espalier {

/// A bit for each medium of the CablingParts.
using MediaMask = std::uint64_t;

constexpr MediaMask bitOf(int medium) {
    return MediaMask{1} << medium;
}

/// What can join two cages at one speed, whatever the route. Like links share one.
struct LinkFit {
    std::array<Cage, 2> cages; ///< By side.
    Gbps speed;
    bool isKnown = false; ///< Both connectors are stated, and so is the speed.
    bool isAssumed = false;
    MediaMask fitting = 0;
    MediaMask reserve = 0;   ///< Media taken only if they are asked for, or nothing else will do.
    MediaMask straight = 0;  ///< Media that take a whole cage to one far cage, lane by lane.
    MediaMask coupled = 0;   ///< Media that split the sockets at both ends.
    MediaMask preferred = 0; ///< Media that the policy names.
    const MediaPolicy* policy = nullptr;
    /// By medium and side, the best first.
    std::vector<std::array<std::vector<const ModulePart*>, 2>> modules;
};

/// The narrowest media policy that covers the link, or null.
const MediaPolicy* policyFor(const Design& design, const Link& link);
LinkFit fitBetween(const Cage& a, const Cage& b, Gbps speed, const MediaPolicy* policy,
                   const CablingParts& parts);
/// Both ends must have a port.
LinkFit fitOf(const Design& design, const Link& link, const CablingParts& parts);

/// Whether a built-in part joins the first ports of the two, or too little is known to deny it.
bool canBeCabled(const Equipment& lower, const Equipment& upper);

} // namespace espalier
