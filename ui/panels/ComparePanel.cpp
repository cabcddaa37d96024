#include "panels/ComparePanel.h"

#include "base/InputFiles.h"
#include "dialogs/ImportDialog.h"
#include "document/LongTask.h"
#include "formats/PunchList.h"
#include "widgets/Widgets.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace espalier {

ComparePanel::ComparePanel(Document& document)
    : m_document(document), m_tree(new QTreeView),
      m_summary(widgets::label({}, widgets::Tone::Muted, "comparisonSummary")),
      m_notes(widgets::label({}, widgets::Tone::Muted)) {
    m_tree->setModel(&m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setAlternatingRowColors(true);
    m_tree->setColumnWidth(0, 130);
    m_tree->setColumnWidth(1, 150);
    m_tree->setObjectName("differences");
    m_tree->setAccessibleName(tr("Differences"));
    m_summary->setWordWrap(false);
    const auto stop = [this] {
        m_other.reset();
        m_earlier.reset();
        m_names = {};
        refresh();
    };
    m_buttons = {widgets::button(tr("Table of names…"), "compareNames", [this] { askForNames(); }),
                 widgets::button(tr("Punch list as PDF…"), "punchPdf", [this] { exportList("pdf"); }),
                 widgets::button(tr("As CSV…"), "punchCsv", [this] { exportList("csv"); }),
                 widgets::button(tr("Stop"), "stopComparing", stop)};
    auto* bar = new QHBoxLayout;
    bar->addWidget(
        widgets::button(tr("Compare with a file…"), "compareFileButton", [this] { askForFile(); }));
    bar->addWidget(widgets::button(tr("With a folder…"), "compareFolderButton", [this] {
        compareWith(QFileDialog::getExistingDirectory(this, tr("Compare with a folder of dumps")));
    }));
    bar->addStretch();
    for (QPushButton* button : std::as_const(m_buttons)) {
        bar->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 6);
    layout->addLayout(bar);
    layout->addWidget(m_notes);
    layout->addWidget(m_tree, 1);
    connect(m_tree, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { m_document.reveal(m_model.selectionAt(index)); });
    connect(&document, &Document::replaced, this, stop);
    connect(&document, &Document::designChanged, this, &ComparePanel::refresh);
    refresh();
}

void ComparePanel::askForFile() {
    compareWith(QFileDialog::getOpenFileName(this, tr("Compare with a dump, a cable list or a design"),
                                             QFileInfo(m_document.path()).path()));
}

void ComparePanel::compareWith(const QString& path) {
    const auto read = [&](const Settings& settings) {
        Imported other;
        if (runLongTask(tr("Opening %1").arg(path), [&](const Cancellation& cancellation) {
                other = importFile(path, m_document.workspace().catalog(), settings, {}, cancellation);
            })) {
            m_earlier = std::exchange(m_other, std::move(other));
            m_otherPath = path;
            refresh();
        }
    };
    if (path.isEmpty()) {
        return;
    }
    try {
        try {
            read({});
        } catch (const UnknownColumns&) {
            ImportDialog dialog(path, {}, m_document.workspace().catalog(), this);
            if (dialog.exec() == QDialog::Accepted) {
                read(dialog.settings());
            }
        }
    } catch (const Error& error) {
        widgets::showError(this, tr("Cannot compare"), error.message());
    }
}

void ComparePanel::askForNames() {
    const QString path = QFileDialog::getOpenFileName(this, tr("A CSV of plan names and found names"),
                                                      QFileInfo(m_otherPath).path());
    try {
        if (!path.isEmpty()) {
            m_names = readNameTable(path);
            refresh();
        }
    } catch (const Error& error) {
        widgets::showError(this, tr("Cannot compare"), error.message());
    }
}

void ComparePanel::refresh() {
    const auto show = [this](const std::shared_ptr<const Comparison>& comparison, const QString& summary,
                             const ChangesSince& changes) {
        m_document.setComparison(comparison);
        m_model.setComparison(comparison, changes);
        m_tree->setMinimumHeight(m_other ? 150 : 0);
        m_summary->setText(summary);
        m_notes->setText(comparison ? (m_other->warnings.mid(0, 2) + stringsOf(comparison->notes())).join(' ')
                                    : QString());
        m_notes->setVisible(!m_notes->text().isEmpty());
        for (QPushButton* button : std::as_const(m_buttons)) {
            // Only exports need a comparison, so that a faulty table of names can be replaced.
            button->setEnabled(button->objectName().startsWith(u"punch") ? comparison != nullptr
                                                                         : m_other.has_value());
        }
    };
    m_job.cancel();
    show(nullptr, m_other ? tr("Comparing…") : tr("The plan against what was built"), {});
    if (!m_other) {
        return;
    }
    m_job.start(
        [show, plan = m_document.design(), other = *m_other, earlier = m_earlier,
         names = m_names](const Cancellation&) {
            const auto comparison =
                std::make_shared<const Comparison>(plan, other.design, isRevision(other), names);
            ChangesSince changes;
            if (earlier) {
                changes = changesBetween(Comparison(plan, earlier->design, isRevision(*earlier), names),
                                         *comparison);
            }
            return [show, comparison, changes] {
                show(comparison,
                     tr("Against %1: %2").arg(comparison->other().title, comparison->summary().str()),
                     changes);
            };
        },
        [show](const QString& message) { show(nullptr, message, {}); });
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
                InputFiles::note(m_names.file);
                stagePunchList(path, *comparison, cancellation).commit();
            });
        }
    } catch (const Error& error) {
        widgets::showError(this, tr("Cannot export"), error.message());
    }
}

} // namespace espalier
