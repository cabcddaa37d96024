#include "base/JsonRecord.h"

#include <QLocale>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <cmath>

namespace espalier {

JsonRecord& JsonRecord::set(std::string_view key, double number) {
    return setJson(key, espalier::toJson(number));
}

JsonRecord& JsonRecord::set(std::string_view key, const QString& text) {
    return setJson(key, espalier::toJson(text));
}

JsonRecord& JsonRecord::setList(std::string_view key, const QByteArrayList& elements) {
    return elements.isEmpty() ? *this : setJson(key, '[' + elements.join(',') + ']');
}

JsonRecord& JsonRecord::setJson(std::string_view key, QByteArray json) {
    m_fields.emplace(std::ranges::upper_bound(m_fields, key, {}, &decltype(m_fields)::value_type::first), key,
                     std::move(json));
    return *this;
}

QByteArray JsonRecord::toJson() const {
    QByteArray json;
    json.reserve(128);
    json += '{';
    for (const auto& [key, value] : m_fields) {
        json.append(json.size() > 1 ? ",\"" : "\"")
            .append(key.data(), std::ssize(key))
            .append("\":")
            .append(value);
    }
    json += '}';
    return json;
}

QByteArray toJson(const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    rapidjson::StringBuffer buffer;
    rapidjson::Writer(buffer).String(utf8.constData(), static_cast<unsigned>(utf8.size()));
    return {buffer.GetString(), static_cast<qsizetype>(buffer.GetSize())};
}

QByteArray toJson(double number) {
    const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
    return whole ? QByteArray::number(static_cast<qint64>(number))
                 : QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
}

QByteArray toJson(const JsonValue& value) {
    switch (value.type) {
    case JsonValue::Type::Null:
        return "null";
    case JsonValue::Type::Flag:
        return value.number != 0 ? "true" : "false";
    case JsonValue::Type::Number:
        return toJson(value.number);
    case JsonValue::Type::String:
        return toJson(QString::fromStdString(value.text));
    case JsonValue::Type::Array: {
        QByteArrayList elements;
        for (const JsonValue& element : value.children) {
            elements << toJson(element);
        }
        return '[' + elements.join(',') + ']';
    }
    case JsonValue::Type::Object:
        break;
    }
    JsonRecord record;
    for (const JsonValue& field : value.children) {
        record.setJson(field.key, toJson(field));
    }
    return record.toJson();
}

} // namespace espalier
