#pragma once

#include "document/Document.h"
#include "shell/EditCommands.h"
#include "shell/ExportCommands.h"
#include "shell/FileCommands.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QShowEvent>
#include <QWidget>
#include <Qt>

class QLabel;

namespace espalier {

class Banner;
class LessonPanel;
class TopologyView;

/// One design's window: it puts the views, panels and menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Document& document() { return m_document; }

    [[nodiscard]] FileCommands& files() { return m_files; }

    /// The start page goes away when the user has begun.
    void showStartPage();
    /// Opens another window, which deletes itself when it is closed.
    MainWindow& openWindow();
    /// Shows the lessons in a window of their own, unless this is a lesson window.
    LessonPanel& showLessons();

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addViews();
    void addStatusBar();
    QDockWidget* addDock(const QString& title, const QString& name, QWidget* content, Qt::DockWidgetArea area,
                         QWidget* beside = nullptr);
    void addDocks();
    QDockWidget& showDock(const QString& name);
    void addMenus();
    void addHelpMenu();
    void showTitle();

    void openInside(const Blueprint& inside, const QString& rack);

    Document m_document;
    FileCommands m_files;
    EditCommands m_edits;
    ExportCommands m_exports;
    TopologyView* m_topology;
    Banner* m_banner;
};

} // namespace espalier
