#pragma once

#include "rules/RuleContext.h"

namespace espalier {

enum class Misplacement : std::uint8_t { ByRail, ByPlane };

/// Reports each crossed pair once, and the other links host by host.
void reportMisplaced(RuleContext& context, const std::vector<Misplaced>& links, Misplacement by);

} // namespace espalier
