#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QMenu;

namespace espalier {

/// Adds a command to a menu. `name` is its object name, by which the tool bar and tests find it.
QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& run);

} // namespace espalier
