#pragma once

#include "layout/NetworksOverview.h"
#include "render/Theme.h"

#include <QTransform>

class QPainter;

namespace espalier {

QColor colorOfNetwork(NetworkId network, const Theme& theme);
/// The transform that fits the overview into `area`.
QTransform fitOverview(const NetworksOverview& overview, const QRectF& area);
void paintOverview(QPainter& painter, const QRectF& area, const NetworksOverview& overview,
                   const Theme& theme);

} // namespace espalier
