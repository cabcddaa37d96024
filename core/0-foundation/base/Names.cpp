#include "base/Names.h"

#include "base/Limits.h"
#include "base/Numbers.h"

#include <QRegularExpression>

#include <numeric>

namespace espalier {
namespace {

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Takes the digits off the front of `text`, and returns them without leading zeros.
QStringView takeNumber(QStringView& text) {
    qsizetype end = 0;
    while (end < text.size() && isDigit(text[end])) {
        ++end;
    }
    QStringView number = text.first(end);
    text = text.sliced(end);
    while (number.startsWith(u'0')) {
        number = number.sliced(1);
    }
    return number;
}

/// Levenshtein distance, ignoring case: "Spin" to "spine" is 1. `row` is the current row of the usual table.
int editDistance(const QString& from, const QString& to) {
    std::vector<int> row(static_cast<std::size_t>(to.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        int diagonal = row[0]++;
        for (int column = 1; column <= countOf(to); ++column) {
            const int replaced = diagonal + (character.toLower() == to[column - 1].toLower() ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

bool naturalLess(QStringView left, QStringView right) {
    QStringView a = left;
    QStringView b = right;
    while (!a.isEmpty() && !b.isEmpty()) {
        if (isDigit(a.front()) && isDigit(b.front())) {
            const QStringView first = takeNumber(a);
            const QStringView second = takeNumber(b);
            if (first != second) {
                return first.size() != second.size() ? first.size() < second.size() : first < second;
            }
        } else if (a.front().toLower() != b.front().toLower()) {
            return a.front().toLower() < b.front().toLower();
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return a.size() != b.size() ? a.isEmpty() : left < right;
}

Error unknownName(const Text& kind, const QString& name, const QStringList& valid) {
    const QString shown = name.left(limits::nameLength);
    std::vector<Text> sentences{Text::tr("Unknown %1 \"%2\".").with(kind, shown)};
    if (valid.size() > 1) {
        // A candidate that contains the typed text ("b200" in "dgx-b200") counts as nearer.
        const auto distance = [&](const QString& candidate) {
            const int edits = editDistance(shown, candidate);
            return shown.size() > 2 && candidate.contains(shown, Qt::CaseInsensitive) ? edits / 4.0 : edits;
        };
        sentences.push_back(
            Text::tr("The nearest is \"%1\".").with(*std::ranges::min_element(valid, {}, distance)));
    }
    if (!valid.isEmpty() && valid.size() <= 20) {
        sentences.push_back(Text::tr("Choose from: %1.").with(valid.join(", ")));
    }
    return Error(Text::join(sentences, " "));
}

void requireKnownTokens(const QString& pattern, const QStringList& tokens) {
    static const QRegularExpression braces(R"(\{[^{}]*\}?|\})");
    QStringList known;
    for (const QString& token : tokens) {
        known << '{' + token + '}';
    }
    for (const QRegularExpressionMatch& match : braces.globalMatch(pattern)) {
        if (!known.contains(match.captured())) {
            throw unknownName(Text::tr("token"), match.captured(), known);
        }
    }
}

QString checkedName(const QString& name) {
    QString trimmed = name.trimmed();
    if (trimmed.isEmpty()) {
        throw Error(Text::tr("A name cannot be empty."));
    }
    if (trimmed.size() > limits::nameLength) {
        throw Error(Text::tr("A name can have at most %1 characters; this one has %2.")
                        .with(limits::nameLength, trimmed.size()));
    }
    if (std::ranges::any_of(std::as_const(trimmed),
                            [](QChar character) { return character.category() == QChar::Other_Control; })) {
        throw Error(Text::tr("A name cannot hold a line break, a tab or another control character."));
    }
    return trimmed;
}

QString checkedNote(const QString& note) {
    QString trimmed = note.trimmed().remove('\r').replace('\t', ' ');
    if (trimmed.size() > limits::noteLength) {
        throw Error(Text::tr("A note can have at most %1 characters; this one has %2.")
                        .with(limits::noteLength, trimmed.size()));
    }
    if (std::ranges::any_of(std::as_const(trimmed), [](QChar character) {
            return character != '\n' && character.category() == QChar::Other_Control;
        })) {
        throw Error(Text::tr("A note cannot hold a control character."));
    }
    return trimmed;
}

} // namespace espalier
