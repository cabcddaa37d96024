#include "shell/TopologyView.h"

#include "canvas/Minimap.h"
#include "edit/FabricEdits.h"
#include "shell/Commands.h"
#include "tools/ConnectTool.h"
#include "tools/PathTool.h"
#include "tools/SelectTool.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace espalier {
namespace {

constexpr double zoomStep = 1.4;

} // namespace

TopologyView::TopologyView(Document& document) : m_document(document), m_canvas(new Canvas(document)) {
    m_canvas->setTool(std::make_unique<SelectTool>(*m_canvas));
    m_canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_canvas, 0, 0, 2, 2);
    layout->addWidget(new Minimap(*m_canvas), 0, 1, Qt::AlignHCenter | Qt::AlignBottom);
    QWidget* zoomBar = makeZoomBar();
    layout->addWidget(zoomBar, 1, 1);
    // In presentation mode the larger legend needs the zoom bar's place.
    const auto followTheme = [&document, zoomBar] {
        zoomBar->setVisible(document.theme().textScale == 1);
        PictureStyle style = document.shown().request().style;
        style.captionScale = document.theme().textScale > 1 ? 1.8 : 1;
        document.shown().setStyle(style);
    };
    connect(&document.workspace(), &Workspace::themeChanged, this, followTheme);
    followTheme();
    layout->setSpacing(0);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnMinimumWidth(1, 208);
}

QWidget* TopologyView::makeZoomBar() {
    auto* bar = new QWidget;
    bar->setObjectName("zoomBar");
    auto* layout = new QHBoxLayout(bar);
    layout->setSpacing(3);
    const auto add = [&](const QString& text, const QString& name, const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, this, run);
        layout->addWidget(button);
        return button;
    };
    m_viewButton = add({}, tr("Full or folded"), [] {});
    m_viewButton->setPopupMode(QToolButton::InstantPopup);
    connect(m_canvas, &Canvas::pictureChanged, this, [this] {
        const bool isFolded = m_canvas->picture() != nullptr && m_canvas->picture()->scene().isFolded;
        m_viewButton->setText(isFolded ? tr("Folded") : tr("Full"));
    });
    add("−", tr("Zoom out"), [this] { m_canvas->zoomBy(1 / zoomStep); });
    QToolButton* level =
        add({}, tr("Actual size"), [this] { m_canvas->zoomBy(1 / m_canvas->viewport().zoom); });
    level->setMinimumWidth(68);
    add("+", tr("Zoom in"), [this] { m_canvas->zoomBy(zoomStep); });
    add(tr("Fit"), tr("Fit the whole design"), [this] { m_canvas->fit(); });
    connect(m_canvas, &Canvas::viewportChanged, level,
            [this, level] { level->setText(percent(m_canvas->viewport().zoom).str()); });
    return bar;
}

void TopologyView::fillTools(QMenu& menu) {
    auto* group = new QActionGroup(this);
    group->addAction(addCommand(menu, ActionId::SelectTool, tr("&Select"), Qt::Key_V,
                                [this] { m_canvas->setTool(std::make_unique<SelectTool>(*m_canvas)); }));
    group->addAction(addCommand(menu, ActionId::ConnectTool, tr("Co&nnect"), Qt::Key_C,
                                [this] { m_canvas->setTool(std::make_unique<ConnectTool>(*m_canvas)); }));
    group->addAction(addCommand(menu, ActionId::PathTool, tr("Pat&hs"), Qt::Key_P,
                                [this] { m_canvas->setTool(std::make_unique<PathTool>(*m_canvas)); }));
    for (QAction* action : group->actions()) {
        action->setCheckable(true);
    }
    group->actions().front()->trigger();
}

void TopologyView::addFabricViews(QMenu& menu) {
    QMenu* views = menu.addMenu(tr("Full or fol&ded"));
    auto* group = new QActionGroup(this);
    const auto add = [&](FabricView view, const QString& title) {
        QAction* action = addListedCommand(*views, "view-" + fabricViewNames(view), title,
                                           [this, view] { m_document.shown().setView(view); });
        action->setCheckable(true);
        group->addAction(action);
        connect(&m_document.shown(), &ShownPicture::changed, action,
                [this, action, view] { action->setChecked(m_document.shown().request().view == view); });
    };
    add(FabricView::Auto, tr("&Automatic"));
    add(FabricView::Full, tr("&Full: every switch"));
    add(FabricView::Folded, tr("Fol&ded: the first and last of what is alike"));
    views->addSeparator();
    addCommand(*views, ActionId::FoldAll, tr("Fold &everything again"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
               [this] {
                   m_document.select({});
                   m_document.shown().foldAll();
                   m_canvas->fit();
               });
    m_viewButton->setMenu(views);
}

void TopologyView::fillView(QMenu& menu) {
    addCommand(menu, ActionId::ZoomIn, tr("Zoom &in"), {}, [this] {
        m_canvas->zoomBy(zoomStep);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand(menu, ActionId::ZoomOut, tr("Zoom &out"), QKeySequence::ZoomOut,
               [this] { m_canvas->zoomBy(1 / zoomStep); });
    addCommand(menu, ActionId::Fit, tr("&Fit"), Qt::CTRL | Qt::Key_0, [this] { m_canvas->fit(); });
    addCommand(menu, ActionId::ZoomToSelection, tr("Zoom to the &selection"), Qt::Key_F,
               [this] { m_document.reveal(m_document.selection()); });
    addFabricViews(menu);
    addCommand(menu, ActionId::Arrange, tr("&Arrange"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, [this] {
        const NetworkId network = m_document.view().network;
        if (std::ranges::any_of(m_document.design().groups,
                                [&](const Group& group) { return group.pinnedAt.contains(network); })) {
            m_document.edit(tr("Arrange"),
                            [&](const Design& design) { return unpinGroups(design, network); });
        }
        m_canvas->fit();
    })->setToolTip(tr("Lay everything out again"));
}

} // namespace espalier
