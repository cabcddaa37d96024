#pragma once

#include "base/JsonParser.h"

#include <span>

namespace espalier {

/// Rewrites what one version of the file says into what the next one does. It works a record at a time, since
/// a large file is never in memory as a tree. `array` is empty for the top-level object, whose arrays are
/// too.
using Migration = void (*)(std::string_view array, JsonValue& record);

/// Step 1 leads from version 1 to 2, and so on. To change the format, add a step; never edit earlier ones.
/// A step that changes no record is null.
inline constexpr std::array<Migration, 1> designMigrations{
    nullptr, // Version 2 adds `next_ids` and the intent, which the reader infers from the whole design.
};

/// The version that a chain ends at.
constexpr int versionAfter(std::span<const Migration> chain) {
    return 1 + static_cast<int>(chain.size());
}

} // namespace espalier
