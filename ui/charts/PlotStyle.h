#pragma once

#include "render/Theme.h"

#include <QPen>
#include <Qt>

#include <qcustomplot.h>

namespace espalier {

inline void applyTheme(QCPAxis& axis, const Theme& theme) {
    axis.setBasePen(QPen(theme.wire));
    axis.setTickPen(QPen(theme.wire));
    axis.setSubTicks(false);
    axis.setTickLength(0, 3);
    axis.setTickLabelColor(theme.muted);
    axis.setTickLabelFont(pictureFont(11));
    axis.setLabelColor(theme.muted);
    axis.setLabelFont(pictureFont(11));
    axis.grid()->setPen(QPen(blend(theme.canvas, theme.line, 0.6)));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

inline void applyTheme(QCustomPlot& plot, const Theme& theme) {
    plot.setBackground(theme.canvas);
    applyTheme(*plot.xAxis, theme);
    applyTheme(*plot.yAxis, theme);
    plot.legend->setBrush(theme.canvas);
    plot.legend->setBorderPen(QPen(theme.line));
    plot.legend->setTextColor(theme.text);
    plot.legend->setFont(pictureFont(11));
}

} // namespace espalier
