#pragma once

#include "model/Design.h"

namespace espalier {

/// What a cut took out of a design.
struct Cut {
    Design before;
    Design after;
};

/// Pasting what was cut from the same design: its devices, racks and links come back as themselves, with
/// their names, labels, places, waivers and their links to the rest. Nothing if later edits have taken one of
/// their names, ports or places, or removed what they were linked to; they can then be pasted as copies.
std::optional<Design> putBack(Design design, const Cut& cut);

} // namespace espalier
