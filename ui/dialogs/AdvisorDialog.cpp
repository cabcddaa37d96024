#include "dialogs/AdvisorDialog.h"

#include "base/Limits.h"
#include "base/Numbers.h"
#include "charts/SizingChart.h"
#include "models/Table.h"
#include "widgets/SettingsForm.h"
#include "widgets/Widgets.h"

#include <QAbstractItemView>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QItemSelectionModel>
#include <QLabel>
#include <QModelIndex>
#include <QSpinBox>
#include <QTableView>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {

AdvisorDialog::AdvisorDialog(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_catalog(workspace.catalog()), m_gpus(new QSpinBox),
      m_limits(new SettingsForm(advisorSettings(), m_catalog)), m_table(makeTable(&m_model)),
      m_chart(new SizingChart(m_catalog, workspace.theme())),
      m_problem(widgets::label({}, widgets::Tone::Alarm, "problem")) {
    setWindowTitle(tr("Sizing advisor"));
    resize(1240, 700);
    m_gpus->setObjectName("gpus");
    m_gpus->setRange(1, limits::links);
    m_gpus->setSingleStep(256);
    m_gpus->setValue(4096);
    static_cast<QFormLayout*>(m_limits->layout())->insertRow(0, tr("GPUs needed"), m_gpus);
    m_table->setObjectName("options");
    m_table->setAccessibleName(tr("Designs, best first"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* side = new QVBoxLayout;
    side->addWidget(m_limits);
    side->addWidget(
        widgets::label(tr("Best first: fewest tiers, then switches, links and idle ports. Power is the "
                          "switches' typical draw without optics; hops are the switches on the longest path. "
                          "Click Open in a row, or a line of the chart, to open that design."),
                       widgets::Tone::Muted));
    side->addWidget(m_problem);
    side->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    layout->addLayout(side, 0, 0, 2, 1);
    layout->addWidget(m_table, 0, 1);
    layout->addWidget(m_chart, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    layout->setRowStretch(1, 1);
    m_gpus->setFocus();
    connect(m_gpus, &QSpinBox::valueChanged, this, &AdvisorDialog::refresh);
    connect(m_limits, &SettingsForm::changed, this, &AdvisorDialog::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid()) {
                    m_chart->showOptions(m_options, m_options[current.row()], m_gpus->value());
                }
            });
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == m_model.columnCount() - 1) {
            open(index.row());
        }
    });
    connect(m_table, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { open(index.row()); });
    connect(m_chart, &SizingChart::optionClicked, this, &AdvisorDialog::open, Qt::QueuedConnection);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { open(m_table->currentIndex().row()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

const Option& AdvisorDialog::chosen() const {
    return m_options[m_table->currentIndex().row()];
}

void AdvisorDialog::open(int row) {
    if (row >= 0 && row < countOf(m_options)) {
        m_table->selectRow(row);
        accept();
    }
}

void AdvisorDialog::refresh() {
    // The rows of the last question must not be taken for the answer to this one.
    showOptions({});
    m_search.start(
        [this, gpus = m_gpus->value(), limits = m_limits->settings()](const Cancellation&) {
            return [this, options = advise(gpus, limits, m_catalog)] { showOptions(options); };
        },
        [this](const QString& message) { m_problem->setText(message); });
}

void AdvisorDialog::showOptions(std::vector<Option> options) {
    m_model.clear();
    m_chart->clear();
    m_problem->clear();
    m_options = std::move(options);
    m_model.setHorizontalHeaderLabels(stringsOf(optionHeadings()) << QString());
    for (const Option& option : m_options) {
        appendRow(m_model, cellsOf(option) << tr("Open"));
        m_model.item(m_model.rowCount() - 1, m_model.columnCount() - 1)->setForeground(palette().link());
    }
    m_table->resizeColumnsToContents();
    m_table->selectRow(0);
}

} // namespace espalier
