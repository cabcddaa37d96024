#pragma once

#include "base/Text.h"

#include <stdexcept>

namespace espalier {

/// A refused operation, with its cause in words for the user. Designs are values, so throwing an Error never
/// leaves a design half edited.
class Error : public std::runtime_error {
public:
    explicit Error(const Text& cause) : std::runtime_error(cause.str().toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

} // namespace espalier
