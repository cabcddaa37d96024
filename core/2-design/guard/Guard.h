#pragma once

#include "model/Design.h"

#include <functional>

/// Every edit, from the window, the command line or a lesson, is made through here. An edit itself need not
/// know about locks, or tidy up after itself.
namespace espalier {

/// May be called more than once, and must then do the same.
using Edit = std::function<Design(const Design&)>;

enum class Locks : std::uint8_t {
    Keep,  ///< A locked link never moves or goes.
    Unlock ///< Those that the edit moves are unlocked.
};

struct Outcome {
    Design design;
    /// Locked links that it moves or removes. Unless this is empty, the design needs the user's consent.
    std::vector<LinkId> lockedInTheWay;
    /// Locked uplinks that it would rather have moved, and wired around at the cost of an even spread.
    std::vector<LinkId> lockedWiredAround;
};

/// What the edit would do, for a preview. Throws if it is refused for another cause than locks.
Outcome tryEdit(const Design& design, const Edit& edit, Locks locks = Locks::Keep);
/// With Locks::Keep, throws LockedLinksInTheWay if any are.
Design applyEdit(const Design& design, const Edit& edit, Locks locks = Locks::Keep);

/// Tidies what an edit has returned, and finds the locked links that it touched. Throws if it is unsound.
Outcome settle(const Design& before, Design after);

class LockedLinksInTheWay : public Error {
public:
    LockedLinksInTheWay(const Design& design, const std::vector<LinkId>& links);
};

Text describeWiredAround(const std::vector<LinkId>& links);
/// "512 locked links are in the way: C-01025, C-01026 and 510 more."
Text describeLockedInTheWay(const Design& design, const std::vector<LinkId>& links);

} // namespace espalier
