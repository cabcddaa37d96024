#include "panels/inspector/Inspector.h"

#include "charts/LoadHistogram.h"
#include "panels/inspector/DesignPage.h"
#include "panels/inspector/DevicePage.h"
#include "panels/inspector/GroupPage.h"
#include "panels/inspector/LinkPage.h"
#include "widgets/Widgets.h"

#include <QFrame>
#include <QLabel>
#include <QShowEvent>
#include <QVBoxLayout>
#include <Qt>

namespace espalier {

Inspector::Inspector(Document& document)
    : m_document(document), m_designPage(new DesignPage(document)), m_groupPage(new GroupPage(document)),
      m_devicePage(new DevicePage(document)), m_linkPage(new LinkPage(document)),
      m_histogram(new LoadHistogram("histogram", false)),
      m_loads(widgets::label({}, widgets::Tone::Muted, "loads")) {
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(270);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 2, 12, 10);
    for (InspectorPage* page : {m_designPage, m_groupPage, m_devicePage, m_linkPage}) {
        layout->addWidget(page);
        page->hide();
    }
    layout->addStretch();
    layout->addSpacing(10);
    layout->addWidget(widgets::label(tr("Load on the links of this network"), widgets::Tone::Strong));
    m_histogram->setFixedHeight(150);
    layout->addWidget(m_histogram);
    layout->addWidget(m_loads);
    setWidget(content);
    m_loads->setToolTip(widgets::toolTip(
        tr("A flow model, not a packet simulation. The Traffic panel gives its assumptions.")));
    // Another design has other devices under the same ids.
    connect(&document, &Document::replaced, this, [this] {
        for (InspectorPage* page : {m_designPage, m_groupPage, m_devicePage, m_linkPage}) {
            page->discardTyping();
        }
    });
    connect(&document, &Document::selectionChanged, this, &Inspector::showPage);
    connect(&document, &Document::analysisChanged, this, &Inspector::showPage);
    connect(&document, &Document::analysisChanged, this, &Inspector::showLoads);
    connect(&document.workspace(), &Workspace::themeChanged, this, &Inspector::showLoads);
    connect(m_histogram, &LoadHistogram::barClicked, this,
            [this](const std::vector<LinkId>& links) { m_document.select(Selection::ofLinks(links)); });
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    showPage();
    showLoads();
}

void Inspector::showPage() {
    // A page that shows an earlier selection is disabled until it is refreshed. Disabling takes the focus
    // from a field being typed in, which commits its text to the selection that the page still shows.
    for (InspectorPage* page : {m_designPage, m_groupPage, m_devicePage, m_linkPage}) {
        if (!page->isUpToDate()) {
            page->setEnabled(false);
        }
    }
    const Selection& selection = m_document.selection();
    InspectorPage* wanted = m_designPage;
    if (!selection.devices.empty()) {
        wanted = m_devicePage;
    } else if (!selection.links.empty()) {
        wanted = m_linkPage;
    } else if (!selection.groups.empty()) {
        wanted = m_groupPage;
    }
    for (InspectorPage* page : {m_designPage, m_groupPage, m_devicePage, m_linkPage}) {
        // Before a design's first analysis, a page would still show the design before it.
        if (page != wanted || !m_document.analysis()) {
            page->hide();
        }
    }
    if (isVisible() && m_document.isAnalyzed()) {
        wanted->showSelection();
        wanted->setEnabled(true);
        wanted->show();
    }
}

void Inspector::showLoads() {
    if (!m_document.analysis()) {
        m_loads->clear();
    }
    if (!isVisible() || !m_document.isAnalyzed()) {
        return;
    }
    const std::shared_ptr<const Analysis>& analysis = m_document.analysis();
    m_histogram->showLoads(tr("Histogram of link loads"), analysis->picture.design(),
                           {analysis, &analysis->picture.loads()}, m_document.theme());
    m_loads->setText(analysis->picture.loads().endpoints > 0 || !analysis->picture.loads().problem.isEmpty()
                         ? headline(analysis->picture.loads()).str()
                         : tr("No host sends anything yet."));
}

} // namespace espalier
