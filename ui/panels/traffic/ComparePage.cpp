#include "panels/traffic/ComparePage.h"

#include "document/LongTask.h"
#include "import/Import.h"
#include "insight/Insight.h"
#include "panels/traffic/SummaryPage.h"
#include "storage/DesignFile.h"
#include "traffic/routing/Router.h"
#include "widgets/Widgets.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>
#include <QTime>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {

ComparePage::ComparePage(Document& document)
    : TrafficPage(document), m_other(new QComboBox),
      m_figures(widgets::label({}, widgets::Tone::Plain, "comparedFigures")),
      m_histograms{new LoadHistogram("loadsHere", true), new LoadHistogram("loadsThere", true)} {
    setObjectName("comparePage");
    m_other->setObjectName("compareWith");
    m_other->setAccessibleName(tr("Compare with"));
    for (const Routing& routing : routings()) {
        m_other->addItem(tr("%1 routing").arg(routing.title.str()), routing.id);
    }
    m_other->setCurrentIndex(1);
    m_figures->setTextFormat(Qt::RichText);
    m_figures->setAlignment(Qt::AlignTop);
    auto* bar = new QGridLayout;
    bar->setContentsMargins(9, 6, 9, 0);
    bar->addWidget(new QLabel(tr("Compare with")), 0, 0);
    bar->addWidget(m_other, 0, 1);
    bar->addWidget(widgets::button(tr("Another design…"), "compareFile", [this] { openOther(); }), 1, 0);
    bar->addWidget(widgets::button(tr("This design as it is now"), "compareSnapshot",
                                   [this] {
                                       compareWith(
                                           this->document().design(),
                                           tr("The design at %1").arg(QTime::currentTime().toString()));
                                   }),
                   1, 1);
    static_cast<QVBoxLayout*>(layout())->insertLayout(0, bar);
    auto* column = new QVBoxLayout(content());
    column->addWidget(m_figures);
    column->addWidget(m_histograms.front());
    column->addWidget(m_histograms.back());
    connect(m_other, &QComboBox::activated, this, &ComparePage::redo);
    for (LoadHistogram* histogram : m_histograms) {
        connect(histogram, &LoadHistogram::barClicked, this,
                [this, histogram](const std::vector<LinkId>& links) {
                    if (histogram == m_histograms.front() || m_other->currentData().isValid()) {
                        this->document().select(Selection::ofLinks(links));
                    }
                });
    }
}

void ComparePage::compareWith(const Design& design, const QString& title) {
    m_design = design;
    m_other->removeItem(countOf(routings()));
    m_other->addItem(title);
    m_other->setCurrentIndex(countOf(routings()));
    redo();
}

void ComparePage::openOther() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Compare with"), QFileInfo(document().path()).path());
    Design other;
    try {
        if (!path.isEmpty() && runLongTask(tr("Opening %1").arg(path), [&](const Cancellation&) {
                other = importFile(path, document().workspace().catalog()).design;
            })) {
            compareWith(other, QFileInfo(path).fileName());
        }
    } catch (const Error& error) {
        emit document().refused(error.message());
    }
}

TrafficPage::Work ComparePage::workFor(const std::shared_ptr<const Analysis>& analysis) {
    const Design& openDesign = analysis->picture.design();
    const bool byRouting = m_other->currentData().isValid();
    const Design design = byRouting ? openDesign : *m_design;
    TrafficRequest request = analysis->traffic;
    if (byRouting) {
        request.routing = m_other->currentData().toString();
        request.settings = request.settings.only(settingsOf(request));
    } else {
        request.network = design.networkFor(openDesign.networks[request.network].purpose);
        request.failures = {}; // The failures refer to ids of the open design.
    }
    const QStringList titles{
        byRouting ? tr("%1 routing").arg(findById(routings(), analysis->traffic.routing, {}).title.str())
                  : tr("This design"),
        m_other->currentText()};
    return [this, analysis, design, request, titles](const Cancellation& cancellation) {
        const FabricIndex index(design);
        const auto here = std::make_shared<const Insight>(
            insightOf(Scenario(analysis->picture.index(), analysis->traffic), cancellation));
        const auto there = std::make_shared<const Insight>(insightOf(Scenario(index, request), cancellation));
        return [this, analysis, design, titles, here, there] {
            const Theme& theme = document().theme();
            m_figures->setText(figureTable({here.get(), there.get()}, theme, titles));
            m_histograms.front()->showLoads(titles.front(), analysis->picture.design(), {here, &here->loads},
                                            theme);
            m_histograms.back()->showLoads(titles.back(), design, {there, &there->loads}, theme);
        };
    };
}

} // namespace espalier
