#pragma once

#include "document/Workspace.h"

namespace espalier {

enum class Appearance : std::uint8_t { Desktop, Light, Dark };

/// The appearance that the user chose last.
Appearance savedAppearance();
/// Enlarges the text for a projector, until called with `large` false.
void enlargeText(Workspace& workspace, bool large);
/// Styles the whole application, and remembers the choice.
void applyAppearance(Workspace& workspace, Appearance appearance);

} // namespace espalier
