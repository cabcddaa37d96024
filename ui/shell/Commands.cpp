#include "shell/Commands.h"

#include <QAction>
#include <QMenu>

namespace espalier {

QAction* addCommand(QMenu& menu, ActionId id, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& run) {
    QAction* action = addListedCommand(menu, actionNames(id), text, run);
    action->setShortcut(shortcut);
    return action;
}

QAction* addListedCommand(QMenu& menu, const QString& name, const QString& text,
                          const std::function<void()>& run) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

} // namespace espalier
