#pragma once

#include "import/readers/lists/Field.h"

#include <QString>

#include <optional>

namespace espalier {

/// What the words of one column's heading say.
struct Heading {
    std::optional<Field> field;
    std::optional<int> side; ///< 0 or 1, if it names an end.
    QString deviceKind;      ///< The kind of device that it is about: "switch" in "Switch port".
    int penalty = 0;         ///< Of two columns that could hold a field, the lower penalty wins.
};

/// Understands English and Chinese, however the words are joined. As a device's name, "Device name" gets the
/// penalty 0, "Device" 1, "Name" 2 and "Device ID" 3. Each unknown word adds 4.
Heading readHeading(const QString& text);

} // namespace espalier
