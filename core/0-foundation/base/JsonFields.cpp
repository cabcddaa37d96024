#include "base/JsonFields.h"

#include "base/Names.h"

#include <cmath>

namespace espalier {
namespace {

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

JsonError unknownField(const JsonValue& field, const QStringList& known) {
    return {field.offset, unknownName(Text::tr("field"), toQString(field.key), known).message()};
}

} // namespace

JsonFields::JsonFields(const JsonValue& object, std::initializer_list<std::string_view> known)
    : m_object(object) {
    requireObject();
    for (const JsonValue& field : object.children) {
        if (std::ranges::find(known, field.key) == known.end()) {
            QStringList names;
            std::ranges::transform(known, std::back_inserter(names), toQString);
            throw unknownField(field, names);
        }
        if (find(field.key) != &field) {
            throw fault(field.key, Text::tr("It is given twice."));
        }
    }
}

JsonFields::JsonFields(const JsonValue& object, const QStringList& known) : m_object(object) {
    requireObject();
    for (const JsonValue& field : object.children) {
        if (!known.contains(toQString(field.key))) {
            throw unknownField(field, known);
        }
        if (find(field.key) != &field) {
            throw fault(field.key, Text::tr("It is given twice."));
        }
    }
}

void JsonFields::requireObject() const {
    if (m_object.type != JsonValue::Type::Object) {
        throw JsonError(m_object.offset, Text::tr("Expected an object in braces."));
    }
}

const JsonValue* JsonFields::find(std::string_view key) const {
    const auto found = std::ranges::find(m_object.children, key, &JsonValue::key);
    return found == m_object.children.end() ? nullptr : &*found;
}

JsonError JsonFields::fault(std::string_view key, const Text& cause) const {
    const JsonValue* field = find(key);
    return {field != nullptr ? field->offset : m_object.offset,
            Text::tr("Field \"%1\": %2").with(toQString(key), cause)};
}

const JsonValue& JsonFields::value(std::string_view key) const {
    const JsonValue* field = find(key);
    if (field == nullptr) {
        throw fault(key, Text::tr("It is missing."));
    }
    return *field;
}

int JsonFields::integer(std::string_view key, int least, int most, std::optional<int> fallback) const {
    if (fallback && !has(key)) {
        return *fallback;
    }
    const JsonValue& field = value(key);
    if (field.type != JsonValue::Type::Number || field.number < least || field.number > most ||
        field.number != std::floor(field.number)) {
        throw fault(key, Text::tr("Expected a whole number from %1 to %2.").with(least, most));
    }
    return static_cast<int>(field.number);
}

double JsonFields::number(std::string_view key, double least, double most,
                          std::optional<double> fallback) const {
    if (fallback && !has(key)) {
        return *fallback;
    }
    const JsonValue& field = value(key);
    if (field.type != JsonValue::Type::Number || field.number < least || field.number > most) {
        throw fault(key, Text::tr("Expected a number from %1 to %2.").with(least, most));
    }
    return field.number;
}

QString JsonFields::text(std::string_view key) const {
    const JsonValue& field = value(key);
    if (field.type != JsonValue::Type::String) {
        throw fault(key, Text::tr("Expected text in quotes."));
    }
    return toQString(field.text);
}

bool JsonFields::flag(std::string_view key) const {
    const JsonValue* field = find(key);
    if (field != nullptr && field->type != JsonValue::Type::Flag) {
        throw fault(key, Text::tr("Expected true or false."));
    }
    return field != nullptr && field->number != 0;
}

std::span<const JsonValue> JsonFields::array(std::string_view key) const {
    const JsonValue* field = find(key);
    if (field == nullptr) {
        return {};
    }
    if (field->type != JsonValue::Type::Array) {
        throw fault(key, Text::tr("Expected a list in square brackets."));
    }
    return field->children;
}

QStringList JsonFields::texts(std::string_view key) const {
    QStringList texts;
    for (const JsonValue& element : array(key)) {
        if (element.type != JsonValue::Type::String) {
            throw fault(key, Text::tr("Expected a list of texts in quotes."));
        }
        texts << toQString(element.text);
    }
    return texts;
}

} // namespace espalier
