#include "import/readers/lists/Columns.h"

#include "base/Names.h"
#include "import/PortSpelling.h"
#include "import/readers/lists/Heading.h"

#include <Qt>

namespace espalier {
namespace {

constexpr int mostTitleRows = 30;
constexpr int sampleRows = 60;
constexpr int emptyColumnPenalty = 100;

/// Counts the filled cells, and the cells that look like ports, in a sample of a column.
struct ColumnValues {
    ColumnValues(const Sheet& sheet, int column, int firstRow) {
        for (int row = firstRow; row < std::min(sheet.rows(), firstRow + sampleRows); ++row) {
            const QStringView cell = sheet.cell(row, column);
            if (!cell.isEmpty()) {
                ++filled;
            }
            if (looksLikeAPort(cell)) {
                ++ports;
            }
        }
    }

    [[nodiscard]] bool arePorts() const { return filled > 0 && 5 * ports >= 4 * filled; }

    [[nodiscard]] bool areNames() const { return filled > 0 && 5 * ports <= filled; }

    int filled = 0;
    int ports = 0;
};

/// Pairs the columns under one row of headings into two ends that mirror each other. Example: in "Host, Port,
/// Switch, Port" no heading names a side. The device columns become ends A and B in their order, and each
/// "Port" goes to the device on its left.
class HeaderReader {
public:
    HeaderReader(const Sheet& sheet, int row, const QStringList& headings)
        : m_sheet(sheet), m_row(row), m_texts(headings) {
        m_columns.headerRow = row;
        for (const QString& text : headings) {
            m_headings.push_back(readHeading(text));
        }
    }

    Columns read() {
        if (std::ranges::count(m_headings, Field::Name, &Heading::field) == 0) {
            return m_columns;
        }
        for (int column = 0; column < countOf(m_headings); ++column) {
            // An empty column, such as an id that was never filled in, yields to any other.
            if (m_headings[column].field && valuesOf(column).filled == 0) {
                m_headings[column].penalty += emptyColumnPenalty;
            }
        }
        findDevices();
        for (int field = 1; m_columns.nameBothDevices() && field < fieldsASide; ++field) {
            findOfEnds(static_cast<Field>(field));
        }
        for (int field = 2 * fieldsASide; field < fieldCount; ++field) {
            m_columns.at.at(field) = likeliestFor(static_cast<Field>(field));
        }
        for (int side = 0; m_columns.nameBothDevices() && side < 2; ++side) {
            findPortBeside(side);
        }
        return m_columns;
    }

    Columns readDeviceList() {
        for (int field = 0; field < fieldsASide; ++field) {
            m_columns.at.at(field) = likeliestFor(static_cast<Field>(field));
        }
        // NetBox has a role, and calls the model a device type.
        for (int column = 0; column < m_texts.size(); ++column) {
            if (simplifiedWord(m_texts[column]) == u"devicetype" && m_columns.of(Field::Role) != column) {
                at(Field::Model, 0) = column;
            }
        }
        return m_columns;
    }

private:
    std::optional<int>& at(Field field, int side) {
        return m_columns.at.at(static_cast<int>(field) + side * fieldsASide);
    }

    [[nodiscard]] ColumnValues valuesOf(int column) const { return {m_sheet, column, m_row + 1}; }

    /// Only once both devices are found.
    [[nodiscard]] int deviceColumn(int side) const { return *m_columns.of(Field::Name, side); }

    /// The unassigned columns that fit and have the lowest penalty.
    template <class Fits>
    [[nodiscard]] std::vector<int> likeliest(Fits fits) const {
        std::vector<int> found;
        for (int column = 0; column < countOf(m_headings); ++column) {
            if (!m_columns.isFree(column) || !fits(m_headings[column])) {
                continue;
            }
            if (!found.empty() && m_headings[column].penalty < m_headings[found.front()].penalty) {
                found.clear();
            }
            if (found.empty() || m_headings[column].penalty == m_headings[found.front()].penalty) {
                found.push_back(column);
            }
        }
        return found;
    }

    [[nodiscard]] std::optional<int> likeliestFor(Field field) const {
        const std::vector<int> found =
            likeliest([&](const Heading& heading) { return heading.field == field; });
        return found.empty() ? std::nullopt : std::optional(found.front());
    }

    /// All rows count: a planned and an actual column differ only where a cable is wrong.
    [[nodiscard]] bool holdTheSame(int one, int other) const {
        for (int row = m_row + 1; row < m_sheet.rows(); ++row) {
            if (m_sheet.cell(row, one) != m_sheet.cell(row, other)) {
                return false;
            }
        }
        return true;
    }

