#include "base/Sheet.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace espalier {
namespace {

/// Guesses the separator: the candidate that occurs most often in rows of equal width. In the two lines
/// "a;b,c;d" and "1;2;3", ';' scores 2 + 2 and ',' scores 1.
QChar separatorOf(QStringView text) {
    constexpr int sampleLines = 200;
    const QStringView candidates = u"\t;,|";
    std::map<std::pair<qsizetype, int>, int> scores; // By candidate, and by its count in a line.
    std::array<int, 4> counts{};
    bool quoted = false;
    for (qsizetype at = 0, lines = 0; at <= text.size() && lines < sampleLines; ++at) {
        const QChar letter = at < text.size() ? text[at] : u'\n';
        if (letter == u'"') {
            quoted = !quoted;
        }
        if (letter == u'\n') {
            const bool isBlank = at == 0 || text[at - 1] == u'\n';
            if (!isBlank) {
                ++lines;
            }
            for (int candidate = 0; candidate < countOf(counts); ++candidate) {
                scores[{candidate, counts.at(candidate)}] += counts.at(candidate);
            }
            counts = {};
        } else if (const qsizetype candidate = candidates.indexOf(letter); candidate >= 0 && !quoted) {
            ++counts.at(candidate);
        }
    }
    const auto best = std::ranges::max_element(scores, {}, [](const auto& entry) { return entry.second; });
    return candidates[best->first.first];
}

/// Whether the quote that starts `text` is a ditto or inch mark. Read as the start of a quoted cell, such a
/// mark would swallow cells or whole rows. `width` is the number of cells in the previous row.
bool isLiteralQuote(QStringView text, QChar separator, int width) {
    const auto endsCellAt = [&](qsizetype at) {
        return at >= text.size() || text[at] == separator || text[at] == u'\n';
    };
    qsizetype close = text.indexOf(u'"', 1);
    while (close > 0 && text.sliced(close + 1).startsWith(u'"')) {
        close = text.indexOf(u'"', close + 2);
    }
    const bool standsAlone = endsCellAt(1);
    if (close < 0 || width < 3) {
        return standsAlone && close < 0;
    }
    const QStringView inside = text.sliced(1, close - 1);
    if (standsAlone && inside.endsWith(separator) && endsCellAt(close + 1)) {
        return true;
    }
    if (!inside.contains(u'\n') || inside.count(separator) < width - 1) {
        return false;
    }
    const QList<QStringView> lines = inside.split(u'\n');
    return standsAlone || !endsCellAt(close + 1) || std::ranges::any_of(lines.mid(1), [&](QStringView line) {
               return line.count(separator) == width - 1;
           });
}

/// Takes one cell off the front of `rest`, leaving the separator or line end. Nothing if its quote never
/// closes.
std::optional<QStringView> takeCell(QStringView& rest, QChar separator, int width, QString& unquoted,
                                    int& line) {
    qsizetype at = 0;
    while (at < rest.size() && rest[at] == u' ') {
        ++at;
    }
    if (rest.sliced(at).startsWith(u"=\"")) {
        ++at; // Excel keeps ="007" as text.
    }
    const bool quoted =
        at < rest.size() && rest[at] == u'"' && !isLiteralQuote(rest.sliced(at), separator, width);
    unquoted.resize(0);
    while (quoted && at < rest.size() && rest[at] == u'"') {
        const qsizetype close = rest.indexOf(u'"', at + 1);
        if (close < 0) {
            return std::nullopt;
        }
        unquoted += rest.sliced(at + 1, close - at - 1);
        at = close + 1;
        if (rest.sliced(at).startsWith(u'"')) {
            unquoted += QStringView(u"\""); // A doubled quote.
        }
    }
    line += static_cast<int>(unquoted.count(u'\n'));
    qsizetype end = at;
    while (end < rest.size() && rest[end] != separator && rest[end] != u'\n') {
        ++end;
    }
    const QStringView tail = rest.sliced(at, end - at);
    rest = rest.sliced(end);
    if (!quoted) {
        return tail;
    }
    unquoted += tail;
    return QStringView(unquoted);
}

} // namespace

