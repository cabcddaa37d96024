#include "panels/traffic/PlansPage.h"

#include "models/Table.h"
#include "widgets/Widgets.h"

#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

namespace espalier {

PlansPage::PlansPage(Document& document)
    : TrafficPage(document), m_sentence(widgets::label({}, widgets::Tone::Plain, "bestPlan")) {
    setObjectName("plansPage");
    m_model.setHorizontalHeaderLabels(stringsOf(planHeadings()));
    QTableView* table = makeTable(&m_model);
    table->setObjectName("plans");
    table->setAccessibleName(tr("Plans, quickest first"));
    table->horizontalHeader()->setMinimumSectionSize(24);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->setMinimumHeight(240);
    auto* column = new QVBoxLayout(content());
    column->addWidget(m_sentence);
    column->addWidget(table, 1);
    column->addWidget(widgets::label(tr("Double-click a plan to run it. The model is chosen under Settings."),
                                     widgets::Tone::Muted));
    connect(table, &QTableView::activated, this, [this](const QModelIndex& index) {
        View view = this->document().view();
        view.network = this->document().design().mainNetwork();
        view.pattern = "training";
        view.trafficSettings = view.trafficSettings.with(m_plans[index.row()].settings());
        this->document().setView(view);
    });
}

TrafficPage::Work PlansPage::workFor(const std::shared_ptr<const Analysis>& analysis) {
    TrafficRequest request = analysis->traffic;
    request.network = analysis->picture.design().mainNetwork();
    request.pattern = "training";
    request.settings = request.settings.only(settingsOf(request));
    // The plan in view is just one candidate, so its settings must not constrain the search.
    for (const Parallelism which : parallelisms) {
        request.settings.remove(parallelismNames(which));
    }
    return [this, analysis, request](const Cancellation& cancellation) {
        return [this, model = request.settings.checked(settingsOf(request)).text("model"),
                ranking = searchPlans(analysis->picture.index(), request, cancellation)] {
            m_sentence->setText(Text::tr("%1: %2").with(model, describe(ranking)).str());
            m_plans = ranking.plans;
            m_model.setRowCount(0);
            for (const RankedPlan& plan : m_plans) {
                appendRow(m_model, cellsOf(plan));
            }
        };
    };
}

} // namespace espalier
