#include "panels/traffic/SweepPage.h"

#include "document/LongTask.h"
#include "models/Table.h"
#include "traffic/Harm.h"
#include "widgets/Widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QModelIndex>
#include <QPushButton>
#include <QStandardItem>
#include <QTableView>
#include <Qt>

namespace espalier {

SweepPage::SweepPage(Document& document)
    : m_document(document), m_seed(new QSpinBox), m_chart(new PlotChart("failureCurve")) {
    QTableView* table = makeTable(&m_model);
    table->setObjectName("switchLosses");
    table->setAccessibleName(tr("Switches, worst failure first"));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_seed->setRange(0, 999'999);
    m_seed->setValue(1);
    m_seed->setPrefix(tr("Seed") + ' ');
    m_seed->setAccessibleName(tr("Seed"));
    auto* layout = new QGridLayout(this);
    layout->addWidget(
        widgets::button(tr("Fail each switch in turn"), "sweepSwitches", [this] { rankSwitches(); }), 0, 0,
        Qt::AlignLeft);
    layout->addWidget(table, 1, 0, 1, 2);
    layout->addWidget(widgets::button(tr("Fail links at random"), "sweepLinks", [this] { plotLinks(); }), 2,
                      0, Qt::AlignLeft);
    layout->addWidget(m_seed, 2, 1, Qt::AlignRight);
    layout->addWidget(m_chart, 3, 0, 1, 2);
    table->setMinimumHeight(150);
    connect(table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        m_document.select({.devices = {m_losses[index.row()].device}});
    });
    connect(&document, &Document::designChanged, this, &SweepPage::clearResults);
    connect(&document, &Document::viewChanged, this, [this] {
        if (m_swept != m_document.view().traffic()) {
            clearResults();
        }
    });
    connect(&document.workspace(), &Workspace::themeChanged, this, &SweepPage::showCurve);
    clearResults();
}

void SweepPage::clearResults() {
    m_model.setRowCount(0);
    m_model.setHorizontalHeaderLabels({tr("Switch"), tr("Of healthy"), tr("GPUs cut off")});
    const bool hadCurve = !m_curve.empty();
    const bool isNeverDrawn = m_chart->accessibleName().isEmpty(); // Drawing sets the name.
    m_curve.clear();
    if (hadCurve || isNeverDrawn) {
        showCurve();
    }
}

void SweepPage::showCurve() {
    m_chart->showPlot(plotOf(m_curve), m_document.theme());
}

bool SweepPage::run(const QString& title, const Sweep& sweep) {
    m_swept = m_document.view().traffic();
    try {
        return runLongTask(title, [&, design = m_document.design()](const Cancellation& cancellation) {
            sweep(FabricIndex(design), m_swept, cancellation);
        });
    } catch (const Error& error) {
        emit m_document.refused(error.message());
        return false;
    }
}

void SweepPage::rankSwitches() {
    m_model.setRowCount(0);
    if (!run(tr("Failing each switch in turn"),
             [this](const auto&... arguments) { m_losses = byHarm(sweepSwitches(arguments...)); })) {
        return;
    }
    for (const SwitchLoss& loss : m_losses) {
        appendRow(m_model, stringsOf({m_document.design().devices[loss.device].name,
                                      describeShare(loss.shareOfHealthy), loss.cutOff}));
    }
}

void SweepPage::plotLinks() {
    constexpr int trials = 5;
    run(tr("Failing links at random"),
        [this, seed = m_seed->value()](const FabricIndex& index, const TrafficRequest& request,
                                       const Cancellation& cancellation) {
            m_curve = sweepLinks(index, request, seed, trials, cancellation);
        });
    showCurve();
}

} // namespace espalier
