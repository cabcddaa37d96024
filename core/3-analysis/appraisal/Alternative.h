#pragma once

#include "model/Design.h"

namespace espalier {

/// A copy of the design with its compute network on other switches. Nodes, services, hall, names, prices and
/// the ratio stay; stated counts are dropped. `choice` is a switch's id, "infiniband" or "ethernet". The copy
/// has nothing issued, locked or waived.
Design alternativeOf(const Design& design, const QString& choice, const Catalog& catalog);

/// Like alternativeOf(), but also accepts the path of a design. If that design has no prices, it gets those
/// of `design`.
Design alternativeNamed(const Design& design, const QString& choiceOrPath, const Catalog& catalog);

} // namespace espalier
