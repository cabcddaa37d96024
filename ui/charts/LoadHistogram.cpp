#include "charts/LoadHistogram.h"

#include "base/Numbers.h"
#include "charts/PlotStyle.h"

#include <QVBoxLayout>

namespace espalier {
namespace {

int binOf(float load) {
    return static_cast<int>(
        std::clamp(std::ceil((load - tolerance) * 10) - 1, 0.0, LoadHistogram::bins - 1.0));
}

} // namespace

LoadHistogram::LoadHistogram() : m_plot(new QCustomPlot) {
    setObjectName("histogram");
    setAccessibleName(tr("Histogram of link loads"));
    setToolTip(tr("Click a bar to select its links."));
    setFixedHeight(150);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    ticks->addTicks({{0, "0"}, {5, "50 %"}, {10, "100 %"}, {15, "150 %"}, {20.5, "more"}});
    m_plot->xAxis->setTicker(ticks);
    m_plot->xAxis->setRange(0, bins + 0.5);
    m_plot->xAxis->grid()->setVisible(false);
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    whole->setTickCount(3);
    m_plot->yAxis->setTicker(whole);
    m_plot->yAxis->setNumberFormat("f");
    m_plot->yAxis->setNumberPrecision(0);
    m_plot->yAxis->setLabel(tr("links"));
    m_plot->setFocusPolicy(Qt::NoFocus);
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { selectAt(event->pos()); });
}

void LoadHistogram::showLoads(std::shared_ptr<const Picture> picture, const Theme& theme) {
    m_picture = std::move(picture);
    m_counts = {};
    for (LinkId id(0); m_picture && m_picture->loads().links.covers(id); id = LinkId(id.value() + 1)) {
        if (const LinkLoad& load = m_picture->loads().links[id]; load.works()) {
            ++m_counts.at(binOf(load.worst()));
        }
    }
    applyTheme(*m_plot, theme);
    m_plot->clearPlottables();
    const int tallest = std::max(1, std::ranges::max(m_counts));
    for (int bin = 0; bin < bins; ++bin) {
        if (m_counts.at(bin) == 0) {
            continue;
        }
        auto* bar = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bar->setPen(Qt::NoPen);
        bar->setBrush(theme.ofLoad((bin + 0.5) / 10));
        bar->setWidth(0.88);
        // One overloaded link among thousands must still show.
        bar->addData(bin + 0.5, std::max<double>(m_counts.at(bin), tallest * 0.025));
    }
    m_plot->yAxis->setRange(0, tallest * 1.08);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void LoadHistogram::selectAt(QPoint position) {
    const int bin = static_cast<int>(std::floor(m_plot->xAxis->pixelToCoord(position.x())));
    std::vector<LinkId> links;
    for (LinkId id(0); m_picture && m_picture->loads().links.covers(id); id = LinkId(id.value() + 1)) {
        if (const LinkLoad& load = m_picture->loads().links[id]; load.works() && binOf(load.worst()) == bin) {
            links.push_back(id);
        }
    }
    if (!links.empty()) {
        emit barClicked(links);
    }
}

} // namespace espalier
