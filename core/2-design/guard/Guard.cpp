#include "guard/Guard.h"

#include "base/Cancellation.h"
#include "base/Numbers.h"
#include "edit/Naming.h"
#include "guard/FindingChanges.h"
#include "guard/Integrity.h"
#include "model/LinkChanges.h"
#include "physical/FloorPattern.h"
#include "rules/Rules.h"
#include "wiring/Reconcile.h"

namespace espalier {
namespace {

/// The locked links that move or go, in the order of their ids.
std::vector<LinkId> lockedLinksTouched(const Design& before, const Design& after) {
    const LinkChanges changes = compareLinks(before, after);
    std::vector<LinkId> touched;
    std::ranges::merge(changes.moved, changes.removed, std::back_inserter(touched));
    std::erase_if(touched, [&](LinkId id) { return !before.links[id].locked; });
    return touched;
}

/// Normalizes an edited design, so that saving and reopening it gives an equal design.
void normalize(const Design& before, Design& after) {
    after.mayMoveLockedLinks = false;
    after.retireIdsBelow(before.nextIds());
    std::vector<LinkId> uselessChoices;
    if (!after.cableChoices.empty()) {
        for (const auto& [was, is] : after.links.changesSince(before.links)) {
            if (is == nullptr) {
                uselessChoices.push_back(was->id);
            }
        }
    }
    for (const auto& [was, is] : after.cableChoices.changesSince(before.cableChoices)) {
        if (is != nullptr && (is->empty() || !after.links.contains(is->id))) {
            uselessChoices.push_back(is->id);
        }
    }
    for (const LinkId id : uselessChoices) {
        after.cableChoices.remove(id);
    }
    if (after.racks != before.racks) {
        placeNewRacks(after);
    }
}

Outcome runEdit(const Design& design, const Edit& edit, bool mayMoveLockedLinks) {
    Design start = design;
    start.mayMoveLockedLinks = mayMoveLockedLinks;
    Design edited = edit(start);
    followNamingScheme(design, edited);
    Outcome outcome = settle(design, std::move(edited));
    Cancellation::current().throwIfRequested();
    return outcome;
}

/// Whether auto-wire would move these locked links even without the edit. Auto-wire repairs every misplaced
/// link that it meets, so an edit may move links that it has nothing to do with.
bool wereOutOfPlace(const Design& design, const std::vector<LinkId>& links) {
    const auto rewireOnly = [](Design unedited) {
        reconcileAll(unedited, Extent::Links);
        return unedited;
    };
    return std::ranges::includes(runEdit(design, rewireOnly, true).lockedInTheWay, links);
}

/// Whether wiring around some locked uplinks costs no more than an uneven spread of the others.
bool costsOnlyEvenness(const Design& design, const Outcome& moving, const Design& sparing) {
    const auto isUplink = [&](LinkId id) {
        const Link& link = design.links[id];
        return design.devices[link.a.device].network == link.network;
    };
    if (!std::ranges::all_of(moving.lockedInTheWay, isUplink)) {
        return false;
    }
    const FabricIndex moved(moving.design);
    const FabricIndex spared(sparing);
    for (const Device& device : sparing.devices) {
        const bool isLeftIdle = spared.portUse(device.id).used == 0 &&
                                moving.design.devices.contains(device.id) &&
                                moved.portUse(device.id).used > 0;
        if (isLeftIdle) {
            return false;
        }
    }
    const Findings ifMoved = check(moved);
    const Findings ifSpared = check(spared);
    return std::ranges::all_of(compareFindings(ifMoved, ifSpared).added,
                               [](const Finding* finding) { return finding->rule->id == u"uneven-uplinks"; });
}

/// The edit's result with every locked link left where it is, if the edit can do without moving them.
std::optional<Outcome> withoutMovingLocked(const Design& design, const Edit& edit, const Outcome& moving) {
    try {
        Outcome sparing = runEdit(design, edit, false);
        if (!sparing.lockedInTheWay.empty()) {
            return std::nullopt;
        }
        const bool wiresAsMuch = sparing.design.links.size() >= moving.design.links.size();
        if (wiresAsMuch && wereOutOfPlace(design, moving.lockedInTheWay)) {
            return sparing;
        }
        sparing.lockedWiredAround = moving.lockedInTheWay;
        return costsOnlyEvenness(design, moving, sparing.design) ? std::optional(std::move(sparing))
                                                                 : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // The edit is possible only by moving locked links.
    }
}

} // namespace

Outcome settle(const Design& before, Design after) {
    normalize(before, after);
    requireIntegrity(before, after);
    std::vector<LinkId> touched = lockedLinksTouched(before, after);
    for (const LinkId id : touched) {
        if (after.links.contains(id)) {
            after.links.edit(id).locked = false;
        }
    }
    return {std::move(after), std::move(touched)};
}

Outcome tryEdit(const Design& design, const Edit& edit, Locks locks) {
    Outcome moving = runEdit(design, edit, true);
    if (moving.lockedInTheWay.empty() || locks == Locks::Unlock) {
        return moving;
    }
    return withoutMovingLocked(design, edit, moving).value_or(std::move(moving));
}

Design applyEdit(const Design& design, const Edit& edit, Locks locks) {
    Outcome outcome = tryEdit(design, edit, locks);
    if (!outcome.lockedInTheWay.empty() && locks == Locks::Keep) {
        throw LockedLinksInTheWay(design, outcome.lockedInTheWay);
    }
    return std::move(outcome.design);
}

LockedLinksInTheWay::LockedLinksInTheWay(const Design& design, const std::vector<LinkId>& links)
    : Error(describeLockedInTheWay(design, links)) {}

Text describeWiredAround(const std::vector<LinkId>& links) {
    return Text::count(countOf(links),
                       Text::tr("%1 locked link stays where it is, so the uplinks may be uneven."),
                       Text::tr("%1 locked links stay where they are, so the uplinks may be uneven."));
}

Text describeLockedInTheWay(const Design& design, const std::vector<LinkId>& links) {
    QStringList labels;
    for (const LinkId id : links) {
        labels << design.labelOf(design.links[id]);
    }
    return Text::count(countOf(links), Text::tr("%1 locked link is in the way: %2."),
                       Text::tr("%1 locked links are in the way: %2."))
        .with(Text::list(labels, 3));
}

} // namespace espalier
