#include "shell/LearnCommands.h"

#include "base/Files.h"
#include "learn/Explorer.h"
#include "learn/Grading.h"
#include "learn/HomeworkDialog.h"
#include "learn/Lab.h"
#include "learn/LessonPanel.h"
#include "learn/Reading.h"
#include "panels/Palette.h"
#include "shell/Commands.h"
#include "shell/MainWindow.h"
#include "shell/Style.h"
#include "widgets/ActionId.h"
#include "widgets/Widgets.h"

#include <QAction>
#include <QFileDialog>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace espalier {
namespace {

/// Shows the explorer or the lab. It is kept, with what was typed, until the design is replaced.
template <class Tool, class Subject>
void showTool(MainWindow& window, Subject& subject) {
    auto* tool = window.findChild<Tool*>();
    if (tool == nullptr) {
        tool = new Tool(subject, &window);
        QObject::connect(tool, &Tool::designRequested, &window,
                         [&window](const QString& blueprint, const Settings& settings) {
                             MainWindow& opened = window.openWindow();
                             if (!opened.files().build(blueprint, settings)) {
                                 opened.close();
                             }
                         });
        tool->addAction(actionOf(window, ActionId::Present));
        QObject::connect(&window.document(), &Document::replaced, tool, &QObject::deleteLater);
    }
    tool->show();
    tool->raise();
}

void openLessonFile(MainWindow& window) {
    const QString path = QFileDialog::getOpenFileName(&window, Text::tr("Open a lesson").str(), {},
                                                      Text::tr("Lessons (*.json)").str());
    try {
        if (!path.isEmpty()) {
            readLesson(readFile(path), path); // A faulty file opens no window.
            window.showLessons().openFile(path);
        }
    } catch (const Error& error) {
        widgets::showError(&window, Text::tr("Cannot open the lesson").str(), error.message());
    }
}

void addPresentation(QMenu& menu, MainWindow& window) {
    QAction* action =
        addCommand(menu, ActionId::Present, Text::tr("&Presentation mode").str(), Qt::Key_F5, [] {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &window, [&window, docks = QByteArray()](bool on) mutable {
        enlargeText(window.document().workspace(), on);

        if (auto* lessons = window.findChild<LessonPanel*>()) {
            fitDocksToLesson(window, *lessons);
            // Once the layout knows the text's new size.
            QTimer::singleShot(0, &window, [&window, on] {
                const int width = on ? window.width() * 35 / 100 : 350;
                window.resizeDocks({window.findChild<QDockWidget*>("lessonDock")}, {width}, Qt::Horizontal);
            });
            return;
        }
        if (!on) {
            window.restoreState(docks);
            return;
        }
        docks = window.saveState();
        for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
            dock->hide();
        }
    });
}

} // namespace

void fitDocksToLesson(MainWindow& window, const LessonPanel& panel) {
    const bool isPresenting = actionOf(window, ActionId::Present)->isChecked();
    const bool isAsking = panel.isQuestionOpen();
    // The counts, findings and loads in these would answer an open question.
    const std::map<QString, bool> shown{
        {"paletteDock", !isPresenting || panel.isAboutParts()},
        {"outlineDock", !isPresenting && !isAsking},
        {"problemsDock", isPresenting ? panel.isAboutFindings() : panel.allowsProblems()},
        {"compareDock", !isPresenting && panel.allowsProblems()},
        {"inspectorDock", !isPresenting && !isAsking},
        {"trafficDock", !isAsking && (!isPresenting || panel.isAboutTraffic())}};
    for (const auto& [name, isShown] : shown) {
        auto* dock = window.findChild<QDockWidget*>(name);
        dock->setVisible(isShown);
        dock->toggleViewAction()->setEnabled(!isAsking);
    }
    actionOf(window, ActionId::ShowTraffic)->setEnabled(!isAsking);
    window.findChild<QWidget*>("totals")->setVisible(!isAsking);
    window.findChild<QWidget*>("colorBy")->setEnabled(!isAsking);
    auto* views = window.findChild<QTabWidget*>("views");
    if (isAsking) {
        views->setCurrentIndex(0);
    }
    views->tabBar()->setEnabled(!isAsking);
    window.findChild<Palette*>()->limitTo(panel.allowedParts());
    for (const char* name : {"paletteDock", "problemsDock", "lessonDock"}) {
        window.findChild<QDockWidget*>(name)->raise();
    }
}

void addLearnCommands(QMenu& menu, MainWindow& window) {
    addCommand(menu, ActionId::Lessons, Text::tr("&Lessons").str(), {}, [&window] { window.showLessons(); });
    addCommand(menu, ActionId::OpenLesson, Text::tr("&Open a lesson file…").str(), {},
               [&window] { openLessonFile(window); });
    addCommand(menu, ActionId::SetHomework, Text::tr("Set &homework from this design…").str(), {},
               [&window] { HomeworkDialog(window.document(), &window).exec(); });
    addCommand(menu, ActionId::Grade, Text::tr("G&rade a folder of homework…").str(), {},
               [&window] { askAndGrade(&window, window.document().workspace().catalog()); });
    menu.addSeparator();
    addCommand(menu, ActionId::Explorer, Text::tr("&Fat-tree explorer").str(), {},
               [&window] { showTool<Explorer>(window, window.document().workspace()); });
    addCommand(menu, ActionId::Lab, Text::tr("&Supernode lab").str(), {},
               [&window] { showTool<Lab>(window, window.document()); });
    addCommand(menu, ActionId::Glossary, Text::tr("&Glossary").str(), {},
               [&window] { showGlossary(&window); });
    menu.addSeparator();
    addPresentation(menu, window);
}

} // namespace espalier
