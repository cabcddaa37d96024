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
    axis.setTickLabelFont(pictureFont(qRound(11 * theme.textScale)));
    axis.setLabelColor(theme.muted);
    axis.setLabelFont(pictureFont(qRound(11 * theme.textScale)));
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
    plot.legend->setFont(pictureFont(qRound(11 * theme.textScale)));
}

/// Puts the legend under the axes, so that no curve is covered, in as many columns as fit into `width`.
inline void placeLegendBelow(QCustomPlot& plot, int width) {
    QCPLegend& legend = *plot.legend;
    QCPLayoutGrid& grid = *plot.plotLayout();
    if (!legend.visible() || legend.itemCount() == 0) {
        if (legend.layout() == &grid) {
            plot.axisRect()->insetLayout()->addElement(&legend, Qt::AlignTop);
            grid.simplify();
        }
        return;
    }
    if (legend.layout() != &grid) {
        grid.addElement(grid.rowCount(), 0, &legend);
        grid.setRowStretchFactor(grid.rowCount() - 1, 0.001);
    }
    constexpr int iconAndGaps = 56;
    int widest = 1;
    for (int at = 0; at < plot.plottableCount(); ++at) {
        widest = std::max(widest, QFontMetrics(legend.font()).horizontalAdvance(plot.plottable(at)->name()) +
                                      iconAndGaps);
    }
    legend.setBorderPen(Qt::NoPen);
    legend.setWrap(std::max(1, width / widest));
    legend.setFillOrder(QCPLayoutGrid::foColumnsFirst);
}

} // namespace espalier
