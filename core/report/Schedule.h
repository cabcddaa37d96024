#pragma once

#include "model/Design.h"
#include "report/Page.h"

namespace espalier {

/// The links of a network in the order of their labels.
std::vector<const Link*> linksByLabel(const Design& design, NetworkId network);

/// Every link of a network once, with its label and both ends.
std::vector<Page> schedulePages(const Design& design, NetworkId network, double bodyHeight);

} // namespace espalier
