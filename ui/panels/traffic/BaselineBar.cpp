#include "panels/traffic/BaselineBar.h"

#include "widgets/Widgets.h"

#include <QGridLayout>
#include <QPushButton>

namespace espalier {

BaselineBar::BaselineBar(Document& document)
    : TrafficPage(document), m_sentence(widgets::label({}, widgets::Tone::Strong, "tradeOff")),
      m_figures(widgets::label({}, widgets::Tone::Muted, "tradeOffFigures")) {
    setObjectName("baselineBar");
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* grid = new QGridLayout(content());
    grid->setContentsMargins(12, 6, 12, 6);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_sentence, 0, 0);
    grid->addWidget(m_figures, 1, 0);
    grid->addWidget(
        widgets::button(tr("Unpin"), "unpinBaselineButton", [this] { this->document().setBaseline({}); }), 0,
        1, 2, 1);
    grid->setColumnStretch(0, 1);
    hide();
    connect(&document, &Document::analysisChanged, this, [this] { m_sentence->setEnabled(isCurrent()); });
    connect(&document, &Document::baselineChanged, this, [this] {
        m_cached.reset();
        setVisible(this->document().baseline().has_value());
        redo();
    });
}

TrafficPage::Work BaselineBar::workFor(const std::shared_ptr<const Analysis>& analysis) {
    const Design& design = analysis->picture.design();
    Design baseline = document().baseline().value_or(design);
    baseline.prices = design.prices; // A price that is typed later is no change of the design.
    TrafficRequest request = analysis->traffic;
    request.failures = {};
    TrafficRequest baselineRequest = request;
    baselineRequest.network = baseline.networkFor(design.networks[request.network].purpose);
    if (!baselineRequest.network.valid()) {
        request.network = design.mainNetwork();
    }
    return [this, analysis, baseline, request, baselineRequest,
            cached = m_cached](const Cancellation& cancellation) {
        const DesignMetrics before =
            cached && cached->request == baselineRequest && cached->prices == baseline.prices
                ? cached->metrics
                : metricsOf(FabricIndex(baseline), baselineRequest, cancellation);
        return
            [this, baselineRequest, before, prices = baseline.prices,
             trade = tradeOffBetween(before, metricsOf(analysis->picture.index(), request, cancellation))] {
                m_cached = BaselineMetrics{.request = baselineRequest, .prices = prices, .metrics = before};
                std::vector<Text> figures;
                for (const TradeOff::Row& row : trade.rows) {
                    figures.push_back(Text::tr("%1 %2").with(row.title, row.describe()));
                }
                std::ranges::copy(trade.notes, std::back_inserter(figures));
                m_sentence->setText(
                    tr("Against the baseline, with nothing failed: %1").arg(trade.sentence.str()));
                m_sentence->setEnabled(true);
                m_figures->setText(Text::join(figures).str());
            };
    };
}

} // namespace espalier
