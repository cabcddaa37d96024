#include "model/LinkChanges.h"

#include "base/Numbers.h"
#include "model/Words.h"

#include <set>

namespace espalier {

namespace {

/// Ignores which end is side a.
bool haveSameEnds(const Link& one, const Link& other) {
    return std::minmax(one.a, one.b) == std::minmax(other.a, other.b);
}

bool haveSameLabel(const Link& one, const Link& other) {
    return one.network == other.network && one.serial == other.serial;
}

/// Whether a port that existed has lost its name, or is gone.
bool isAnotherPort(const Design& before, const Design& after, const LinkEnd& end) {
    const PortInfo* was = before.portAt(end);
    const PortInfo* is = after.portAt(end);
    return was != nullptr && (is == nullptr || is->name != was->name);
}

/// Links whose ends are unchanged, but whose ports were renamed or removed by a change of equipment.
std::vector<LinkId> movedByRefitting(const Design& before, const Design& after) {
    std::set<DeviceId> refitted;
    for (const auto& [was, is] : after.devices.changesSince(before.devices)) {
        if (was != nullptr && is != nullptr && was->equipment != is->equipment) {
            refitted.insert(is->id);
        }
    }
    if (refitted.empty()) {
        return {};
    }
    const auto hasAnotherPort = [&](const LinkEnd& end) {
        return refitted.contains(end.device) && isAnotherPort(before, after, end);
    };
    std::vector<LinkId> moved;
    for (const Link& was : before.links) {
        const Link* is = after.links.find(was.id);
        if (is != nullptr && haveSameLabel(was, *is) && haveSameEnds(was, *is) &&
            (hasAnotherPort(was.a) || hasAnotherPort(was.b))) {
            moved.push_back(was.id);
        }
    }
    return moved;
}

} // namespace

LinkChanges compareLinks(const Design& before, const Design& after) {
    LinkChanges changes{.moved = movedByRefitting(before, after)};
    for (const auto& [was, is] : after.links.changesSince(before.links)) {
        if (was != nullptr && is != nullptr && haveSameLabel(*was, *is)) {
            if (!haveSameEnds(*was, *is)) {
                changes.moved.push_back(is->id);
            }
            continue;
        }
        if (was != nullptr) {
            changes.removed.push_back(was->id);
        }
        if (is != nullptr) {
            changes.added.push_back(is->id);
        }
    }
    std::ranges::sort(changes.moved);
    return changes;
}

Text describe(const LinkChanges& changes) {
    return Text::tr("%1 added, %2 moved, %3 removed")
        .with(words::links(countOf(changes.added)), changes.moved.size(), changes.removed.size());
}

int changeCount(const LinkChanges& changes) {
    return countOf(changes.moved) + countOf(changes.removed) + countOf(changes.added);
}

LinkChange changeAt(const Design& before, const Design& after, const LinkChanges& changes, int row) {
    if (row < countOf(changes.moved)) {
        const Link& was = before.links[changes.moved[row]];
        Link now = after.links[was.id];
        // A link that comes to join other tiers may have been turned around.
        if (now.a == was.b || now.b == was.a) {
            std::swap(now.a, now.b);
        }
        const bool aMoves = was.a != now.a || isAnotherPort(before, after, was.a);
        const bool bMoves = was.b != now.b || isAnotherPort(before, after, was.b);
        const Side moving = bMoves ? Side::B : Side::A;
        Text otherEnd = words::end(after, moving == Side::A ? now.b : now.a);
        if (aMoves && bMoves) {
            otherEnd = Text::tr("%1 (moved from %2)").with(otherEnd, words::end(before, was.a));
        }
        return {LinkChange::Action::Move, after.labelOf(now), otherEnd.str(),
                words::end(before, endOf(was, moving)).str(), words::end(after, endOf(now, moving)).str()};
    }
    row -= countOf(changes.moved);
    if (row < countOf(changes.removed)) {
        const Link& link = before.links[changes.removed[row]];
        return {LinkChange::Action::Remove,
                before.labelOf(link),
                words::end(before, link.a).str(),
                words::end(before, link.b).str(),
                {}};
    }
    const Link& link = after.links[changes.added[row - countOf(changes.removed)]];
    return {LinkChange::Action::Add,
            after.labelOf(link),
            words::end(after, link.a).str(),
            {},
            words::end(after, link.b).str()};
}

Text describe(LinkChange::Action action) {
    if (action == LinkChange::Action::Move) {
        return Text::tr("Move");
    }
    return action == LinkChange::Action::Remove ? Text::tr("Remove") : Text::tr("Add");
}

} // namespace espalier
