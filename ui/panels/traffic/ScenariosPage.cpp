#include "panels/traffic/ScenariosPage.h"

#include "insight/SavedScenarios.h"
#include "models/Table.h"
#include "widgets/Widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace espalier {

ScenariosPage::ScenariosPage(Document& document)
    : TrafficPage(document), m_name(new QLineEdit), m_table(makeTable(&m_model)),
      m_detail(widgets::label({}, widgets::Tone::Plain, "scenarioDetail")) {
    setObjectName("scenariosPage");
    m_name->setObjectName("scenarioName");
    m_name->setAccessibleName(tr("Name of the scenario"));
    m_name->setPlaceholderText(tr("Name of the scenario"));
    m_model.setHorizontalHeaderLabels(stringsOf(scenarioHeadings()));
    m_table->setObjectName("scenarios");
    m_table->setAccessibleName(tr("Scenarios"));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setMinimumHeight(160);
    m_table->hideColumn(m_model.columnCount() - 1); // The answer is too long for a cell; see m_detail.
    auto* grid = new QGridLayout(content());
    grid->addWidget(m_name, 0, 0);
    grid->addWidget(widgets::button(tr("Save what is in view"), "saveScenario", [this] { save(); }), 0, 1);
    grid->addWidget(m_table, 1, 0, 1, 2);
    grid->addWidget(m_detail, 2, 0, 1, 2);
    grid->addWidget(widgets::label(tr("Double-click a scenario to see it again."), widgets::Tone::Muted), 3,
                    0);
    grid->addWidget(widgets::button(tr("Remove the scenario"), "removeScenario", [this] { remove(); }), 3, 1);
    connect(m_name, &QLineEdit::returnPressed, this, &ScenariosPage::save);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { m_detail->setText(m_details.value(index.row())); });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& index) { bringIntoView(m_model.item(index.row())->text()); });
}

void ScenariosPage::save() {
    const TrafficRequest request = document().view().traffic();
    const QString typed = m_name->text().trimmed();
    const QString name = typed.isEmpty() ? describe(document().design(), request).str() : typed;
    if (document().edit(tr("Save the scenario %1").arg(name),
                        [=](const Design& design) { return saveScenario(design, name, request); })) {
        m_name->clear();
    }
}

void ScenariosPage::remove() {
    if (m_table->currentIndex().isValid()) {
        const QString name = m_model.item(m_table->currentIndex().row())->text();
        document().edit(tr("Remove the scenario %1").arg(name),
                        [=](const Design& design) { return removeScenario(design, name); });
    }
}

void ScenariosPage::bringIntoView(const QString& name) {
    try {
        const TrafficRequest request = savedRequest(document().design(), name);
        View view = document().view();
        view.network = request.network;
        view.pattern = request.pattern;
        view.routing = request.routing;
        view.trafficSettings = request.settings;
        view.failures = request.failures;
        view.colorBy = ColorBy::Load;
        document().setView(view);
    } catch (const Error& error) {
        emit document().refused(error.message());
    }
}

TrafficPage::Work ScenariosPage::workFor(const std::shared_ptr<const Analysis>& analysis) {
    return [this, analysis](const Cancellation& cancellation) {
        std::vector<QStringList> rows;
        QStringList details;
        for (const ScenarioResult& result : runScenarios(analysis->picture.index(), cancellation)) {
            rows.push_back(cellsOf(result));
            details << Text::join({result.description, rows.back().back()}, "\n").str();
        }
        return [this, rows, details] {
            const int current = m_table->currentIndex().row();
            m_details = details;
            m_model.setRowCount(0);
            m_detail->clear();
            for (const QStringList& row : rows) {
                appendRow(m_model, row);
            }
            m_table->selectRow(current >= 0 ? current : m_model.rowCount() - 1);
        };
    };
}

} // namespace espalier
