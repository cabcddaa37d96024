#pragma once

#include "charts/Chart.h"
#include "insight/Plot.h"

namespace espalier {

class PlotChart : public Chart {
    Q_OBJECT
public:
    explicit PlotChart(const QString& name) : Chart(name, true) {}

    void showPlot(const Plot& shown, const Theme& theme);
};

} // namespace espalier
