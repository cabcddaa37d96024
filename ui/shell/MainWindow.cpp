#include "shell/MainWindow.h"

#include "blueprint/Generator.h"
#include "dialogs/ChangesDialog.h"
#include "learn/LessonPanel.h"
#include "learn/Reading.h"
#include "panels/ComparePanel.h"
#include "panels/LinksPanel.h"
#include "panels/NetworksTab.h"
#include "panels/OutlinePanel.h"
#include "panels/Palette.h"
#include "panels/ProblemsPanel.h"
#include "panels/inspector/Inspector.h"
#include "panels/traffic/BaselineBar.h"
#include "panels/traffic/TrafficPanel.h"
#include "proposal/AlternativesTab.h"
#include "proposal/PhasesTab.h"
#include "rooms/RoomTab.h"
#include "shell/Banner.h"
#include "shell/Commands.h"
#include "shell/FailureCommands.h"
#include "shell/Help.h"
#include "shell/InstallCommands.h"
#include "shell/LearnCommands.h"
#include "shell/Preferences.h"
#include "shell/Search.h"
#include "shell/StartPage.h"
#include "shell/Style.h"
#include "shell/ToolBar.h"
#include "shell/TopologyView.h"
#include "widgets/ActionId.h"
#include "widgets/UserSettings.h"
#include "widgets/Widgets.h"

#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QDockWidget>
#include <QFileInfo>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPoint>
#include <QScreen>
#include <QSize>
#include <QSizePolicy>
#include <QStatusBar>
#include <QTabWidget>
#include <QTimer>

#include <tuple>

