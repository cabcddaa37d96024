#pragma once

#include "base/Settings.h"
#include "base/Sheet.h"
#include "import/readers/lists/Field.h"

#include <array>

namespace espalier {

/// Where the header is, and which column holds what.
struct Columns {
    int headerRow = -1;               ///< Negative without a header.
    std::array<int, fieldCount> at{}; ///< In the order of columnSettings(); negative where there is none.
    std::vector<Text> doubts;         ///< Where the headings can be read in two ways, each with both.
    bool isByValues = false;

    Columns() { at.fill(-1); }

    [[nodiscard]] int of(Field field, int side = 0) const {
        return at.at(static_cast<int>(field) + side * fieldsASide);
    }

    [[nodiscard]] bool nameBothDevices() const { return of(Field::Name, 0) >= 0 && of(Field::Name, 1) >= 0; }
};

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
