#pragma once

#include "document/Workspace.h"

namespace espalier {

enum class Appearance : std::uint8_t { Desktop, Light, Dark };

/// The one that the user chose last.
Appearance savedAppearance();
/// Styles the whole application, and remembers the choice.
void applyAppearance(Workspace& workspace, Appearance appearance);

} // namespace espalier
