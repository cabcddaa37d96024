#include "widgets/ActionId.h"

#include <QAction>
#include <QWidget>

namespace espalier {

QAction* actionOf(const QWidget& widget, ActionId id) {
    return widget.window()->findChild<QAction*>(actionNames(id));
}

} // namespace espalier
