#pragma once

#include "base/JsonParser.h"

#include <cstdint>
#include <optional>
#include <span>

namespace espalier {

/// Typed access to one JSON object. Every fault is a JsonError that names the field.
class JsonFields {
public:
    /// Refuses any field not in `known`, so that a misspelling is never dropped in silence.
    JsonFields(const JsonValue& object, std::initializer_list<std::string_view> known);
    JsonFields(const JsonValue& object, const QStringList& known);

    [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }

    [[nodiscard]] const JsonValue& value(std::string_view key) const;
    /// Without a fallback, a field is required.
    [[nodiscard]] int integer(std::string_view key, int least, int most,
                              std::optional<int> fallback = {}) const;
    [[nodiscard]] double number(std::string_view key, double least, double most,
                                std::optional<double> fallback = {}) const;
    [[nodiscard]] QString text(std::string_view key) const;

    [[nodiscard]] QString text(std::string_view key, const QString& fallback) const {
        return has(key) ? text(key) : fallback;
    }

    /// False when absent.
    [[nodiscard]] bool flag(std::string_view key) const;
    /// Empty when absent.
    [[nodiscard]] std::span<const JsonValue> array(std::string_view key) const;
    [[nodiscard]] QStringList texts(std::string_view key) const;

    /// Runs `read`, and blames any Error that it throws on the field.
    template <class Read>
    auto within(std::string_view key, Read read) const {
        try {
            return read();
        } catch (const JsonError&) {
            throw;
        } catch (const Error& error) {
            throw fault(key, error.message());
        }
    }

    /// A string field, converted by `parse`.
    template <class Parse>
    auto parsed(std::string_view key, Parse parse) const {
        return within(key, [&] { return parse(text(key)); });
    }

    template <class Names>
    auto choice(std::string_view key, const Names& names) const {
        return parsed(key, [&](const QString& name) { return names.parse(name); });
    }

    template <class Names, class Enum>
    Enum choice(std::string_view key, const Names& names, Enum fallback) const {
        return has(key) ? choice(key, names) : fallback;
    }

    [[nodiscard]] JsonError fault(std::string_view key, const Text& cause) const;

private:
    [[nodiscard]] const JsonValue* find(std::string_view key) const;
    void requireObject() const;

    const JsonValue& m_object;
};

} // namespace espalier
