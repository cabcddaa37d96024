#include "proposal/PhasesTab.h"

#include "base/Numbers.h"
#include "edit/PhaseEdits.h"
#include "models/Table.h"
#include "render/Legend.h"
#include "widgets/Widgets.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>
#include <QVBoxLayout>

namespace espalier {
namespace {

class HeatmapPane : public QWidget {
public:
    HeatmapPane(const std::shared_ptr<const Analysis>& shown, const Document& document)
        : m_shown(shown), m_document(document) {
        setMinimumHeight(120);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), m_document.theme().canvas);
        if (m_shown) {
            paintFigure(painter, rect().adjusted(6, 6, -6, 0), m_shown->picture,
                        {.theme = &m_document.theme()});
        }
    }

private:
    const std::shared_ptr<const Analysis>& m_shown;
    const Document& m_document;
};

QString unitsByPhaseOf(const Design& design) {
    std::map<PhaseNumber, int> counts;
    for (const GroupId id : design.units()) {
        ++counts[design.groups[id].phase];
    }
    QStringList sizes;
    for (const auto& [phase, count] : counts) {
        sizes << QString::number(count);
    }
    return sizes.join(", ");
}

TrafficRequest withNothingFailed(TrafficRequest request) {
    request.failures = {};
    return request;
}

} // namespace

PhasesTab::PhasesTab(Document& document)
    : m_document(document),
      m_sizes(widgets::field("phaseSizes",
                             [this](const QString& sizes) {
                                 m_document.edit(tr("Divide into phases"), [&](const Design& design) {
                                     return dividedIntoPhases(design, sizes);
                                 });
                             })),
      m_table(makeTable(&m_model)), m_remarks(widgets::label({}, widgets::Tone::Plain, "phaseRemarks")),
      m_picture(new HeatmapPane(m_shown, document)) {
    setObjectName("phasesTab");
    m_sizes->setAccessibleName(tr("SUs in each phase"));
    m_sizes->setMaximumWidth(140);
    m_table->setObjectName("phases");
    m_table->setAccessibleName(tr("Phases"));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setMinimumSectionSize(84);
    auto* bar = new QHBoxLayout;
    bar->addWidget(new QLabel(tr("SUs in each phase")));
    bar->addWidget(m_sizes);
    bar->addWidget(
        widgets::label(tr("Like 4, 4. An SU's own phase is in the inspector."), widgets::Tone::Muted), 1);
    bar->addWidget(widgets::button(tr("Its order…"), "phaseOrder", [this] { exportChosen("bom-csv", {}); }));
    bar->addWidget(widgets::button(tr("Its book…"), "phaseBook", [this] { exportChosen("pdf", {}); }));
    bar->addWidget(widgets::button(tr("Its work order…"), "phaseWork", [this] {
        exportChosen("pdf", {{"sections", "cover,work-order,trunks"}});
    }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 6);
    layout->addLayout(bar);
    layout->addWidget(m_table);
    layout->addWidget(m_remarks);
    layout->addWidget(m_picture, 1);
    connect(&document, &Document::designChanged, this, &PhasesTab::refresh);
    connect(&document, &Document::viewChanged, this, &PhasesTab::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PhasesTab::showChosen);
}

void PhasesTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PhasesTab::refresh() {
    if (!isVisible()) {
        return;
    }
    widgets::show(m_sizes, unitsByPhaseOf(m_document.design()));
    m_table->setEnabled(false);
    m_remarks->setText(tr("Working…"));
    m_heatmapJob.cancel();
    m_summaryJob.start(
        [this, design = m_document.design(),
         traffic = withNothingFailed(m_document.view().traffic())](const Cancellation& cancellation) {
            return [this, phases = summarizePhases(design, traffic, cancellation)] { showPhases(phases); };
        },
        [this](const QString& message) { m_remarks->setText(message); });
}

void PhasesTab::showPhases(std::vector<PhaseSummary> phases) {
    constexpr int maxRowsShown = 5;
    const int chosen = std::clamp(m_table->currentIndex().row(), 0, countOf(phases) - 1);
    m_phases = std::move(phases);
    m_model.clear();
    m_model.setHorizontalHeaderLabels(stringsOf(phaseHeadings()));
    for (const PhaseSummary& phase : m_phases) {
        appendRow(m_model, cellsOf(phase));
    }
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() +
                            std::min(maxRowsShown, countOf(m_phases)) * m_table->rowHeight(0) +
                            m_table->horizontalScrollBar()->sizeHint().height() + 4);
    m_table->setEnabled(true);
    m_table->selectRow(chosen);
}

void PhasesTab::showChosen() {
    const int row = m_table->currentIndex().row();
    if (row < 0) {
        return;
    }
    const PhaseSummary& phase = m_phases[row];
    std::vector<Text> titles;
    titles.reserve(phase.findings.open.size());
    for (const Finding& finding : phase.findings.open) {
        titles.push_back(finding.title);
    }
    m_remarks->setText(
        Text::join({Text::tr("After phase %1: %2").with(phase.number.value(), headline(phase.loads)),
                    describeHeld(phase),
                    titles.empty() ? Text() : Text::tr("Findings: %1.").with(Text::list(titles, 3))},
                   "\n")
            .str());
    m_shown = nullptr;
    m_picture->update();
    m_heatmapJob.start(
        [this, built = phase.built,
         traffic = withNothingFailed(m_document.view().traffic())](const Cancellation& cancellation) {
            return [this, analysis = analyze(built, traffic, cancellation)] {
                m_shown = analysis;
                m_picture->update();
            };
        },
        [this](const QString& message) { m_remarks->setText(message); });
}

void PhasesTab::exportChosen(const QString& format, Settings settings) {
    if (const int row = m_table->currentIndex().row(); row >= 0) {
        settings.set("phase", QString::number(m_phases[row].number.value()));
        emit exportRequested(format, settings);
    }
}

} // namespace espalier
