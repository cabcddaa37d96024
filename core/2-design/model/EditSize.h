#pragma once

#include "model/Design.h"

namespace espalier {

/// How much an edit does, in the things that a user would have to buy, move or set up.
struct EditSize {
    struct Counts {
        int switches = 0;
        int otherDevices = 0;
        int links = 0;
    };

    Counts added;
    Counts removed;
    int movedLinks = 0;
    int changedDevices = 0; ///< In name, model, mode, rails, plane or place.
    int changedRacks = 0;
    int changedCables = 0; ///< In the medium or length that was chosen for them.
};

EditSize sizeOfEdit(const Design& before, const Design& after);

/// "add 55 switches and 990 links, move 12 links"; empty if it does none of these.
Text describe(const EditSize& size);
/// Like describe(), with a capital first letter.
Text titleOf(const EditSize& size);

} // namespace espalier
