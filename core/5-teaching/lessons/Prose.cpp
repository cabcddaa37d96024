#include "lessons/Prose.h"

#include "base/Language.h"

#include <algorithm>

namespace espalier {

QString proseOf(const JsonValue& value) {
    const JsonValue* chosen =
        value.type == JsonValue::Type::Object && !value.children.empty() ? &value.children.front() : &value;
    for (const std::string& language : {std::string("en"), currentLanguage().toStdString()}) {
        if (const auto found = std::ranges::find(value.children, language, &JsonValue::key);
            found != value.children.end()) {
            chosen = &*found;
        }
    }
    if (chosen->type != JsonValue::Type::String) {
        throw JsonError(chosen->offset,
                        Text::tr("Expected text in quotes, or an object of such texts by language."));
    }
    return QString::fromStdString(chosen->text);
}

} // namespace espalier
