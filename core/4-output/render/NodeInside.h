#pragma once

#include "model/Device.h"
#include "render/Theme.h"

#include <QRectF>

class QPainter;

namespace espalier {

/// A schematic of a node: a NIC for each rail, its GPUs, and their scale-up fabric. Draws only what the
/// catalog knows: NICs are joined to GPUs if their counts are equal, and the fabric needs a bandwidth or a
/// rack-scale domain.
void paintNodeInside(QPainter& painter, const QRectF& area, const Device& node, const Theme& theme,
                     double zoom);

} // namespace espalier
