#pragma once

#include "model/Design.h"

#include <functional>

/// Every edit, from the window, the command line or a lesson, is made through here. An edit itself need not
/// know about locks, or tidy up after itself.
namespace espalier {

/// An edit may be called more than once, and must give the same result for the same design.
using Edit = std::function<Design(const Design&)>;

enum class Locks : std::uint8_t {
    Keep,  ///< A locked link never moves or goes.
    Unlock ///< Locked links that the edit moves are unlocked.
};

struct Outcome {
    Design design;
    /// Locked links that the edit moves or removes. If there are any, the result needs the user's consent.
    std::vector<LinkId> lockedInTheWay;
    /// Locked uplinks that the edit left in place, at the cost of an uneven spread of uplinks.
    std::vector<LinkId> lockedWiredAround;
};

/// What the edit would do, for a preview. Throws if it is refused for another cause than locks.
Outcome tryEdit(const Design& design, const Edit& edit, Locks locks = Locks::Keep);
/// The edited design. With Locks::Keep, throws LockedLinksInTheWay if a locked link would move or go.
Design applyEdit(const Design& design, const Edit& edit, Locks locks = Locks::Keep);

/// Normalizes an edit's result, and finds and unlocks the locked links that the edit touched. Throws if the
/// result fails requireIntegrity().
Outcome settle(const Design& before, Design after);

class LockedLinksInTheWay : public Error {
public:
    LockedLinksInTheWay(const Design& design, const std::vector<LinkId>& links);
};

Text describeWiredAround(const std::vector<LinkId>& links);
/// "512 locked links are in the way: C-01025, C-01026 and 510 more."
Text describeLockedInTheWay(const Design& design, const std::vector<LinkId>& links);

} // namespace espalier
