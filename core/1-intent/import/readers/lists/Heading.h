#pragma once

#include "import/readers/lists/Field.h"

#include <QString>

#include <optional>

namespace espalier {

/// What the words of one column's heading say.
struct Heading {
    std::optional<Field> field;
    int side = -1; ///< 0 or 1, if it names an end.
    QString owner; ///< The kind of device that it is about: "switch" in "Switch port".
    int doubt = 0; ///< Of two columns that could hold a field, the one with less is taken.
};

/// In English or Chinese, however the words are joined.
Heading readHeading(const QString& text);

} // namespace espalier
