#pragma once

#include "base/Settings.h"
#include "base/Sheet.h"
#include "import/readers/lists/Field.h"

#include <algorithm>
#include <array>
#include <optional>

namespace espalier {

/// Where the header is, and which column holds what.
struct Columns {
    std::optional<int> headerRow;
    std::array<std::optional<int>, fieldCount> at; ///< In the order of columnSettings().
    std::vector<Text> doubts; ///< Where the headings can be read in two ways, each with both.
    bool isByValues = false;

    [[nodiscard]] std::optional<int> of(Field field, int side = 0) const {
        return at.at(static_cast<int>(field) + side * fieldsASide);
    }

    [[nodiscard]] bool nameBothDevices() const { return of(Field::Name, 0) && of(Field::Name, 1); }

    [[nodiscard]] bool isFree(int column) const { return std::ranges::count(at, column) == 0; }

    [[nodiscard]] int firstDataRow() const { return headerRow ? *headerRow + 1 : 0; }
};

/// Empty if there is no such column.
inline QStringView cellIn(const Sheet& sheet, int row, std::optional<int> column) {
    return column ? sheet.cell(row, *column) : QStringView();
}

/// A setting for each field, like `a_device`, whose value is a header or a number from 1; then `sheet`.
SettingSpecs columnSettings();
/// By the words of the headings, the values below them, and the settings. Throws for a setting that names no
/// column.
Columns columnsOf(const Sheet& sheet, const Settings& settings);
/// Whether the column to the right of `column` is headed as a port, and is not in use.
bool hasPortBeside(const Sheet& sheet, const Columns& columns, int column);
/// The columns of a list of devices, stored as side 0. There is no Name column if the sheet is not such a
/// list.
Columns deviceColumnsOf(const Sheet& sheet);

} // namespace espalier
