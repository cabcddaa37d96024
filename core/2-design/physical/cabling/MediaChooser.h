#pragma once

#include "physical/cabling/CablingDraft.h"

namespace espalier {

/// Gives each cage set its medium. One that is installed stays while it fits, reaches and is allowed. The
/// other sets between one pair of racks get the first medium that will do for them all.
void chooseMedia(CablingDraft& draft);

} // namespace espalier
