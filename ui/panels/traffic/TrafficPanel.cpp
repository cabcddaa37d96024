#include "panels/traffic/TrafficPanel.h"

#include "panels/traffic/ComparePage.h"
#include "panels/traffic/MapsPage.h"
#include "panels/traffic/SummaryPage.h"
#include "panels/traffic/SweepPage.h"
#include "traffic/routing/Router.h"
#include "widgets/Widgets.h"

#include <QHBoxLayout>
#include <QScrollArea>
#include <QSizePolicy>
#include <QTabWidget>
#include <Qt>

namespace espalier {

TrafficPanel::TrafficPanel(Document& document)
    : m_document(document), m_headline(widgets::label({}, widgets::Tone::Muted, "trafficHeadline")),
      m_routing(new QComboBox), m_column(new QVBoxLayout),
      m_failed(widgets::label({}, widgets::Tone::Muted, "failed")),
      m_restore(widgets::button(tr("Restore all"), "restoreAllButton", [this] {
          View view = m_document.view();
          view.failures = {};
          m_document.setView(view);
      })) {
    m_headline->setWordWrap(false);
    m_routing->setObjectName("routing");
    m_routing->setAccessibleName(tr("Routing"));
    for (const Routing& routing : routings()) {
        m_routing->addItem(tr("%1 routing").arg(routing.title.str()), routing.id);
        m_routing->setItemData(m_routing->count() - 1, routing.summary.str(), Qt::ToolTipRole);
    }
    auto* side = new QWidget;
    side->setLayout(m_column);
    m_column->addWidget(m_routing);
    m_column->addWidget(m_failed);
    m_column->addWidget(m_restore, 0, Qt::AlignLeft);
    m_column->addStretch();
    QScrollArea* settings = widgets::scrolled(side);
    settings->setFixedWidth(268);
    auto* pages = new QTabWidget;
    pages->setObjectName("trafficPages");
    pages->addTab(new SummaryPage(document), tr("Summary"));
    pages->addTab(new MapsPage(document), tr("Charts"));
    pages->addTab(new SweepPage(document), tr("Failure sweeps"));
    pages->addTab(new ComparePage(document), tr("Side by side"));
    pages->setSizePolicy(QSizePolicy::Ignored,
                         QSizePolicy::Ignored); // The dock may be as low as Problems likes it.
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(settings);
    layout->addWidget(pages, 1);
    connect(m_routing, &QComboBox::activated, this, [this] {
        View view = m_document.view();
        view.routing = m_routing->currentData().toString();
        m_document.setView(view);
    });
    connect(&document, &Document::viewChanged, this, &TrafficPanel::showView);
    connect(&document, &Document::analysisChanged, this, [this] {
        m_headline->setText(m_document.isAnalyzed() ? headline(m_document.analysis()->picture.loads()).str()
                                                    : tr("Working…"));
    });
    showView();
}

void TrafficPanel::showView() {
    const View& view = m_document.view();
    m_routing->setCurrentIndex(m_routing->findData(view.routing));
    m_failed->setText(
        view.failures.empty()
            ? tr("To fail a link, switch, rack or plane, right-click it on the canvas.")
            : tr("Out of service: %1.").arg(describe(m_document.design(), view.failures).str()));
    m_restore->setVisible(!view.failures.empty());
    const SettingSpecs specs = settingsOf(view.traffic());
    if (std::exchange(m_formKeys, idsOf(specs)) == idsOf(specs) && m_form != nullptr &&
        m_form->settings() == view.trafficSettings) {
        return;
    }
    if (m_form != nullptr) {
        m_form->hide();
        m_form->deleteLater();
    }
    m_form = new SettingsForm(specs, m_document.workspace().catalog(), view.trafficSettings);
    m_column->insertWidget(1, m_form);
    connect(m_form, &SettingsForm::changed, this, [this, form = m_form] {
        View changed = m_document.view();
        changed.trafficSettings = form->settings();
        m_document.setView(changed);
    });
}

} // namespace espalier
