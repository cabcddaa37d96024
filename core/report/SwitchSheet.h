#pragma once

#include "model/FabricIndex.h"
#include "report/Page.h"

namespace espalier {

/// Every link of one switch, with its label and the rack, U and port at both ends. A large switch takes
/// several pages.
std::vector<Page> switchSheets(const FabricIndex& index, DeviceId device);

} // namespace espalier
