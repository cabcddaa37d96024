#include "charts/LoadHistogram.h"

#include "base/Numbers.h"
#include "charts/PlotStyle.h"

#include <QMouseEvent>
#include <QSharedPointer>

#include <cmath>

namespace espalier {
namespace {

int binOf(double load) {
    if (load < leastVisibleOverload) {
        load = std::min(load, 1.0);
    }
    return static_cast<int>(
        std::clamp(std::ceil((load - tolerance) * 10) - 1, 0.0, LoadHistogram::bins - 1.0));
}

} // namespace

LoadHistogram::LoadHistogram(const QString& name, bool byTier) : Chart(name, byTier), m_byTier(byTier) {
    setToolTip(tr("Click a bar to select its links."));
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    ticks->addTicks({{0, "0"}, {5, "50 %"}, {10, "100 %"}, {15, "150 %"}, {20.5, tr("more")}});
    plot().xAxis->setTicker(ticks);
    plot().xAxis->setRange(0, bins + 0.5);
    plot().xAxis->grid()->setVisible(false);
    const auto integerTicker = QSharedPointer<QCPAxisTickerFixed>::create();
    integerTicker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    integerTicker->setTickCount(3);
    plot().yAxis->setTicker(integerTicker);
    plot().yAxis->setNumberFormat("f");
    plot().yAxis->setNumberPrecision(0);
    plot().yAxis->setLabel(tr("links"));
    plot().legend->setVisible(byTier);
    plot().legend->setIconSize(10, 10);
    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton) {
            selectAt(event->pos());
        }
    });
}

void LoadHistogram::showLoads(const QString& title, const Design& design, std::shared_ptr<const Loads> loads,
                              const Theme& theme) {
    m_design = design;
    m_loads = std::move(loads);
    m_counts = {};
    m_seriesCount = m_byTier ? 2 : 1;
    for (const LinkTier tier : linkTiers) {
        if (m_byTier && m_loads->of(tier).links > 0) {
            m_seriesCount = std::max(m_seriesCount, static_cast<int>(tier) + 1);
        }
    }
    std::array<std::array<int, bins>, linkTiers.size()> counts{};
    int tallest = 1;
    for (const Link& link : design.links) {
        if (const LinkLoad& load = m_loads->links[link.id]; load.works()) {
            const int bin = binOf(load.worst());
            ++m_counts.at(bin);
            tallest = std::max(tallest, ++counts.at(seriesOf(link)).at(bin));
        }
    }
    begin(title, theme);
    for (int series = 0; series < m_seriesCount; ++series) {
        addBars(series, counts.at(series), tallest, theme);
    }
    plot().yAxis->setRange(0, tallest * 1.08);
    if (m_byTier) {
        auto* overload = new QCPItemRect(&plot());
        overload->setLayer("grid");
        overload->topLeft->setCoords(10, 2.0 * tallest);
        overload->bottomRight->setCoords(bins + 1, 0);
        overload->setPen(Qt::NoPen);
        overload->setBrush(blend(theme.canvas, theme.error, 0.1));
    }
}

void LoadHistogram::addBars(int series, const std::array<int, bins>& counts, int tallest,
                            const Theme& theme) {
    QCPBars* bars = nullptr;
    for (int bin = 0; bin < bins; ++bin) {
        if (counts.at(bin) == 0) {
            continue;
        }
        if (bars == nullptr || !m_byTier) {
            bars = new QCPBars(plot().xAxis, plot().yAxis);
            bars->setName(describe(static_cast<LinkTier>(series)).str());
            bars->setPen(Qt::NoPen);
            if (m_byTier) {
                bars->setBrush(theme.ofCategory(std::array{1, 0, 3, 5}.at(series)));
            } else {
                const double midLoad = (bin + 0.5) / 10;
                bars->setBrush(theme.ofLoad(bin < 10 ? midLoad : std::min(m_loads->maxStrain, midLoad)));
            }
            bars->setWidth(0.88 / m_seriesCount);
        }
        // One overloaded link among thousands must still show.
        bars->addData(bin + (series + 0.5) / m_seriesCount,
                      std::max<double>(counts.at(bin), tallest * 0.025));
    }
}

QPoint LoadHistogram::pointOf(int bin, LinkTier tier) const {
    return QPointF(plot().xAxis->coordToPixel(bin + ((m_byTier ? static_cast<int>(tier) : 0) + 0.5) /
                                                        m_seriesCount),
                   plot().yAxis->coordToPixel(0) - 2)
        .toPoint();
}

void LoadHistogram::selectAt(QPoint position) {
    const int place = static_cast<int>(std::floor(plot().xAxis->pixelToCoord(position.x()) * m_seriesCount));
    std::vector<LinkId> links;
    for (const Link& link : m_design.links) {
        if (const LinkLoad& load = m_loads->links[link.id];
            load.works() && binOf(load.worst()) * m_seriesCount + seriesOf(link) == place) {
            links.push_back(link.id);
        }
    }
    if (!links.empty()) {
        emit barClicked(links);
    }
}

} // namespace espalier
