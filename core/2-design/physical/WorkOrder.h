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

/// Removals, moves and additions, in that order. A link has moved if an end, a device's place or model, a
/// rack's spot, a cable or a module has changed.
std::vector<WorkItem> workOrderOf(const Design& design, const Cables& cables);
/// The work of workOrderOf(), split into stages for the crew.
WorkOrder stagedWorkOf(const Design& design, const Cables& cables, const Bundles& bundles);

/// One stage that only plugs these links in.
WorkOrder additionsOf(const Design& design, const Cables& cables, const Bundles& bundles,
                      const std::vector<const Link*>& links);

/// Counts the locked links that keep their ports but still need work: a device has moved, or the cable's
/// length or medium has changed, as when its twin has moved.
int countLockedLinksLaidAgain(const Design& before, const Design& after);
Text describeLaidAgain(int links);

/// "B", "B, changed since" or "not issued".
Text revisionOf(const Design& design, bool hasChanged);
/// Throws for an unknown name, and suggests the nearest.
const Revision& revisionNamed(const Design& design, const QString& name);
/// Throws for a revision of format 1, which has no record.
const RevisionRecord& recordOf(const Revision& revision);

} // namespace espalier
