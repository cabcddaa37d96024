#pragma once

#include "catalog/Port.h"

#include <bit>

namespace espalier {

/// The rails that a leaf serves. A leaf with none takes any port.
class RailSet {
public:
    RailSet() = default;
    static RailSet range(int first, int count);
    /// Reads "3", "0-3" or "0,2".
    static RailSet parse(const QString& text);

    void insert(Rail rail) { m_bits |= std::uint64_t{1} << rail.value(); }

    [[nodiscard]] bool contains(Rail rail) const {
        return rail.valid() && ((m_bits >> rail.value()) & 1) != 0;
    }

    [[nodiscard]] bool includes(RailSet other) const { return (other.m_bits & ~m_bits) == 0; }

    [[nodiscard]] bool accepts(Rail rail) const { return empty() || !rail.valid() || contains(rail); }

    [[nodiscard]] bool empty() const { return m_bits == 0; }

    [[nodiscard]] int size() const { return std::popcount(m_bits); }

    [[nodiscard]] Rail lowest() const { return empty() ? Rail() : Rail(std::countr_zero(m_bits)); }

    [[nodiscard]] QString toString() const;
    auto operator<=>(const RailSet&) const = default;

private:
    std::uint64_t m_bits = 0;
};

/// "rail 3" or "rails 0-3".
Text describe(RailSet rails);

} // namespace espalier
