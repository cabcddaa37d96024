#pragma once

#include "base/Text.h"

#include <compare>

namespace espalier {

/// A number with a unit. Zero stands for "unknown": no port, switch or node has none of these.
template <class Tag>
class Quantity {
public:
    constexpr Quantity() = default;

    constexpr explicit Quantity(double value) : m_value(value) {}

    [[nodiscard]] constexpr double value() const { return m_value; }

    [[nodiscard]] constexpr bool known() const { return m_value > 0; }

    constexpr auto operator<=>(const Quantity&) const = default;

    constexpr Quantity& operator+=(Quantity other) {
        m_value += other.m_value;
        return *this;
    }

    constexpr Quantity operator+(Quantity other) const { return Quantity(m_value + other.m_value); }

    constexpr Quantity operator*(double factor) const { return Quantity(m_value * factor); }

    constexpr double operator/(Quantity other) const { return m_value / other.m_value; }

private:
    double m_value = 0;
};

using Gbps = Quantity<struct GbpsTag>;
using Watts = Quantity<struct WattsTag>;

/// The slower of two speeds, of those that are known.
constexpr Gbps slowerOf(Gbps left, Gbps right) {
    return left.known() && (!right.known() || left < right) ? left : right;
}

/// "400 Gb/s" or "12.8 Tb/s".
Text describe(Gbps rate);
/// "747 W" or "28.6 kW".
Text describe(Watts power);
/// "97 %" for 0.97. A share above 1 never reads as 100 %.
Text percent(double share);

} // namespace espalier
