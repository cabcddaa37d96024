#pragma once

#include "document/Document.h"

class QMenu;

namespace espalier {

/// Adds the commands that fail and restore what is selected. They change the view, and never the design.
void addFailureCommands(QMenu& menu, Document& document);

} // namespace espalier