    void noteDoubt(Field field, int side, int one, int other) {
        const QString setting = columnSettings()[static_cast<int>(field) + side * fieldsASide].id;
        m_columns.doubts.push_back(
            Text::tr("%1 could be \"%2\" (column %3) or \"%4\" (column %5).")
                .with(setting, m_texts[one].simplified(), one + 1, m_texts[other].simplified(), other + 1));
    }

    void take(Field field, int side, const std::vector<int>& columns) {
        if (columns.empty() || at(field, side)) {
            return;
        }
        at(field, side) = columns.front();
        if ((field == Field::Name || field == Field::PortName) && columns.size() > 1 &&
            !holdTheSame(columns[0], columns[1])) {
            noteDoubt(field, side, columns[0], columns[1]);
        }
    }

    void findDevices() {
        for (int side = 0; side < 2; ++side) {
            take(Field::Name, side, likeliest([&](const Heading& heading) {
                     return heading.field == Field::Name && heading.side == side;
                 }));
        }
        const auto namesNoEnd = [](const Heading& heading) {
            return heading.field == Field::Name && !heading.side;
        };
        if (at(Field::Name, 0) || at(Field::Name, 1)) {
            take(Field::Name, at(Field::Name, 0) ? 1 : 0, likeliest(namesNoEnd));
            return;
        }
        std::vector<int> found = likeliest(namesNoEnd);
        if (found.size() == 1) {
            at(Field::Name, 0) = found.front();
            std::ranges::copy(likeliest(namesNoEnd), std::back_inserter(found));
            at(Field::Name, 0).reset();
            std::ranges::sort(found);
        }
        if (found.size() >= 2) {
            take(Field::Name, 0, {found.front()});
            take(Field::Name, 1, {found.begin() + 1, found.end()});
        }
    }

    /// The end whose device's column comes first.
    [[nodiscard]] int leftSide() const { return deviceColumn(1) > deviceColumn(0) ? 0 : 1; }

    /// The end whose device's column is the nearest to the left.
    [[nodiscard]] int sideBefore(int column) const {
        const int rightSide = 1 - leftSide();
        return column > deviceColumn(rightSide) ? rightSide : leftSide();
    }

    void findOfEnds(Field field) {
        const std::array deviceKinds{m_headings[deviceColumn(0)].deviceKind,
                                     m_headings[deviceColumn(1)].deviceKind};
        for (int side = 0; side < 2; ++side) {
            take(field, side, likeliest([&](const Heading& heading) {
                     return heading.field == field && heading.side == side;
                 }));
            take(field, side, likeliest([&](const Heading& heading) {
                     return heading.field == field && !heading.side && !heading.deviceKind.isEmpty() &&
                            heading.deviceKind == deviceKinds.at(side) &&
                            deviceKinds.front() != deviceKinds.back();
                 }));
        }
        std::vector<int> rest;
        for (int column = 0; column < countOf(m_headings); ++column) {
            if (m_columns.isFree(column) && m_headings[column].field == field && !m_headings[column].side &&
                m_headings[column].penalty < emptyColumnPenalty) {
                rest.push_back(column);
            }
        }
        const int open = (at(field, 0) ? 0 : 1) + (at(field, 1) ? 0 : 1);
        if (open == 2 && rest.size() == 2 &&
            (field != Field::PortName || m_headings[rest[0]].penalty == m_headings[rest[1]].penalty ||
             sideBefore(rest[0]) != sideBefore(rest[1]))) {
            at(field, leftSide()) = rest.front();
            at(field, 1 - leftSide()) = rest.back();
            return;
        }
        // A lone rack or role may be the link's own, so it is taken only where it mirrors another.
        const bool isOfPort = field == Field::PortName || field == Field::Slot;
        for (int side = 0; side < 2 && (isOfPort || open == 1); ++side) {
            const auto belongsToSide = [&](const Heading& heading) {
                const int column = static_cast<int>(&heading - m_headings.data());
                const bool isLeftOver = open == 1 && rest.size() == 1;
                return std::ranges::count(rest, column) > 0 && (isLeftOver || sideBefore(column) == side);
            };
            take(field, side, likeliest(belongsToSide));
        }
    }

    /// Looks further for an end's port column, so that ports are not numbered when a column lists them.
    void findPortBeside(int side) {
        if (const std::optional<int> port = at(Field::PortName, side)) {
            // "NIC" beside "Port" says which card the port is on.
            const int before = *port - 1;
            if (before >= 0 && m_columns.isFree(before) && !at(Field::Slot, side) &&
                m_headings[before].field == Field::PortName &&
                m_headings[before].penalty > m_headings[before + 1].penalty + 1 &&
                m_headings[before].penalty < emptyColumnPenalty && sideBefore(before) == side) {
                at(Field::Slot, side) = before;
            }
            return;
        }
        // NetBox calls the port its side's name.
        take(Field::PortName, side, likeliest([&](const Heading& heading) {
                 return heading.field == Field::Name && heading.side == side;
             }));
        for (int column = 0; !at(Field::PortName, side) && column < countOf(m_headings); ++column) {
            const bool mayBe = m_columns.isFree(column) &&
                               (!m_headings[column].field || m_headings[column].field == Field::PortName);
            if (mayBe && column == deviceColumn(side) + 1 && valuesOf(column).arePorts()) {
                at(Field::PortName, side) = column;
            } else if (mayBe && m_headings[column].field && m_headings[column].side != 1 - side &&
                       m_headings[column].penalty < emptyColumnPenalty) {
                m_columns.doubts.push_back(Text::tr("\"%1\" (column %2) may hold %3.")
                                               .with(m_texts[column].simplified(), column + 1,
                                                     columnSettings()[1 + side * fieldsASide].id));
            }
        }
    }

