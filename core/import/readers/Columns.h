#pragma once

#include "base/Settings.h"
#include "base/Sheet.h"

#include <array>

namespace espalier {

/// What a column of a cable list can hold. The first six come once for each side.
enum class Field : std::uint8_t {
    Name,
    PortName,
    RackName,
    Unit,
    Model,
    Role,
    Label = 12,
    Speed,
    NetworkName,
    PlaneNumber,
    RailNumber,
    MediumName,
    Length,
    LengthUnit,
    ProtocolName
};
inline constexpr int fieldsASide = 6;
inline constexpr int fieldCount = 21;

/// Where the header is, and which column holds what.
struct Columns {
    int headerRow = -1;               ///< Negative without a header.
    std::array<int, fieldCount> at{}; ///< In the order of columnSettings(); negative where there is none.

    [[nodiscard]] int of(Field field, int side = 0) const {
        return at.at(static_cast<int>(field) + side * fieldsASide);
    }

    [[nodiscard]] bool nameBothDevices() const { return of(Field::Name, 0) >= 0 && of(Field::Name, 1) >= 0; }
};

/// A setting for each field, like `a_device`, whose value is a header or a number from 1; then `sheet`.
SettingSpecs columnSettings();
/// By the headers that it knows, and the settings. Throws for a setting that names no column.
Columns columnsOf(const Sheet& sheet, const Settings& settings);

} // namespace espalier
