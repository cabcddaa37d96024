#pragma once

#include "model/Design.h"

namespace espalier {

/// A design before and after a cut.
struct Cut {
    Design before;
    Design after;
};

/// Pastes a cut back into the same design. The devices, racks and links return with their names, labels,
/// places, waivers and links to the rest. Nothing if later edits have taken one of their names, ports or
/// places, or removed a device that they were linked to; they can then be pasted as copies.
std::optional<Design> putBack(Design design, const Cut& cut);

} // namespace espalier
