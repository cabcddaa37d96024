#pragma once

#include <compare>
#include <cstdint>
#include <iterator>
#include <vector>

namespace espalier {

/// A small integer that cannot be mixed up with another kind. The default is "none" or "unknown".
template <class Tag>
class Id {
public:
    constexpr Id() = default;

    constexpr explicit Id(int value) : m_value(value) {}

    [[nodiscard]] constexpr int value() const { return m_value; }

    [[nodiscard]] constexpr bool valid() const { return m_value >= 0; }

    constexpr auto operator<=>(const Id&) const = default;

private:
    std::int32_t m_value = -1;
};

/// A flat array that only one kind of id can index.
template <class Key, class Value>
class IdVector {
public:
    IdVector() = default;

    explicit IdVector(int size, const Value& fill = {}) : m_values(static_cast<std::size_t>(size), fill) {}

    decltype(auto) operator[](Key key) { return m_values[static_cast<std::size_t>(key.value())]; }

    decltype(auto) operator[](Key key) const { return m_values[static_cast<std::size_t>(key.value())]; }

    [[nodiscard]] bool covers(Key key) const { return key.valid() && key.value() < std::ssize(m_values); }

    /// The entry for `key`, growing the array to reach it.
    Value& reach(Key key) {
        if (!covers(key)) {
            m_values.resize(static_cast<std::size_t>(key.value()) + 1);
        }
        return (*this)[key];
    }

private:
    std::vector<Value> m_values;
};

} // namespace espalier
