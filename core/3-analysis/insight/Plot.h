#pragma once

#include "base/Text.h"

#include <QPointF>

namespace espalier {

/// What a chart of lines or bars shows.
struct Plot {
    enum class Style : std::uint8_t { Line, Dashed, Marker, Bars };

    struct Series {
        Text name;
        std::vector<QPointF> points; ///< For bars, x counts the categories from 0.
        Style style = Style::Line;
    };

    Text title;
    Text xLabel;
    Text yLabel;
    std::vector<Series> series;
    bool logX = false;
    bool logY = false;
    QStringList categories;
    double leastTop = 0; ///< A linear y axis reaches at least this far.
};

} // namespace espalier
