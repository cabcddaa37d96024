#pragma once

#include "model/LinkChanges.h"
#include "physical/Bundles.h"
#include "physical/Cables.h"

namespace espalier {

/// One thing to do to the cabling that was last issued.
struct WorkItem {
    LinkChange::Action action = LinkChange::Action::Add;
    const IssuedLink* before = nullptr; ///< Null for an addition. The design keeps it.
    LinkId now;                         ///< Invalid for a removal.
};

IssuedLink asIssued(const Design& design, const Cables& cables, const Bundles& bundles, const Link& link);

/// Removals, moves and additions, in that order. A link has moved if an end, its place, its model, its cable
/// or a module is another.
std::vector<WorkItem> workOrderOf(const Design& design, const Cables& cables);
/// The same as a crew gets it, in stages.
WorkOrder stagedWorkOf(const Design& design, const Cables& cables, const Bundles& bundles);

/// One stage that only plugs these links in.
WorkOrder additionsOf(const Design& design, const Cables& cables, const Bundles& bundles,
                      const std::vector<const Link*>& links);

/// Locked links that an edit leaves in their ports, and that the crew has to touch all the same: a device
/// stands elsewhere, or the cable is of another length or medium, as when its twin has moved.
int countLockedLinksLaidAgain(const Design& before, const Design& after);
Text describeLaidAgain(int links);

/// "B", "B, changed since" or "not issued".
Text revisionOf(const Design& design, bool hasChanged);
/// Throws, with the nearest name.
const Revision& revisionNamed(const Design& design, const QString& name);
/// Throws for a revision of format 1, which kept none.
const RevisionRecord& recordOf(const Revision& revision);

} // namespace espalier
