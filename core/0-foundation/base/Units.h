#pragma once

#include "base/Text.h"

#include <compare>
#include <optional>

namespace espalier {

/// A number with a unit. Zero means "unknown", since no real speed, power, length or weight is zero.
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
using Metres = Quantity<struct MetresTag>;
using Kilograms = Quantity<struct KilogramsTag>;

/// The slower of two speeds. An unknown speed is ignored.
constexpr Gbps slowerOf(Gbps left, Gbps right) {
    return left.known() && (!right.known() || left < right) ? left : right;
}

/// "400 Gb/s" or "12.8 Tb/s".
Text describe(Gbps rate);
/// "747 W" or "28.6 kW".
Text describe(Watts power);
/// An unknown length or weight gives an empty text.
Text describe(Metres length);
Text describe(Kilograms weight);
/// "97 %" for 0.97. A share above 1 never reads as 100 %.
Text percent(double share);
/// "3.29 %".
Text finePercent(double share);

/// "1.11 s", "54.4 ms" or "249 µs".
Text describeSeconds(double seconds);
/// "14 GB", where a GB is 10⁹ bytes.
Text describeBytes(double bytes);
/// Three significant digits, or all of a larger whole number.
Text rounded(double number);

/// Reads "12.5", "12,5" and "1,200". `decimalComma` decides whether an ambiguous comma before three digits is
/// a decimal sign.
std::optional<double> parseNumber(QStringView text, bool decimalComma = false);
/// Reads "400", "400G", "400 Gb/s", "1.6T" and "NDR".
std::optional<Gbps> parseSpeed(QStringView text, bool decimalComma = false);
/// The lane speed of an InfiniBand generation, such as "NDR"; unknown for any other name.
Gbps laneSpeedOf(const QString& generation);

} // namespace espalier
