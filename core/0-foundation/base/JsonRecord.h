#pragma once

#include "base/JsonParser.h"

#include <QByteArray>
#include <QVarLengthArray>

namespace espalier {

/// Builds one JSON object on one line with its keys sorted. Keys must outlive the record.
class JsonRecord {
public:
    JsonRecord& set(std::string_view key, double number);
    JsonRecord& set(std::string_view key, const QString& text);

    /// Leaves the key out at its default, which keeps files short.
    template <class Value>
    JsonRecord& setUnless(std::string_view key, const Value& value, const Value& fallback = {}) {
        return value == fallback ? *this : set(key, value);
    }

    JsonRecord& setFlag(std::string_view key, bool flag) { return flag ? setJson(key, "true") : *this; }

    JsonRecord& setList(std::string_view key, const QByteArrayList& elements);
    JsonRecord& setJson(std::string_view key, QByteArray json);
    [[nodiscard]] QByteArray toJson() const;

private:
    QVarLengthArray<std::pair<std::string_view, QByteArray>, 16> m_fields;
};

QByteArray toJson(const QString& text);
QByteArray toJson(double number);
/// One line, keys sorted.
QByteArray toJson(const JsonValue& value);

} // namespace espalier