namespace espalier {

MainWindow::MainWindow(Workspace& workspace)
    : m_document(workspace), m_files(m_document, *this), m_edits(m_document, *this),
      m_exports(m_document, *this), m_topology(new TopologyView(m_document)),
      m_banner(new Banner(m_document)) {
    setAcceptDrops(true);
    addViews();
    addStatusBar();
    addDocks();
    addMenus();
    addToolBar(new ToolBar(m_document, *this));
    m_document.setConfirmation([this](const EditPreview& preview) {
        return ChangesDialog(preview, this).exec() == QDialog::Accepted;
    });
    connect(&m_document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::imported, this,
            [this](const QString& path, const Settings& settings, const QStringList& inferred,
                   const QStringList& warnings) {
                m_banner->say((inferred.mid(0, 3) + warnings.mid(0, 2)).join(' '),
                              tr("See and correct what was inferred…"),
                              [this, path, settings] { m_files.importWithDialog(path, settings); });
            });
    connect(&m_files, &FileCommands::noticed, m_banner, &Banner::say);
    connect(&m_files, &FileCommands::windowRequested, this, [this] { openWindow().showStartPage(); });
    connect(&m_edits, &EditCommands::insideRequested, this, &MainWindow::openInside);
    connect(&m_topology->canvas(), &Canvas::insideRequested, this, &MainWindow::openInside);
    showTitle();
    resize(1600, 960);
    restoreGeometry(remembered::windowGeometry.load());
    // The title bar's height is not known before the window is shown, so a window that may not fit is
    // maximized.
    constexpr int titleBarAllowance = 40;
    if (const QSize room = screen()->availableSize();
        width() > room.width() || height() + titleBarAllowance > room.height()) {
        resize(size().boundedTo(room));
        setWindowState(Qt::WindowMaximized);
    }
    restoreState(remembered::dockLayout.load());
    // A layout saved by version 1 has the Traffic panel at the bottom.
    if (auto* traffic = findChild<QDockWidget*>("trafficDock");
        !traffic->isAreaAllowed(dockWidgetArea(traffic))) {
        auto* inspector = findChild<QDockWidget*>("inspectorDock");
        tabifyDockWidget(inspector, traffic);
        inspector->raise();
    }
    m_topology->canvas().setFocus();
}

MainWindow::~MainWindow() {
    // The views hold the document, which as a member would go before them.
    m_document.undoStack().disconnect();
    m_banner->disconnect();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

MainWindow& MainWindow::openWindow() {
    auto* window = new MainWindow(m_document.workspace());
    window->setAttribute(Qt::WA_DeleteOnClose);
    const QRect stepped(pos() + QPoint(36, 36), window->size());
    window->move(screen()->availableGeometry().contains(stepped) ? stepped.topLeft() : pos());
    window->show();
    return *window;
}

LessonPanel& MainWindow::showLessons() {
    if (auto* panel = findChild<LessonPanel*>()) {
        showDock("lessonDock");
        return *panel;
    }
    MainWindow& window = openWindow();
    auto* panel = new LessonPanel(window.m_document, [&window] { return window.m_files.mayDiscard(); });
    QDockWidget* dock = window.addDock(tr("Lesson"), "lessonDock", panel, Qt::RightDockWidgetArea);
    // With the tabs at the bottom, the buttons would move whenever a question hides the other docks.
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    window.tabifyDockWidget(&window.showDock("inspectorDock"), dock);
    window.showDock("lessonDock");
    panel->setMinimumWidth(350);
    connect(panel, &LessonPanel::stageChanged, &window,
            [&window, panel] { fitDocksToLesson(window, *panel); });
    connect(actionOf(window, ActionId::Complete), &QAction::triggered, panel,
            &LessonPanel::noteAutomaticBuild);
    fitDocksToLesson(window, *panel);
    return *panel;
}

void MainWindow::openInside(const Blueprint& inside, const QString& rack) {
    Design design = generate(inside.id, {}, m_document.workspace().catalog());
    design.title = tr("%1: rack %2").arg(design.title, rack.left(100));
    openWindow().document().reset(std::move(design));
}

void MainWindow::showStartPage() {
    auto* tabs = findChild<QTabWidget*>("views");
    auto* page = new StartPage(m_files, *this);
    tabs->setCurrentIndex(tabs->insertTab(0, page, tr("Start")));
    connect(page, &StartPage::dragEntered, this, [this, tabs] { tabs->setCurrentWidget(m_topology); });
    connect(
        &m_document, &Document::designChanged, page,
        [this, tabs, page] {
            tabs->setCurrentWidget(m_topology);
            tabs->removeTab(tabs->indexOf(page));
            page->deleteLater();
        },
        Qt::SingleShotConnection);
}

void MainWindow::addViews() {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("views");
    tabs->addTab(m_topology, tr("Topology"));
    tabs->addTab(new NetworksTab(m_document), tr("Networks"));
    tabs->addTab(new LinksPanel(m_document), tr("Links"));
    tabs->addTab(makeRacksTab(m_document), tr("Racks"));
    tabs->addTab(makeFloorTab(m_document), tr("Floor"));
    tabs->addTab(makePartsTab(m_document), tr("Parts"));
    auto* phases = new PhasesTab(m_document);
    auto* alternatives = new AlternativesTab(m_document);
    tabs->addTab(phases, tr("Phases"));
    tabs->addTab(alternatives, tr("Alternatives"));
    connect(phases, &PhasesTab::exportRequested, this,
            [this](const QString& format, const Settings& settings) {
                m_exports.write(formatNamed(format), settings);
            });
    connect(alternatives, &AlternativesTab::reportRequested, this,
            [this] { m_exports.exportAs(formatNamed("report-pdf")); });
    connect(alternatives, &AlternativesTab::openRequested, this,
            [this](const Design& design) { openWindow().document().reset(design); });
    // F1 follows the focus, which a click on a tab would leave in a panel.
    m_topology->setFocusProxy(&m_topology->canvas());
    connect(tabs, &QTabWidget::tabBarClicked, tabs, [tabs](int index) {
        if (index >= 0) {
            tabs->setCurrentIndex(index);
            tabs->currentWidget()->setFocus();
        }
    });
    auto* central = new QWidget;
    auto* layout = new QGridLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs, 0, 0, 3, 3);
    layout->addWidget(m_banner, 1, 1);
    layout->addWidget(new BaselineBar(m_document), 3, 0, 1, 3);
    layout->setRowMinimumHeight(0, 44);
    layout->setRowStretch(2, 1);
    layout->setColumnMinimumWidth(0, 16);
    layout->setColumnStretch(1, 1);
    layout->setColumnMinimumWidth(2, 16);
    setCentralWidget(central);
    connect(m_banner, &Banner::roomWanted, m_topology,
            [this](int pixels) { m_topology->setContentsMargins(0, pixels, 0, 0); });
    connect(&m_document, &Document::revealRequested, tabs,
            [this, tabs] { tabs->setCurrentWidget(m_topology); });
    Canvas& canvas = m_topology->canvas();
    connect(&canvas, &QWidget::customContextMenuRequested, this,
            [this, &canvas](QPoint at) { m_edits.showContextMenu(canvas.mapToGlobal(at)); });
}

void MainWindow::addStatusBar() {
    constexpr int messageMs = 8000;
    QLabel* hint = widgets::label({}, widgets::Tone::Muted);
    QLabel* totals = widgets::label({}, widgets::Tone::Plain, "totals");
    hint->setWordWrap(false);
    hint->setIndent(8);
    totals->setWordWrap(false);
    totals->setMinimumWidth(0);
    totals->setContentsMargins(12, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(totals);
    connect(&m_topology->canvas(), &Canvas::hintChanged, hint, &QLabel::setText);
    connect(&m_document, &Document::analysisChanged, totals, [this, totals] {
        if (m_document.isAnalyzed()) {
            totals->setText(headline(m_document.analysis()->summary, m_document.view().network).str());
        } else if (!m_document.analysis()) {
            totals->clear(); // They were another design's.
        }
    });
    const auto say = [this](const QString& message) { statusBar()->showMessage(message, messageMs); };
    connect(&m_document, &Document::designChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&m_files, &FileCommands::done, this, say);
    connect(&m_edits, &EditCommands::done, this, say);
    connect(&m_exports, &ExportCommands::done, this, say);
}

QDockWidget* MainWindow::addDock(const QString& title, const QString& name, QWidget* content,
                                 Qt::DockWidgetArea area, QWidget* beside) {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 8, 12, 7);
    layout->setSpacing(14);
    QLabel* heading = widgets::label(title, widgets::Tone::Strong);
    heading->setWordWrap(false);
    layout->addWidget(heading);
    layout->addWidget(beside != nullptr ? beside : new QWidget, 1);
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setTitleBarWidget(bar);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

QDockWidget& MainWindow::showDock(const QString& name) {
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
    return *dock;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* problems = new ProblemsPanel(m_document);
    QDockWidget* left =
        addDock(tr("Palette"), "paletteDock", new Palette(m_document), Qt::LeftDockWidgetArea);
    QDockWidget* bottom =
        addDock(tr("Problems"), "problemsDock", problems, Qt::BottomDockWidgetArea, problems->tallyLabel());
    QDockWidget* right =
        addDock(tr("Inspector"), "inspectorDock", new Inspector(m_document), Qt::RightDockWidgetArea);
    QDockWidget* outline =
        addDock(tr("Outline"), "outlineDock", new OutlinePanel(m_document), Qt::LeftDockWidgetArea);
    tabifyDockWidget(left, outline);
    // At the bottom of a small screen, its charts would leave the fabric a strip.
    QDockWidget* charts =
        addDock(tr("Traffic"), "trafficDock", new TrafficPanel(m_document), Qt::RightDockWidgetArea);
    charts->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    tabifyDockWidget(right, charts);
    right->raise();
    auto* compare = new ComparePanel(m_document);
    tabifyDockWidget(bottom, addDock(tr("Compare"), "compareDock", compare, Qt::BottomDockWidgetArea,
                                     compare->summaryLabel()));
    bottom->raise();
    // A dock behind a tab still counts as visible, and these two would work for nobody after every edit.
    for (const QDockWidget* dock : {outline, charts}) {
        QSizePolicy policy = dock->widget()->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        dock->widget()->setSizePolicy(policy);
        connect(dock, &QDockWidget::visibilityChanged, dock->widget(), &QWidget::setVisible);
    }
    connect(
        charts, &QDockWidget::visibilityChanged, this,
        [this, charts](bool visible) {
            constexpr int roomy = 400;
            if (visible && isVisible() && charts->width() < roomy) {
                resizeDocks({charts}, {roomy}, Qt::Horizontal);
            }
        },
        Qt::QueuedConnection);
    left->raise();
    resizeDocks({left, right}, {232, 300}, Qt::Horizontal);
    resizeDocks({bottom}, {180}, Qt::Vertical);
}

void MainWindow::addMenus() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    m_files.fill(file);
    m_exports.fill(file);
    file.addSeparator();
    addCommand(file, ActionId::Close, tr("&Close"), Qt::CTRL | Qt::Key_W, [this] { close(); });
    addCommand(file, ActionId::Quit, tr("&Quit"), Qt::CTRL | Qt::Key_Q, QApplication::closeAllWindows);
    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    m_edits.fillEdit(edit);
    edit.addSeparator();
    m_topology->fillTools(edit);
    edit.addSeparator();
    addCommand(edit, ActionId::Find, tr("&Find…"), QKeySequence::Find,
               [this] { findInDesign(*this, m_document); });
    addCommand(edit, ActionId::Commands, tr("Co&mmands…"), {}, [this] {
        pickCommand(*this, *menuBar(), m_document);
    })->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    m_topology->fillView(view);
    view.addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        view.addAction(dock->toggleViewAction());
    }
    addPreferences(view, m_document.workspace());
    connect(&m_edits, &EditCommands::fieldRequested, this, [this](const QString& name) {
        auto* control = showDock("inspectorDock").findChild<QWidget*>(name);
        control->setFocus(Qt::ShortcutFocusReason);
        if (auto* box = qobject_cast<QComboBox*>(control); box != nullptr && box->isVisible()) {
            box->showPopup();
        }
    });
    m_edits.fillFabric(*menuBar()->addMenu(tr("F&abric")));
    QMenu& traffic = *menuBar()->addMenu(tr("&Traffic"));
    addCommand(traffic, ActionId::ShowTraffic, tr("Show the &traffic panel"), Qt::CTRL | Qt::Key_T,
               [this] { showDock("trafficDock"); });
    addCommand(traffic, ActionId::PinBaseline, tr("&Pin this design as the baseline"), {},
               [this] { m_document.setBaseline(m_document.design()); });
    addFailureCommands(traffic, m_document);
    QMenu& install = *menuBar()->addMenu(tr("&Install"));
    addInstallCommands(install, m_document, *this, m_exports);
    addCommand(install, ActionId::Compare, tr("&Compare with what was built…"), {},
               [this] { showDock("compareDock").findChild<ComparePanel*>()->askForFile(); });
    addLearnCommands(*menuBar()->addMenu(tr("&Learn")), *this);
    addHelpMenu();
}

