#include "proposal/AlternativesTab.h"

#include "appraisal/Alternative.h"
#include "base/Numbers.h"
#include "models/Table.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {

AlternativesTab::AlternativesTab(Document& document)
    : m_document(document), m_switches(new QComboBox), m_table(makeTable(&m_model)),
      m_remarks(widgets::label({}, widgets::Tone::Plain, "alternativeRemarks")) {
    setObjectName("alternativesTab");
    m_switches->setObjectName("addAlternative");
    m_switches->setAccessibleName(tr("Add an alternative"));
    m_switches->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_switches->setMinimumContentsLength(22);
    widgets::ignoreWheel(m_switches);
    listSwitches();
    m_table->setObjectName("alternatives");
    m_table->setAccessibleName(tr("Alternatives"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectColumns);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    m_remarks->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_switches);
    bar->addWidget(widgets::button(tr("Add a file…"), "addAlternativeFile", [this] {
        add(QFileDialog::getOpenFileName(this, tr("Compare with"), QFileInfo(m_document.path()).path()));
    }));
    bar->addStretch();
    bar->addWidget(widgets::button(tr("Open it"), "openAlternative", [this] {
        if (const std::optional<int> chosen = chosenAlternative()) {
            emit openRequested(m_shown.designs[*chosen]);
        }
    }));
    bar->addWidget(widgets::button(tr("Remove it"), "removeAlternative", [this] {
        if (const std::optional<int> chosen = chosenAlternative()) {
            m_choices.removeAll(m_shown.choices.value(*chosen));
        }
        refresh();
    }));
    bar->addWidget(widgets::button(tr("Report…"), "alternativesReport", [this] { emit reportRequested(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 6);
    layout->addLayout(bar);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_remarks);
    connect(m_switches, &QComboBox::activated, this, [this] {
        add(m_switches->currentData().toString());
        m_switches->setCurrentIndex(0);
    });
    connect(&document, &Document::designChanged, this, &AlternativesTab::refresh);
    connect(&document, &Document::viewChanged, this, &AlternativesTab::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_choices.clear();
        refresh();
    });
    connect(&document.workspace(), &Workspace::catalogChanged, this, &AlternativesTab::listSwitches);
}

void AlternativesTab::listSwitches() {
    m_switches->clear();
    m_switches->addItem(tr("Add the same cluster on…"));
    for (const Protocol protocol : {Protocol::InfiniBand, Protocol::Ethernet}) {
        m_switches->addItem(describe(protocol).str(), protocolNames(protocol));
    }
    for (const HardwarePtr& model : m_document.workspace().catalog().choices(HardwareKind::Switch)) {
        m_switches->addItem(nameWithMaker(*model), model->id);
    }
}

void AlternativesTab::add(const QString& choiceOrPath) {
    if (!choiceOrPath.isEmpty() && !m_choices.contains(choiceOrPath)) {
        m_choices << choiceOrPath;
        refresh();
    }
}

std::optional<int> AlternativesTab::chosenAlternative() const {
    constexpr int firstAlternativeColumn = 2; // After the row titles and the open design.
    if (const int column = m_table->currentIndex().column(); column >= firstAlternativeColumn) {
        return column - firstAlternativeColumn;
    }
    if (m_shown.designs.empty()) {
        return std::nullopt;
    }
    return countOf(m_shown.designs) - 1;
}

void AlternativesTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AlternativesTab::refresh() {
    if (!isVisible()) {
        return;
    }
    m_table->setEnabled(false);
    m_remarks->setText(tr("Working…"));
    m_job.start(
        [this, design = m_document.design(), choices = m_choices, traffic = m_document.view().traffic(),
         catalog = m_document.workspace().catalog()](const Cancellation& cancellation) {
            Columns columns{.contenders = {comparedDesignOf(design, traffic, cancellation)}};
            for (const QString& choice : choices) {
                try {
                    const Design other = alternativeNamed(design, choice, catalog);
                    columns.contenders.push_back(comparedDesignOf(other, traffic, cancellation));
                    columns.designs.push_back(other);
                    columns.choices << choice;
                } catch (const Error& error) {
                    columns.refusals << error.message();
                }
            }
            return [this, columns] { showColumns(columns); };
        },
        [this](const QString& message) { m_remarks->setText(message); });
}

void AlternativesTab::showColumns(const Columns& columns) {
    m_shown = columns;
    m_choices = columns.choices;
    const std::vector<QStringList> rows = sideBySide(columns.contenders);
    m_model.clear();
    m_model.setHorizontalHeaderLabels(rows.front());
    for (std::size_t row = 1; row < rows.size(); ++row) {
        appendRow(m_model, rows[row]);
    }
    m_table->setEnabled(true);
    m_remarks->setText((columns.refusals + stringsOf(remarksOn(columns.contenders))).join('\n'));
}

} // namespace espalier