    const Sheet& m_sheet;
    int m_row;
    QStringList m_texts;
    std::vector<Heading> m_headings;
    Columns m_columns;
};

/// A heading like "Source" may stand in the row above, over the first of its columns.
QStringList withGroupHeadings(const Sheet& sheet, int row) {
    QStringList headings = sheet.cells(row);
    QString group;
    for (int column = 0; column < headings.size(); ++column) {
        if (const QString above = sheet.cell(row - 1, column).toString(); !above.isEmpty()) {
            group = above == headings[column] ? QString() : above;
        }
        headings[column] = group + ' ' + headings[column];
    }
    return headings;
}

int scoreOf(const Columns& columns) {
    const int ports = (columns.of(Field::PortName, 0) ? 1 : 0) + (columns.of(Field::PortName, 1) ? 1 : 0);
    const auto known =
        std::ranges::count_if(columns.at, [](std::optional<int> column) { return column.has_value(); });
    return columns.nameBothDevices() ? 100 * (1 + ports) + static_cast<int>(known) - countOf(columns.doubts)
                                     : 0;
}

/// A row of data has ports in it. "Port 1" and "Port 2" may be headings all the same.
bool looksLikeHeadings(const Sheet& sheet, int row) {
    const auto stemAt = [&](int at, int column) {
        return at < 0 || at >= sheet.rows() ? QString()
                                            : sheet.cell(at, column).toString().removeIf([](QChar letter) {
                                                  return letter.isDigit();
                                              });
    };
    // "node1" would be a fine heading, were it not next to "node2".
    int likeNeighbors = 0;
    for (int column = 0; column < sheet.columns(row); ++column) {
        const QString stem = stemAt(row, column);
        const bool isNumbered = !stem.isEmpty() && stem.size() < sheet.cell(row, column).size();
        if (isNumbered && (stem == stemAt(row - 1, column) || stem == stemAt(row + 1, column))) {
            ++likeNeighbors;
        }
    }
    if (likeNeighbors >= 2) {
        return false;
    }
    return std::ranges::count_if(sheet.cells(row), [](const QString& cell) {
               return looksLikeAPort(cell) && !cell.startsWith(u"port", Qt::CaseInsensitive);
           }) < 2;
}

/// `givenRow` counts from 1, and 0 says that there is no header.
Columns columnsByWords(const Sheet& sheet, std::optional<int> givenRow) {
    Columns best;
    for (int row = 0; row < std::min(sheet.rows(), std::max(mostTitleRows, givenRow.value_or(0))); ++row) {
        if (givenRow ? row != *givenRow - 1 : !looksLikeHeadings(sheet, row)) {
            continue;
        }
        for (const bool isOfTwoRows : {false, true}) {
            if (isOfTwoRows && (row == 0 || sheet.columns(row - 1) < 2)) {
                continue;
            }
            const Columns found =
                HeaderReader(sheet, row, isOfTwoRows ? withGroupHeadings(sheet, row) : sheet.cells(row))
                    .read();
            if (scoreOf(found) > scoreOf(best)) {
                best = found;
            }
        }
    }
    return best;
}

/// Exactly two columns of names that are each followed by one of ports.
Columns columnsByValues(const Sheet& sheet) {
    const int first = std::min(sheet.rows() / 2, mostTitleRows);
    std::vector<int> names;
    for (int column = 0; sheet.rows() > 0 && column + 1 < sheet.columns(first); ++column) {
        if (ColumnValues(sheet, column, first).areNames() &&
            ColumnValues(sheet, column + 1, first).arePorts()) {
            names.push_back(column);
        }
    }
    Columns columns;
    for (int side = 0; names.size() == 2 && side < 2; ++side) {
        columns.at.at(static_cast<std::size_t>(side) * fieldsASide) = names[side];
        columns.at.at(static_cast<std::size_t>(side) * fieldsASide + 1) = names[side] + 1;
        columns.isByValues = true;
    }
    return columns;
}

/// The last of the first rows that have words where the others have ports.
std::optional<int> headerRowByValues(const Sheet& sheet, const Columns& columns) {
    std::optional<int> header;
    const auto hasNumberAt = [&](int row, int side) {
        const int column =
            *columns.of(columns.of(Field::PortName, side) ? Field::PortName : Field::Name, side);
        return std::ranges::any_of(sheet.cell(row, column), [](QChar letter) { return letter.isDigit(); });
    };
    for (int row = 0; row < std::min(sheet.rows(), mostTitleRows); ++row) {
        if (hasNumberAt(row, 0) || hasNumberAt(row, 1)) {
            return header;
        }
        header = row;
    }
    return std::nullopt;
}

std::optional<int> columnNamed(const Sheet& sheet, std::optional<int> row, const QString& name) {
    for (int column = 0; row && column < sheet.columns(*row); ++column) {
        if (sheet.cell(*row, column).compare(name, Qt::CaseInsensitive) == 0) {
            return column;
        }
    }
    return std::nullopt;
}

/// Where the user has chosen an end's device column but not its port, the port is the one beside that column.
void takePortsBesideChosenDevices(Columns& columns, const Columns& detected, const Sheet& sheet,
                                  const Settings& settings) {
    for (int side = 0; side < 2; ++side) {
        const std::optional<int> device = columns.of(Field::Name, side);
        const int portField = static_cast<int>(Field::PortName) + side * fieldsASide;
        if (device && device != detected.of(Field::Name, side) &&
            !settings.has(columnSettings()[portField].id) && hasPortBeside(sheet, columns, *device)) {
            columns.at.at(portField) = *device + 1;
            std::erase_if(columns.doubts, [&](const Text& doubt) {
                return doubt.str().contains(columnSettings()[portField].id);
            });
        }
    }
}

/// The settings count rows and columns from 1, and 0 is none.
std::optional<int> indexOfNumber(int number) {
    return number > 0 ? std::optional(number - 1) : std::nullopt;
}

void applySettings(Columns& columns, const Sheet& sheet, const Settings& settings) {
    const SettingSpecs specs = columnSettings();
    for (int field = 0; field < fieldCount; ++field) {
        const QString value = settings.text(specs[field].id);
        if (value.isEmpty()) {
            continue;
        }
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        for (int row = 0;
             !isNumber && !settings.has("header_row") && !columnNamed(sheet, columns.headerRow, value) &&
             row < std::min(sheet.rows(), mostTitleRows);
             ++row) {
            if (columnNamed(sheet, row, value)) {
                columns.headerRow = row;
            }
        }
        const std::optional<int> column = isNumber ? indexOfNumber(std::min(number, limits::columns))
                                                   : columnNamed(sheet, columns.headerRow, value);
        if (!isNumber && !column) {
            throw Error(Text::tr("%1: %2").with(
                sheet.name(),
                unknownName(Text::tr("column"), value,
                            sheet.rows() > 0 ? sheet.cells(columns.headerRow.value_or(0)) : QStringList())
                    .message()));
        }
        columns.at.at(field) = column;
        std::erase_if(columns.doubts,
                      [&](const Text& doubt) { return doubt.str().contains(specs[field].id); });
    }
}

} // namespace

Columns columnsOf(const Sheet& sheet, const Settings& settings) {
    std::optional<int> givenRow;
    if (settings.has("header_row") && settings.integer("header_row") >= 0) {
        givenRow = settings.integer("header_row");
    }
    Columns columns = columnsByWords(sheet, givenRow);
    if (!columns.nameBothDevices() && !settings.has("a_device")) {
        columns = columnsByValues(sheet);
    }
    if (givenRow) {
        columns.headerRow = indexOfNumber(std::min(*givenRow, sheet.rows()));
    }
    const Columns detected = columns;
    applySettings(columns, sheet, settings);
    takePortsBesideChosenDevices(columns, detected, sheet, settings);
    if (!givenRow && !columns.headerRow && columns.nameBothDevices()) {
        columns.headerRow = headerRowByValues(sheet, columns);
    }
    return columns;
}

bool hasPortBeside(const Sheet& sheet, const Columns& columns, int column) {
    return columns.headerRow && columns.isFree(column + 1) &&
           readHeading(sheet.cell(*columns.headerRow, column + 1).toString()).field == Field::PortName;
}

Columns deviceColumnsOf(const Sheet& sheet) {
    for (int row = 0; row < std::min(sheet.rows(), mostTitleRows); ++row) {
        Columns columns = HeaderReader(sheet, row, sheet.cells(row)).readDeviceList();
        const bool describes =
            columns.of(Field::RackName) || columns.of(Field::Model) || columns.of(Field::Role);
        if (columns.of(Field::Name) && describes && !columns.of(Field::PortName)) {
            return columns;
        }
    }
    return {};
}

} // namespace espalier
