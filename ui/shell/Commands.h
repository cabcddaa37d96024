#pragma once

#include "widgets/ActionId.h"

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QMenu;

namespace espalier {

QAction* addCommand(QMenu& menu, ActionId id, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& run);
/// One entry of a menu that is made from a list, such as the export formats. `name` is its object name.
QAction* addListedCommand(QMenu& menu, const QString& name, const QString& text,
                          const std::function<void()>& run);

} // namespace espalier
