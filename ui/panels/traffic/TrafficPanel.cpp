#include "panels/traffic/TrafficPanel.h"

#include "panels/traffic/AnswerStrip.h"
#include "panels/traffic/ComparePage.h"
#include "panels/traffic/MapsPage.h"
#include "panels/traffic/PlansPage.h"
#include "panels/traffic/ScenariosPage.h"
#include "panels/traffic/SummaryPage.h"
#include "panels/traffic/SweepPage.h"
#include "traffic/routing/Router.h"
#include "widgets/Widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QScrollArea>
#include <QSizePolicy>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {

TrafficPanel::TrafficPanel(Document& document)
    : m_document(document), m_routing(new QComboBox), m_column(new QVBoxLayout),
      m_settingsPage(new QVBoxLayout),
      m_noSettings(widgets::label(
          tr("The pattern Training job has its model, its plan and the constants of its time here."),
          widgets::Tone::Muted)),
      m_failed(widgets::label({}, widgets::Tone::Muted, "failed")),
      m_restore(widgets::button(tr("Restore all"), "restoreAllButton", [this] {
          View view = m_document.view();
          view.failures = {};
          m_document.setView(view);
      })) {
    m_routing->setObjectName("routing");
    m_routing->setAccessibleName(tr("Routing"));
    for (const Routing& routing : routings()) {
        m_routing->addItem(tr("%1 routing").arg(routing.title.str()), routing.id);
        m_routing->setItemData(m_routing->count() - 1, routing.summary.str(), Qt::ToolTipRole);
    }
    m_column->setContentsMargins(12, 0, 12, 0);
    m_column->addWidget(m_routing);
    m_column->addWidget(m_failed);
    m_column->addWidget(m_restore, 0, Qt::AlignLeft);
    m_column->addWidget(new AnswerStrip(document));
    auto* pages = new QTabWidget;
    pages->setObjectName("trafficPages");
    m_column->addLayout(addPages(*pages));
    pages->setMinimumHeight(320);
    auto* content = new QWidget;
    auto* stack = new QVBoxLayout(content);
    stack->setContentsMargins({});
    stack->addLayout(m_column);
    stack->addWidget(pages, 1);
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(widgets::scrolled(content));
    connect(m_routing, &QComboBox::activated, this, [this] {
        View view = m_document.view();
        view.routing = m_routing->currentData().toString();
        m_document.setView(view);
    });
    connect(&document, &Document::viewChanged, this, &TrafficPanel::showView);
    connect(&document, &Document::designChanged, this, &TrafficPanel::showFailures);
    showView();
}

QLayout* TrafficPanel::addPages(QTabWidget& pages) {
    auto* settings = new QWidget;
    settings->setLayout(m_settingsPage);
    m_settingsPage->addWidget(m_noSettings);
    m_settingsPage->addStretch();
    pages.addTab(widgets::scrolled(new SummaryPage(m_document)), tr("Summary"));
    pages.addTab(widgets::scrolled(new MapsPage(m_document)), tr("Charts"));
    pages.addTab(widgets::scrolled(new SweepPage(m_document)), tr("Sweeps"));
    pages.addTab(widgets::scrolled(new ComparePage(m_document)), tr("Compare"));
    pages.addTab(widgets::scrolled(settings), tr("Settings"));
    pages.addTab(widgets::scrolled(new PlansPage(m_document)), tr("Plans"));
    pages.addTab(widgets::scrolled(new ScenariosPage(m_document)), tr("Scenarios"));
    // The tabs do not fit side by side in a dock, so two rows of buttons replace the tab bar.
    pages.tabBar()->hide();
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    auto* buttons = new QButtonGroup(this);
    const auto addButton = [&](const QString& title, int place) {
        auto* button = new QToolButton;
        button->setText(title);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, place / columns, place % columns);
        return button;
    };
    for (int page = 0; page < pages.count(); ++page) {
        buttons->addButton(addButton(pages.tabText(page), page), page);
    }
    buttons->button(0)->setChecked(true);
    connect(buttons, &QButtonGroup::idClicked, &pages, &QTabWidget::setCurrentIndex);
    connect(&pages, &QTabWidget::currentChanged, buttons, [buttons](int page) {
        if (page >= 0 && buttons->button(page) != nullptr) {
            buttons->button(page)->setChecked(true);
        }
    });
    QToolButton* pin = addButton(tr("Baseline"), pages.count());
    pin->setObjectName("baselineButton");
    pin->setToolTip(tr("Pin the design as it is now, and see what every edit saves and costs against it."));
    connect(pin, &QToolButton::clicked, this, [this](bool pinned) {
        m_document.setBaseline(pinned ? std::optional(m_document.design()) : std::nullopt);
    });
    connect(&m_document, &Document::baselineChanged, pin,
            [this, pin] { pin->setChecked(m_document.baseline().has_value()); });
    return grid;
}

void TrafficPanel::showFailures() {
    const Text failed = describe(m_document.design(), m_document.view().failures);
    m_failed->setText(failed.empty()
                          ? tr("To fail a link, switch, rack or plane, right-click it on the canvas.")
                          : tr("Out of service: %1.").arg(failed.str()));
    m_restore->setVisible(!failed.empty());
}

void TrafficPanel::showView() {
    const View& view = m_document.view();
    m_routing->setCurrentIndex(m_routing->findData(view.routing));
    showFailures();
    const SettingSpecs specs = settingsOf(view.traffic());
    const bool hasSameKeys = m_formKeys == idsOf(specs);
    m_formKeys = idsOf(specs);
    if (hasSameKeys && m_form != nullptr && m_form->settings() == view.trafficSettings) {
        return;
    }
    if (m_form != nullptr) {
        m_form->hide();
        m_form->deleteLater();
    }
    m_form = new SettingsForm(specs, m_document.workspace().catalog(), view.trafficSettings);
    constexpr int shortForm = 3;
    const bool isShort = specs.size() <= shortForm;
    QVBoxLayout* formLayout = isShort ? m_column : m_settingsPage;
    formLayout->insertWidget(1, m_form);
    m_noSettings->setVisible(isShort);
    connect(m_form, &SettingsForm::changed, this, [this, form = m_form] {
        View changed = m_document.view();
        changed.trafficSettings = form->settings();
        m_document.setView(changed);
    });
}

} // namespace espalier
