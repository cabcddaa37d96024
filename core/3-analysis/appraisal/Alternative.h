#pragma once

#include "model/Design.h"

namespace espalier {

/// The same nodes, services, hall, names and prices, with the compute network on other switches. `choice` is
/// a switch's id, or "infiniband" or "ethernet". The ratio stays, and stated counts give way. It is a new
/// design, with nothing issued, locked or waived.
Design alternativeOf(const Design& design, const QString& choice, const Catalog& catalog);

/// The same, or else the design in the file of that name. One without prices takes this design's.
Design alternativeNamed(const Design& design, const QString& choiceOrPath, const Catalog& catalog);

} // namespace espalier
