#pragma once

class QMenu;

namespace espalier {

class MainWindow;

/// Lessons, the explorer, the lab, the glossary and the presentation mode.
void addLearnCommands(QMenu& menu, MainWindow& window);

} // namespace espalier
