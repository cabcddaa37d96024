#pragma once

#include "document/Workspace.h"

namespace espalier {

enum class Appearance : std::uint8_t { Desktop, Light, Dark };

/// The one that the user chose last.
Appearance savedAppearance();
/// For a projector. It lasts until it is taken back.
void enlargeText(Workspace& workspace, bool large);
/// Styles the whole application, and remembers the choice.
void applyAppearance(Workspace& workspace, Appearance appearance);

} // namespace espalier
