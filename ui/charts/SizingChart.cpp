#include "charts/SizingChart.h"

#include "base/Numbers.h"
#include "charts/PlotStyle.h"

#include <QVBoxLayout>

namespace espalier {

SizingChart::SizingChart(const Catalog& catalog, const Theme& theme)
    : m_plot(new QCustomPlot), m_catalog(catalog), m_theme(theme) {
    setAccessibleName(tr("Switches against GPUs for each switch type"));
    setMinimumHeight(220);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    applyTheme(*m_plot, theme);
    m_plot->yAxis->setLabel(tr("Switches"));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setNumberFormat("f");
        axis->setNumberPrecision(0);
    }
    connect(m_plot, &QCustomPlot::beforeReplot, this, [this] { placeLegendBelow(*m_plot, m_plot->width()); });
    connect(m_plot, &QCustomPlot::plottableClick, this, [this](const QCPAbstractPlottable* plottable) {
        emit optionClicked(plottable->property("option").toInt());
    });
}

void SizingChart::clear() {
    m_plot->clearGraphs();
    m_plot->legend->setVisible(false);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void SizingChart::showOptions(const std::vector<Option>& options, const Option& chosen, int gpus) {
    constexpr int samples = 64;
    clear();
    const qint64 maxGpus = std::max(2 * qint64{gpus}, qint64{1024});
    int line = 0;
    for (int index = 0; index < countOf(options); ++index) {
        const Option& option = options[index];
        if (option.node != chosen.node) {
            continue;
        }
        const QColor color = m_theme.ofCategory(std::array{0, 6, 2, 5, 1, 3, 7, 4}.at(line % 8));
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(cellsOf(option)[1]);
        // Switches with equal port counts give the same line, so the dash patterns differ too.
        graph->setPen(QPen(color, option.switchModel == chosen.switchModel ? 3 : 1.6,
                           std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(line % 3)));
        ++line;
        graph->setLineStyle(QCPGraph::lsStepRight);
        graph->addData(gpus, static_cast<double>(option.counts.switches()));
        for (int sample = 1; sample <= samples; ++sample) {
            const auto size = static_cast<int>(maxGpus * sample / samples);
            if (const auto sized = resized(option, size, m_catalog)) {
                graph->addData(size, static_cast<double>(sized->counts.switches()));
            }
        }
        QCPGraph* dot = m_plot->addGraph();
        dot->removeFromLegend();
        dot->setScatterStyle({QCPScatterStyle::ssCircle, m_theme.canvas, color, 11});
        dot->addData(gpus, static_cast<double>(option.counts.switches()));
        graph->setProperty("option", index);
        dot->setProperty("option", index);
    }
    m_plot->xAxis->setLabel(tr("GPUs, as %1").arg(chosen.node->title()));
    m_plot->legend->setVisible(true);
    m_plot->rescaleAxes();
    m_plot->xAxis->setRange(0, static_cast<double>(maxGpus));
    m_plot->yAxis->setRange(0, m_plot->yAxis->range().upper * 1.08);
}

} // namespace espalier
