#pragma once

#include "document/Workspace.h"
class QMenu;

namespace espalier {

/// The submenus of appearance and language.
void addPreferences(QMenu& menu, Workspace& workspace);
/// Empty: the system's.
QString savedLanguage();

} // namespace espalier
