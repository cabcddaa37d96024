#pragma once

#include "document/Document.h"
#include "shell/ExportCommands.h"

class QMenu;
class QWidget;

namespace espalier {

/// Adds the commands for the room, the prices and revisions.
void addInstallCommands(QMenu& menu, Document& document, QWidget& window, ExportCommands& exports);

} // namespace espalier