Sheet Sheet::fromText(const QString& text, const QString& fileName) {
    Sheet sheet(fileName);
    const bool declared = text.startsWith("sep=") && text.indexOf('\n') == 5;
    QStringView rest = QStringView(text).sliced(declared ? 6 : 0);
    const QChar separator = declared ? text[4] : separatorOf(rest);
    sheet.m_decimalComma = separator == u';';
    sheet.m_text.reserve(text.size());
    QString unquoted;
    int width = 0;
    for (int line = declared ? 2 : 1; !rest.isEmpty(); ++line) {
        const int first = line;
        const qsizetype lineEnd = rest.indexOf(u'\n');
        const QStringView row = rest.left(lineEnd < 0 ? rest.size() : lineEnd);
        if (const int columns = sheet.addPlainRow(row, separator); columns > 0) {
            if (columns > 1) {
                width = columns;
            }
            rest = rest.mid(row.size() + 1);
            sheet.endRow(first);
            continue;
        }
        bool more = true;
        for (int column = 0; more; ++column) {
            const std::optional<QStringView> cell = takeCell(rest, separator, width, unquoted, line);
            if (!cell) {
                throw faultAt(fileName, line, Text::tr("A quote opens here and never closes."));
            }
            if (column >= limits::columns) {
                throw faultAt(
                    fileName, line,
                    Text::tr("There are more than %1 columns, which is the limit.").with(limits::columns));
            }
            // Drop the apostrophe that stops a spreadsheet from evaluating a cell as a formula.
            const bool guarded =
                cell->size() > 1 && cell->front() == u'\'' && QStringView(u"=+-@'").contains((*cell)[1]);
            sheet.addCell(cell->sliced(guarded ? 1 : 0));
            more = rest.startsWith(separator);
            rest = rest.mid(1);
            if (!more && column > 0) {
                width = column + 1;
            }
        }
        sheet.endRow(first);
    }
    return sheet;
}

int Sheet::addPlainRow(QStringView row, QChar separator) {
    const qsizetype separators = row.count(separator);
    if (separators >= limits::columns || row.contains(u'"') || row.contains(u'\'')) {
        return 0;
    }
    qsizetype size = m_text.size();
    m_text.resize(size + row.size());
    QChar* letters = m_text.data();
    for (const QChar* start = row.begin();; ++start) {
        const QChar* end = std::find(start, row.end(), separator);
        const bool isTrimmed = start == end || (!start->isSpace() && !std::prev(end)->isSpace());
        const QStringView cell = isTrimmed ? QStringView(start, end) : QStringView(start, end).trimmed();
        std::ranges::copy(cell, letters + size);
        size += cell.size();
        m_cellStarts.push_back(static_cast<int>(size));
        start = end;
        if (end == row.end()) {
            break;
        }
    }
    m_text.resize(size);
    return static_cast<int>(separators) + 1;
}

void Sheet::addCell(QStringView text) {
    m_text += text.trimmed();
    m_cellStarts.push_back(countOf(m_text));
}

void Sheet::endRow(int line) {
    const int first = m_rows.empty() ? 0 : m_rows.back().end;
    while (countOf(m_cellStarts) > first + 1 &&
           m_cellStarts.back() == m_cellStarts[m_cellStarts.size() - 2]) {
        m_cellStarts.pop_back();
    }
    if (countOf(m_cellStarts) > first + 1) {
        m_rows.push_back({line, first, countOf(m_cellStarts) - 1});
    }
}

QStringView Sheet::cell(int row, int column) const {
    if (column < 0 || column >= columns(row)) {
        return {};
    }
    const int at = m_rows[row].first + column;
    return QStringView(m_text).sliced(m_cellStarts[at], m_cellStarts[at + 1] - m_cellStarts[at]);
}

QStringList Sheet::cells(int row) const {
    QStringList texts;
    for (int column = 0; column < columns(row); ++column) {
        texts << cell(row, column).toString();
    }
    return texts;
}

QString simplifiedWord(QStringView text) {
    QString word;
    for (const QChar letter : text) {
        if (letter.isLetterOrNumber()) {
            word += letter.toLower();
        }
    }
    return word;
}

} // namespace espalier
