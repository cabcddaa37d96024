#pragma once

#include "base/Settings.h"
#include "base/Units.h"

#include <set>

namespace espalier {

/// A place on the floor. Row and slot count from the floor's middle, and may be negative.
struct FloorSpot {
    int row = 0;
    int slot = 0;

    auto operator<=>(const FloorSpot&) const = default;
};

/// A place in a hall, as the site counts: row and position start at 1.
struct HallPlace {
    int row = 1;
    int position = 1;

    auto operator<=>(const HallPlace&) const = default;
};

/// An area of the floor that racks may stand on. Several halls lie one below the other.
struct Hall {
    static constexpr int largest = 1000; ///< Rows, and positions in a row.

    QString name;
    FloorSpot origin;  ///< Of row 1, position 1.
    int rows = 0;      ///< 0: as many as it takes.
    int positions = 0; ///< 0: as many as it takes.
    std::set<HallPlace> blocked;
    QStringList rowNames;
    Watts rowPower; ///< Unknown: no limit.
    Kilograms rowWeight;
    Metres distance; ///< Tray length from the first hall's first corner to this hall's.

    bool operator==(const Hall&) const = default;

    [[nodiscard]] bool isBounded() const { return rows > 0 || positions > 0 || !blocked.empty(); }

    [[nodiscard]] HallPlace placeOf(FloorSpot spot) const {
        return {spot.row - origin.row + 1, spot.slot - origin.slot + 1};
    }

    [[nodiscard]] FloorSpot spotOf(HallPlace place) const {
        return {origin.row + place.row - 1, origin.slot + place.position - 1};
    }

    [[nodiscard]] bool contains(HallPlace place) const;

    /// Whether a rack may stand there.
    [[nodiscard]] bool allows(FloorSpot spot) const {
        return !isBounded() || (contains(placeOf(spot)) && !blocked.contains(placeOf(spot)));
    }

    /// The row's name, or else its number.
    [[nodiscard]] QString rowName(int row) const;
};

SettingSpecs hallSettings();
Settings settingsOf(const Hall& hall);
/// Throws for a value out of its range, or a blocked place outside the hall.
Hall changed(Hall hall, const Settings& changes);
/// "3:7". The row may go by its name.
HallPlace parsePlace(const Hall& hall, const QString& text);

} // namespace espalier
