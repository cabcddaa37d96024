#include "shell/Commands.h"

#include <QAction>
#include <QMenu>

namespace espalier {

QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& run) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

} // namespace espalier
