#include "shell/ToolBar.h"

#include "model/Words.h"
#include "widgets/ActionId.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPoint>
#include <QRegularExpression>
#include <QSizePolicy>
#include <QToolButton>
#include <QVariant>
#include <QWidget>
#include <Qt>

namespace espalier {

ToolBar::ToolBar(Document& document, const QWidget& menus) : QToolBar(tr("Tool bar")), m_document(document) {
    setObjectName("toolBar");
    setMovable(false);
    for (const ActionId id : {ActionId::SelectTool, ActionId::ConnectTool, ActionId::PathTool,
                              ActionId::AutoWire, ActionId::Complete, ActionId::Arrange}) {
        addAction(actionOf(menus, id));
    }
    m_network = addChoice(tr("Network"), "network", [](View& view, const QVariant& value) {
        view.network = NetworkId(value.toInt());
        view.onlyRail = {};
        view.onlyPlane = {};
    });
    m_filter = addChoice(tr("Show"), "filter", [](View& view, const QVariant& value) {
        view.onlyRail = Rail(value.toPoint().x());
        view.onlyPlane = Plane(value.toPoint().y());
    });
    m_colorBy = addChoice(tr("Color by"), "colorBy", [](View& view, const QVariant& value) {
        view.colorBy = colorByNames.parse(value.toString());
    });
    for (const QString& name : colorByNames.all()) {
        m_colorBy->addItem(describe(colorByNames.parse(name)).str(), name);
    }
    m_pattern = addChoice(tr("Traffic"), "pattern",
                          [](View& view, const QVariant& value) { view.pattern = value.toString(); });
    for (const Pattern& pattern : patterns()) {
        m_pattern->addItem(pattern.title.str(), pattern.id);
        m_pattern->setItemData(m_pattern->count() - 1, pattern.summary.str(), Qt::ToolTipRole);
    }
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addAction(actionOf(menus, ActionId::Find));
    for (QAction* action : actions()) {
        // Chinese menus give their keys in brackets.
        action->setIconText(action->iconText().remove(QRegularExpression(R"(\([A-Z]\))")));
    }
    auto* book = actionOf(menus, ActionId::ExportBook);
    book->setIconText(tr("Export cabling PDF"));
    addAction(book);
    widgetForAction(book)->setProperty("emphasis", "strong");
    // At the size of presentation mode only the choices of the view fit. The commands stay in the menus.
    const auto followTheme = [this] {
        for (QAction* action : actions()) {
            if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action))) {
                button->setMaximumWidth(m_document.theme().textScale > 1 ? 0 : QWIDGETSIZE_MAX);
            }
        }
    };
    connect(&document.workspace(), &Workspace::themeChanged, this, followTheme);
    followTheme();
    connect(&document, &Document::viewChanged, this, &ToolBar::showView);
    connect(&document, &Document::designChanged, this, &ToolBar::showView);
    connect(&document, &Document::analysisChanged, this, &ToolBar::fillFilter);
    showView();
}

QComboBox* ToolBar::addChoice(const QString& label, const QString& name,
                              const std::function<void(View&, const QVariant&)>& set) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addWidget(new QLabel(label));
    addWidget(box);
    connect(box, &QComboBox::activated, this, [this, box, set] {
        View view = m_document.view();
        set(view, box->currentData());
        m_document.setView(view);
    });
    return box;
}

void ToolBar::showView() {
    const View& view = m_document.view();
    if (m_network->count() != m_document.design().networks.size() ||
        m_network->itemText(0) != words::network(*m_document.design().networks.begin()).str()) {
        m_network->clear();
        for (const Network& network : m_document.design().networks) {
            m_network->addItem(words::network(network).str(), network.id.value());
        }
    }
    m_network->setCurrentIndex(m_network->findData(view.network.value()));
    m_colorBy->setCurrentIndex(m_colorBy->findData(colorByNames(view.colorBy)));
    m_pattern->setCurrentIndex(m_pattern->findData(view.pattern));
}

void ToolBar::fillFilter() {
    if (!m_document.isAnalyzed()) {
        return;
    }
    const View& view = m_document.view();
    const NetworkSummary& counts = m_document.analysis()->summary.network(view.network);
    m_filter->clear();
    m_filter->addItem(tr("All"), QPoint(-1, -1));
    for (int plane = 0; (counts.planes > 1 && plane < counts.planes) || plane <= view.onlyPlane.value();
         ++plane) {
        m_filter->addItem(tr("Plane %1").arg(plane), QPoint(-1, plane));
    }
    for (int rail = 0; rail < counts.rails || rail <= view.onlyRail.value(); ++rail) {
        m_filter->addItem(tr("Rail %1").arg(rail), QPoint(rail, -1));
    }
    m_filter->setCurrentIndex(m_filter->findData(QPoint(view.onlyRail.value(), view.onlyPlane.value())));
}

} // namespace espalier
