#include "charts/PlotChart.h"

#include "base/Numbers.h"
#include "charts/PlotStyle.h"

#include <QLocale>
#include <QSharedPointer>

#include <cmath>

namespace espalier {
namespace {

/// Writes 1e9 as "1G".
template <class Base>
class ShortTicker : public Base {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        const int power = std::abs(tick) < 1e4
                              ? 0
                              : std::min(6, static_cast<int>(std::log10(std::abs(tick)) / 3 + tolerance));
        return rounded(tick / std::pow(1000, power)).str() +
               (power == 0 ? QString() : QString("kMGTPE"[power - 1]));
    }
};

void configureAxis(QCPAxis& axis, const Text& label, bool logarithmic) {
    axis.setLabel(label.str());
    axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (logarithmic) {
        axis.setTicker(QSharedPointer<ShortTicker<QCPAxisTickerLog>>::create());
    } else {
        axis.setTicker(QSharedPointer<ShortTicker<QCPAxisTicker>>::create());
    }
}

void addSeries(QCustomPlot& plot, const Plot::Series& series, int number, const Theme& theme) {
    const QColor color = theme.ofCategory(std::array{0, 6, 2, 5, 1, 3, 7, 4}.at(number % 8));
    if (series.style == Plot::Style::Bars) {
        auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
        bars->setPen(Qt::NoPen);
        bars->setBrush(color);
        for (const QPointF point : series.points) {
            bars->addData(point.x(), point.y());
        }
        return;
    }
    QCPGraph* graph = plot.addGraph();
    graph->setName(series.name.str());
    const Qt::PenStyle dashes = number % 2 == 0 ? Qt::DotLine : Qt::DashLine;
    graph->setPen(
        QPen(color, 2 * theme.textScale, series.style == Plot::Style::Dashed ? dashes : Qt::SolidLine));
    if (series.style == Plot::Style::Marker) {
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle({QCPScatterStyle::ssDiamond, theme.canvas, theme.text, 13});
    }
    for (const QPointF point : series.points) {
        graph->addData(point.x(), point.y());
    }
}

} // namespace

void PlotChart::showPlot(const Plot& shown, const Theme& theme) {
    begin(shown.title.str(), theme);
    configureAxis(*plot().xAxis, shown.xLabel, shown.logX);
    configureAxis(*plot().yAxis, shown.yLabel, shown.logY);
    for (int number = 0; number < countOf(shown.series); ++number) {
        addSeries(plot(), shown.series[number], number, theme);
    }
    plot().rescaleAxes();
    const QCPRange range = plot().yAxis->range();
    plot().yAxis->setRange(shown.logY ? QCPRange(range.lower / 1.5, range.upper * 1.5)
                                      : QCPRange(0, std::max(range.upper, shown.leastTop) * 1.1));
    const double slant = shown.categories.size() > 8 ? -60 : -25;
    plot().xAxis->setTickLabelRotation(countOf(shown.categories) * theme.textScale > 4 ? slant : 0);
    if (!shown.categories.isEmpty()) {
        const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
        for (int at = 0; at < shown.categories.size(); ++at) {
            ticks->addTick(at, shown.categories[at]);
        }
        plot().xAxis->setTicker(ticks);
        plot().xAxis->setRange(-0.6, countOf(shown.categories) - 0.4);
    }
    plot().legend->setVisible(shown.series.size() > 1);
}

} // namespace espalier