void MainWindow::addHelpMenu() {
    QMenu& help = *menuBar()->addMenu(tr("&Help"));
    addCommand(help, ActionId::Manual, tr("&Manual"), Qt::Key_F1,
               [this] { showManual(this, manualPageFor(*this)); });
    offerHelpInDialogs();
    addCommand(help, ActionId::About, tr("&About Espalier"), {}, [this] {
        QMessageBox::about(
            this, tr("About Espalier"),
            tr("Espalier %1 designs the networks of GPU clusters.\n\nIts code is under the MIT license. This "
               "program links QCustomPlot, and so as a whole falls under the GNU GPL, version 3 or later.")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::showTitle() {
    const QString name =
        m_document.path().isEmpty() ? m_document.design().title : QFileInfo(m_document.path()).fileName();
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] – Espalier");
    setWindowModified(m_document.isModified());
}

void MainWindow::showEvent(QShowEvent* event) {
    const QStringList& problems = m_document.workspace().catalogProblems();
    if (!event->spontaneous() && !problems.isEmpty()) {
        m_banner->say(tr("Some of your hardware was not loaded. %1").arg(problems.mid(0, 3).join(' ')));
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto* lessons = findChild<LessonPanel*>();
    event->setAccepted((lessons != nullptr && lessons->ownsDesign()) || m_files.mayDiscard());
    if (event->isAccepted()) {
        actionOf(*this, ActionId::Present)->setChecked(false);
    }
    if (!event->isAccepted() || lessons != nullptr) {
        return;
    }
    remembered::windowGeometry.save(saveGeometry());
    remembered::dockLayout.save(saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { m_files.open(path); });
}

} // namespace espalier
