#pragma once

#include "model/LinkChanges.h"
#include "physical/Cables.h"

namespace espalier {

/// One thing to do to the cabling that was last issued.
struct WorkItem {
    LinkChange::Action action = LinkChange::Action::Add;
    const IssuedLink* before = nullptr; ///< Null for an addition. The design keeps it.
    LinkId now;                         ///< Invalid for a removal.
};

IssuedLink asIssued(const Design& design, const Link& link, const Cable& cable);

/// Removals, moves and additions, in that order. A link has moved if an end, its place or its cable is
/// another.
std::vector<WorkItem> workOrderOf(const Design& design, const Cables& cables);

/// "B", "B, changed since" or "not issued".
Text revisionOf(const Design& design, const std::vector<WorkItem>& work);

} // namespace espalier
