#pragma once

#include "model/Design.h"

namespace espalier {

/// The links' labels in order, with each run as one entry: "C-00001 – C-00016".
QStringList labelRangesOf(const Design& design, std::vector<LinkId> links);

} // namespace espalier
