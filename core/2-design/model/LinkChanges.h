#pragma once

#include "model/Design.h"

namespace espalier {

/// The recabling between two revisions of a design.
struct LinkChanges {
    std::vector<LinkId> added;
    std::vector<LinkId> moved;
    std::vector<LinkId> removed;

    /// Whether a cable that is already in place has to be touched.
    [[nodiscard]] bool recables() const { return !moved.empty() || !removed.empty(); }
};

/// The changes as installers see them. A relabelled link is removed and added. A link has also moved if its
/// port is renamed by a change of model or breakout. Each list is sorted by id.
LinkChanges compareLinks(const Design& before, const Design& after);

/// "512 links added, 256 moved, 0 removed".
Text describe(const LinkChanges& changes);

/// One line of the work list.
struct LinkChange {
    enum class Action : std::uint8_t { Move, Remove, Add };

    Action action = Action::Add;
    QString label;
    QString end;  ///< The end that stays, if one does; or one end of a link added or removed.
    QString from; ///< Empty for a link added.
    QString to;   ///< Empty for a link removed.
};

/// Row `row` of the list: moves first, then removals, then additions.
LinkChange changeAt(const Design& before, const Design& after, const LinkChanges& changes, int row);
int changeCount(const LinkChanges& changes);
Text describe(LinkChange::Action action);

} // namespace espalier
