#include "charts/GridChart.h"

#include "charts/PlotStyle.h"
#include "widgets/Widgets.h"

#include <QRect>
#include <QSharedPointer>
#include <QSize>
#include <QToolTip>

namespace espalier {
namespace {

QString tickFor(const QString& name) {
    return name.section(" – ", 0, 0).left(16);
}

void labelAxis(QCPAxis& axis, const Grid::Axis& names, int maxTicks) {
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    for (int at = 0; at < names.names.size(); at += divideUp(countOf(names.names), maxTicks)) {
        ticks->addTick(at, tickFor(names.names[at]));
    }
    axis.setTicker(ticks);
    axis.setLabel(names.title);
    axis.setRange(-0.5, std::max(1, countOf(names.names)) - 0.5);
    axis.grid()->setVisible(false);
}

} // namespace

GridChart::GridChart(const QString& name, Values values)
    : Chart(name, true), m_values(values), m_scale(new QCPColorScale(&plot())) {
    plot().plotLayout()->addElement(1, 1, m_scale);
    plot().yAxis->setRangeReversed(true);
    m_scale->setBarWidth(9);
    auto* margins = new QCPMarginGroup(&plot());
    plot().axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    connect(&plot(), &QCustomPlot::mouseMove, this, &GridChart::describeCell);
    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (const auto cell = cellAt(event->pos()); cell && event->button() == Qt::LeftButton) {
            emit cellClicked(cell->y(), cell->x());
        }
    });
}

void GridChart::showGrid(const QString& title, Grid grid, const Theme& theme) {
    m_grid = std::move(grid);
    begin(title, theme);
    applyTheme(*m_scale->axis(), theme);
    fitTo(size());
    const bool showsLoads = m_values == Values::Loads;
    const double largest = m_grid.values.empty() ? 1 : std::max(1.0F, std::ranges::max(m_grid.values));
    constexpr int levels = 601;
    QCPColorGradient gradient;
    gradient.setLevelCount(levels);
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    for (int level = 0; level < levels; ++level) {
        const double share = level / (levels - 1.0);
        gradient.setColorStopAt(share, theme.ofLoad(showsLoads ? loadOnScale(share) : share));
    }
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    for (const double sixths : showsLoads ? std::vector{0.0, 2.0, 4.0, 6.0} : std::vector{0.0, 3.0, 6.0}) {
        ticks->addTick(sixths / 6, (showsLoads ? percent(loadOnScale(sixths / 6) * m_grid.planned)
                                               : describe(Gbps(largest * sixths / 6)))
                                       .str());
    }
    m_scale->axis()->setTicker(ticks);
    m_scale->setGradient(gradient);
    m_scale->setDataRange({0, 1});
    if (m_grid.values.empty()) {
        return;
    }
    // QCustomPlot cannot size a single row or column, so every cell is drawn as 2 × 2.
    const QSize size(2 * countOf(m_grid.columns.names), 2 * countOf(m_grid.rows.names));
    auto* map = new QCPColorMap(plot().xAxis, plot().yAxis);
    map->setInterpolate(false);
    map->setColorScale(m_scale);
    map->data()->setSize(size.width(), size.height());
    map->data()->setRange({-0.25, size.width() / 2.0 - 0.75}, {-0.25, size.height() / 2.0 - 0.75});
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double value = m_grid.at(y / 2, x / 2) / m_grid.planned;
            double position = value / largest;
            if (value < 0) {
                position = qQNaN();
            } else if (showsLoads) {
                // One level more, so that a slight overload never rounds down to a normal color.
                const double overload = value > 1 + tolerance ? 1.0 / levels : 0;
                position = placeOnScale(value) + overload;
            }
            map->data()->setCell(x, y, position);
        }
    }
}

/// Labels as many rows and columns as fit.
void GridChart::fitTo(QSize size) {
    constexpr QSize axesAndScale(190, 100);
    Chart::fitTo(size);
    const QFontMetrics metrics(plot().xAxis->tickLabelFont());
    int widest = 1;
    for (const QString& name : std::as_const(m_grid.columns.names)) {
        widest = std::max(widest, metrics.horizontalAdvance(tickFor(name)));
    }
    const QSize room = size - axesAndScale;
    labelAxis(*plot().xAxis, m_grid.columns, std::max(1, room.width() / (widest + 12)));
    labelAxis(*plot().yAxis, m_grid.rows, std::max(1, room.height() / (metrics.height() + 4)));
}

QPoint GridChart::pointOf(int row, int column) const {
    return QPointF(plot().xAxis->coordToPixel(column), plot().yAxis->coordToPixel(row)).toPoint();
}

std::optional<QPoint> GridChart::cellAt(QPoint position) const {
    const QPoint cell =
        QPointF(plot().xAxis->pixelToCoord(position.x()), plot().yAxis->pixelToCoord(position.y())).toPoint();
    const QRect cells(0, 0, countOf(m_grid.columns.names), countOf(m_grid.rows.names));
    if (m_grid.values.empty() || !cells.contains(cell)) {
        return std::nullopt;
    }
    return cell;
}

void GridChart::describeCell(const QMouseEvent* event) {
    Text text;
    if (const auto cell = cellAt(event->pos())) {
        const double value = m_grid.at(cell->y(), cell->x());
        const Text amount = m_values == Values::Loads ? percent(value) : describe(Gbps(value));
        text = Text::tr("%1, %2: %3")
                   .with(m_grid.rows.names[cell->y()], m_grid.columns.names[cell->x()],
                         value < 0 ? Text::tr("nothing") : amount);
    }
    QToolTip::showText(event->globalPosition().toPoint(), widgets::toolTip(text.str()), this);
}

} // namespace espalier
