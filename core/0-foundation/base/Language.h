#pragma once

#include <QString>

namespace espalier {

/// "en" or "zh_CN": the language of all user-facing text.
QString currentLanguage();
/// ESPALIER_LANGUAGE goes before `chosen`, and that before the system's language. Words that were already
/// shown stay as they are.
void useLanguage(const QString& chosen = {});

enum class Vocabulary : std::uint8_t { Hardware, Blueprint, Value };

/// A name that stands in data and not in the source, such as "Plain host" or "permutation", in the current
/// language. One that resources/translations/names_zh_CN.json does not list stays as it is.
QString translatedName(Vocabulary kind, const QString& english);

} // namespace espalier
