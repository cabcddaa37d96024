#pragma once

#include <iterator>

namespace espalier {

/// Ratios and loads come from sums of fractions; differences below this are rounding.
inline constexpr double tolerance = 1e-6;

/// A container's size. Limits.h keeps every count far inside an int.
template <class Container>
int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

template <class Integer>
constexpr Integer divideUp(Integer dividend, Integer divisor) {
    return (dividend + divisor - 1) / divisor;
}

} // namespace espalier
