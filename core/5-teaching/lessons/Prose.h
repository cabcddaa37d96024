#pragma once

#include "base/JsonFields.h"

namespace espalier {

/// A string, or an object of strings by language: the current one, else English, else the first.
QString proseOf(const JsonValue& value);

} // namespace espalier
