#pragma once

#include "base/Error.h"

#include <QStringList>

#include <algorithm>

namespace espalier {

/// Orders "swp2" before "swp11", whatever the locale.
bool naturalLess(QStringView left, QStringView right);

/// The error for a name that is not in `valid`, suggesting the nearest. `kind` is like "blueprint".
Error unknownName(const Text& kind, const QString& name, const QStringList& valid);

/// The `id` of each entry in a list of rules, formats, blueprints and the like.
template <class List>
QStringList idsOf(const List& list) {
    QStringList ids;
    for (const auto& entry : list) {
        ids << entry.id;
    }
    return ids;
}

/// The entry of such a list with this id. Throws unknownName().
template <class List>
const auto& findById(const List& list, const QString& id, const Text& kind) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return entry.id == id; });
    if (found == list.end()) {
        throw unknownName(kind, id, idsOf(list));
    }
    return *found;
}

/// Throws unknownName() if the pattern has anything in braces other than `tokens`.
void requireKnownTokens(const QString& pattern, const QStringList& tokens);

/// Trims a name that a user gave. Throws if it is empty, too long or holds a control character.
QString checkedName(const QString& name);
/// Like checkedName(), for a note on the canvas, which may be empty or have several lines.
QString checkedNote(const QString& note);

} // namespace espalier
