#pragma once

#include "render/Theme.h"
#include "workload/Forecast.h"

#include <QWidget>

namespace espalier {

/// A stacked bar of where an iteration's time goes, with a legend.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar();

    void showForecast(const Forecast& forecast, const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Part {
        QColor color;
        double share = 0;
        QString caption;
    };

    std::vector<Part> m_parts;
};

} // namespace espalier
