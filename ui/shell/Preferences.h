#pragma once

#include "document/Workspace.h"
class QMenu;

namespace espalier {

/// The submenus of appearance and language.
void addPreferences(QMenu& menu, Workspace& workspace);
/// The language that the user chose; empty for the system's.
QString savedLanguage();

} // namespace espalier
