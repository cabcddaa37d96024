#include "model/LinkChanges.h"

#include "base/Numbers.h"
#include "model/Words.h"

namespace espalier {

LinkChanges compareLinks(const Design& before, const Design& after) {
    LinkChanges changes;
    for (const Link& link : after.links) {
        const Link* earlier = before.links.find(link.id);
        if (earlier == nullptr) {
            changes.added.push_back(link.id);
        } else if (earlier->a != link.a || earlier->b != link.b) {
            changes.moved.push_back(link.id);
        }
    }
    for (const Link& link : before.links) {
        if (!after.links.contains(link.id)) {
            changes.removed.push_back(link.id);
        }
    }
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
        const Link& now = after.links[was.id];
        const Side moving = was.b == now.b ? Side::A : Side::B;
        return {LinkChange::Action::Move, after.labelOf(now),
                words::end(after, moving == Side::A ? now.b : now.a).str(),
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
