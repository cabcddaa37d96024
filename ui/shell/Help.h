#pragma once

#include <QString>

class QWidget;

namespace espalier {

/// The page of the manual, under docs/, for what a window shows: a dialog's own, that of the panel with the
/// focus, or that of the current tab.
QString manualPageFor(const QWidget& window);

/// Makes F1 work in dialogs too, which the main window's shortcut does not reach.
void offerHelpInDialogs();

} // namespace espalier
