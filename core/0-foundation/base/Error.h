#pragma once

#include "base/Text.h"

#include <stdexcept>

namespace espalier {

/// Something that cannot be done, with the cause in words for the user. Designs are values, so
/// throwing one never leaves a design half edited.
class Error : public std::runtime_error {
public:
    explicit Error(const Text& cause) : std::runtime_error(cause.str().toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace espalier
