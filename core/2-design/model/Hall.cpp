#include "model/Hall.h"

#include "base/Error.h"

#include <QRegularExpression>
#include <Qt>

namespace espalier {
namespace {

/// Parses "7", "7-9", or "*" for 1 to `count`. A row may be given by name. `placeText` is quoted in errors.
std::pair<int, int> rangeIn(const QString& text, int count, const QStringList& names,
                            const QString& placeText) {
    const auto numberOf = [&](const QString& word) {
        bool isNumber = false;
        const int number = word.toInt(&isNumber);
        if (names.contains(word)) {
            return static_cast<int>(names.indexOf(word)) + 1;
        }
        if (!isNumber) {
            throw Error(
                Text::tr("\"%1\" is no place. Write row:position, like 3:7, 3:7-9, or *:11 for an aisle.")
                    .with(placeText));
        }
        return number;
    };
    if (text == u"*" && count > 0) {
        return {1, count};
    }
    if (names.contains(text) || !text.mid(1).contains('-')) {
        return {numberOf(text), numberOf(text)};
    }
    return std::minmax({numberOf(text.section('-', 0, 0)), numberOf(text.section('-', 1))});
}

std::set<HallPlace> blockedPlacesIn(const Hall& hall, const QString& text) {
    static const QRegularExpression spaced(R"(\s*([:-])\s*)");
    static const QRegularExpression separators(R"([,;\s]+)");
    std::set<HallPlace> places;
    for (const QString& word : QString(text).replace(spaced, "\\1").split(separators, Qt::SkipEmptyParts)) {
        const auto [firstRow, lastRow] = rangeIn(word.section(':', 0, 0), hall.rows, hall.rowNames, word);
        const auto [first, last] = rangeIn(word.section(':', 1), hall.positions, {}, word);
        if (!hall.contains({firstRow, first}) || !hall.contains({lastRow, last})) {
            const auto sizeOf = [](int count) { return count > 0 ? count : Hall::largest; };
            throw Error(
                Text::tr(
                    "The blocked place %1 is outside the hall, which has rows 1 to %2 and positions 1 to %3.")
                    .with(word, sizeOf(hall.rows), sizeOf(hall.positions)));
        }
        for (int row = firstRow; row <= lastRow; ++row) {
            for (int position = first; position <= last; ++position) {
                places.insert({row, position});
            }
        }
    }
    return places;
}

/// Rows go by their names, so that the text means the same when it is read again.
QString blockedTextOf(const Hall& hall) {
    QStringList words;
    for (auto place = hall.blocked.begin(); place != hall.blocked.end();) {
        const HallPlace first = *place;
        int last = first.position;
        ++place;
        while (place != hall.blocked.end() && *place == HallPlace{first.row, last + 1}) {
            ++last;
            ++place;
        }
        words << hall.rowName(first.row) + ':' + QString::number(first.position) +
                     (last > first.position ? '-' + QString::number(last) : QString());
    }
    return words.join(',');
}

QStringList rowNamesIn(const QString& text) {
    static const QRegularExpression separators(R"([,;\s]+)");
    const QStringList names = text.split(separators, Qt::SkipEmptyParts);
    for (const QString& name : names) {
        if (names.count(name) > 1 || name.contains(':') || name == u"*" || name.size() > 12) {
            throw Error(
                Text::tr("\"%1\" cannot name a row: each name is given once, has no colon, and is short.")
                    .with(name));
        }
    }
    return names;
}

} // namespace

bool Hall::contains(HallPlace place) const {
    return place.row >= 1 && place.row <= (rows > 0 ? rows : largest) && place.position >= 1 &&
           place.position <= (positions > 0 ? positions : largest);
}

QString Hall::rowName(int row) const {
    return rowNames.value(row - 1, QString::number(row));
}

SettingSpecs hallSettings() {
    using enum SettingSpec::Type;
    return {
        {"rows", Integer, Text::tr("Rows"), Text::tr("0 is as many as it takes."), "0", 0, Hall::largest},
        {"positions", Integer, Text::tr("Positions in a row"), Text::tr("0 is as many as it takes."), "0", 0,
         Hall::largest},
        {"blocked", Words, Text::tr("Blocked places"),
         Text::tr(
             "For pillars and coolers, as row:position, like 3:7,6:12. *:11 is an aisle across all rows.")},
        {"row_names", Words, Text::tr("Names of the rows"),
         Text::tr("In order, like A,B,C; by default their numbers.")},
        {"row_kw", Number, Text::tr("A row's limit, kW"), Text::tr("0 is no limit."), "0", 0, 1'000'000},
        {"row_kg", Number, Text::tr("A row's limit, kg"), Text::tr("0 is no limit."), "0", 0, 10'000'000},
        {"distance_m", Number, Text::tr("From the first hall, m"),
         Text::tr("Along the trays, between the halls' first corners."), "0", 0, 10'000}};
}

Settings settingsOf(const Hall& hall) {
    const auto text = [](double number) { return QString::number(number, 'g', 15); };
    Settings settings{{"rows", text(hall.rows)},
                      {"positions", text(hall.positions)},
                      {"row_kw", text(hall.rowPower.value() / 1000)},
                      {"row_kg", text(hall.rowWeight.value())},
                      {"distance_m", text(hall.distance.value())}};
    if (!hall.blocked.empty()) {
        settings.set("blocked", blockedTextOf(hall));
    }
    if (!hall.rowNames.isEmpty()) {
        settings.set("row_names", hall.rowNames.join(','));
    }
    return settings;
}

Hall changed(Hall hall, const Settings& changes) {
    Settings given = settingsOf(hall).with(changes);
    const QString blocked = given.text("blocked");
    const QString rowNames = given.text("row_names");
    given.remove("blocked");
    given.remove("row_names");
    const Settings all = given.checked(hallSettings());
    // Round to the digits that a file keeps.
    const auto number = [&](const QString& key) {
        return QString::number(all.number(key), 'g', 12).toDouble();
    };
    const bool keepsBlocked = blocked == blockedTextOf(hall);
    hall.rows = all.integer("rows");
    hall.positions = all.integer("positions");
    hall.rowNames = rowNamesIn(rowNames);
    hall.rowPower = Watts(number("row_kw") * 1000);
    hall.rowWeight = Kilograms(number("row_kg"));
    hall.distance = Metres(number("distance_m"));
    hall.blocked = blockedPlacesIn(hall, keepsBlocked ? blockedTextOf(hall) : blocked);
    return hall;
}

HallPlace parsePlace(const Hall& hall, const QString& text) {
    return {rangeIn(text.section(':', 0, 0).trimmed(), 0, hall.rowNames, text).first,
            rangeIn(text.section(':', 1).trimmed(), 0, {}, text).first};
}

} // namespace espalier
