#pragma once

#include <QString>

namespace espalier {

/// "en" or "zh_CN": what the words for people are in.
QString currentLanguage();
/// ESPALIER_LANGUAGE goes before `chosen`, and that before the system's language. Words that were already
/// shown stay as they are.
void useLanguage(const QString& chosen = {});

} // namespace espalier
