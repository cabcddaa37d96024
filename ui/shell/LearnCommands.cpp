#include "shell/LearnCommands.h"

#include "base/Files.h"
#include "learn/Explorer.h"
#include "learn/Lab.h"
#include "learn/LessonPanel.h"
#include "learn/Reading.h"
#include "shell/Commands.h"
#include "shell/MainWindow.h"
#include "shell/Style.h"
#include "widgets/Widgets.h"

#include <QAction>
#include <QFileDialog>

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
    QAction* action = addCommand(menu, "present", Text::tr("&Presentation mode").str(), Qt::Key_F5, [] {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &window, [&window, docks = QByteArray()](bool on) mutable {
        enlargeText(window.document().workspace(), on);

        if (!on) {
            window.restoreState(docks);
            return;
        }
        docks = window.saveState();
        for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
            dock->setVisible(dock->objectName() == u"lessonDock");
        }
    });
}

} // namespace

void addLearnCommands(QMenu& menu, MainWindow& window) {
    addCommand(menu, "lessons", Text::tr("&Lessons").str(), {}, [&window] { window.showLessons(); });
    addCommand(menu, "openLesson", Text::tr("&Open a lesson file…").str(), {},
               [&window] { openLessonFile(window); });
    menu.addSeparator();
    addCommand(menu, "explorer", Text::tr("&Fat-tree explorer").str(), {},
               [&window] { showTool<Explorer>(window, window.document().workspace()); });
    addCommand(menu, "lab", Text::tr("&Supernode lab").str(), {},
               [&window] { showTool<Lab>(window, window.document()); });
    addCommand(menu, "glossary", Text::tr("&Glossary").str(), {}, [&window] { showGlossary(&window); });
    menu.addSeparator();
    addPresentation(menu, window);
}

} // namespace espalier
