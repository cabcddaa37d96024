#pragma once

#include "base/Names.h"

#include <array>

namespace espalier {

/// The spellings of an enumeration in files and on the command line, in the order of its values.
template <class Enum, std::size_t Size>
struct EnumNames {
    std::array<const char*, Size> names;

    QString operator()(Enum value) const {
        return QString::fromLatin1(names.at(static_cast<std::size_t>(value)));
    }

    [[nodiscard]] QStringList all() const { return {names.begin(), names.end()}; }

    [[nodiscard]] Enum parse(const QString& name) const {
        const auto found =
            std::ranges::find_if(names, [&](const char* known) { return name == QLatin1String(known); });
        if (found == names.end()) {
            throw unknownName(Text::tr("value"), name, all());
        }
        return static_cast<Enum>(found - names.begin());
    }
};

} // namespace espalier
