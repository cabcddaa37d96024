#include "panels/ComparePanel.h"

#include "base/InputFiles.h"
#include "document/LongTask.h"
#include "formats/PunchList.h"
#include "models/Table.h"
#include "widgets/Widgets.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace espalier {

ComparePanel::ComparePanel(Document& document)
    : m_document(document), m_table(makeTable(&m_model)),
      m_summary(widgets::label({}, widgets::Tone::Muted, "comparisonSummary")),
      m_notes(widgets::label({}, widgets::Tone::Muted)) {
    m_table->setObjectName("differences");
    m_table->setAccessibleName(tr("Differences"));
    m_summary->setWordWrap(false);
    const auto stop = [this] {
        m_other.reset();
        refresh();
    };
    m_buttons = {widgets::button(tr("Punch list as PDF…"), "punchPdf", [this] { exportList("pdf"); }),
                 widgets::button(tr("As CSV…"), "punchCsv", [this] { exportList("csv"); }),
                 widgets::button(tr("Stop"), "stopComparing", stop)};
    auto* bar = new QHBoxLayout;
    bar->addWidget(
        widgets::button(tr("Compare with a file…"), "compareFileButton", [this] { askForFile(); }));
    bar->addWidget(m_notes, 1);
    for (QPushButton* button : std::as_const(m_buttons)) {
        bar->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 6);
    layout->addLayout(bar);
    layout->addWidget(m_table);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) { reveal(index.row()); });
    connect(&document, &Document::replaced, this, stop);
    connect(&document, &Document::designChanged, this, &ComparePanel::refresh);
    refresh();
}

void ComparePanel::askForFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Compare with a dump, a cable list or a design"), QFileInfo(m_document.path()).path());
    Imported other;
    try {
        if (!path.isEmpty() && runLongTask(tr("Opening %1").arg(path), [&](const Cancellation& cancellation) {
                other = importFile(path, m_document.workspace().catalog(), {}, {}, cancellation);
            })) {
            m_other = std::move(other);
            m_otherPath = path;
            refresh();
        }
    } catch (const Error& error) {
        widgets::showError(this, tr("Cannot compare"), error.message());
    }
}

void ComparePanel::refresh() {
    const auto show = [this](const std::shared_ptr<const Comparison>& comparison, const QString& summary) {
        m_document.setComparison(comparison);
        m_model.setComparison(comparison);
        m_summary->setText(summary);
        m_notes->setText(comparison ? (m_other->warnings.mid(0, 2) + stringsOf(comparison->notes())).join(' ')
                                    : QString());
        m_table->resizeColumnToContents(1);
        for (QPushButton* button : std::as_const(m_buttons)) {
            button->setEnabled(comparison != nullptr);
        }
    };
    m_job.cancel();
    show(nullptr, m_other ? tr("Comparing…") : tr("The plan against what was built"));
    if (m_other) {
        m_job.start(
            [show, plan = m_document.design(), other = m_other->design,
             whole = m_other->format.isEmpty()](const Cancellation&) {
                return [show, comparison = std::make_shared<const Comparison>(plan, other, whole)] {
                    show(comparison,
                         tr("Against %1: %2").arg(comparison->other().title, comparison->summary().str()));
                };
            },
            [show](const QString& message) { show(nullptr, message); });
    }
}

void ComparePanel::reveal(int row) {
    const Comparison& comparison = *m_document.comparison();
    const Difference& difference = comparison.differences()[row];
    const Link* extra =
        difference.planned.empty() ? &comparison.other().links[difference.found.front()] : nullptr;
    m_document.reveal(extra == nullptr ? Selection::ofLinks(difference.planned)
                                       : Selection::ofDevices({comparison.counterpartOf(extra->a.device),
                                                               comparison.counterpartOf(extra->b.device)}));
}

void ComparePanel::exportList(const QString& extension) {
    const std::shared_ptr<const Comparison> comparison = m_document.comparison();
    const QString path =
        widgets::askWhereToWrite(this, tr("Punch list"), "punch-list." + extension, "*." + extension);
    try {
        if (!path.isEmpty()) {
            runLongTask(tr("Exporting %1").arg(path), [&](const Cancellation& cancellation) {
                InputFiles::note(m_document.importedFrom());
                InputFiles::note(m_otherPath);
                stagePunchList(path, *comparison, cancellation).commit();
            });
        }
    } catch (const Error& error) {
        widgets::showError(this, tr("Cannot export"), error.message());
    }
}

} // namespace espalier
