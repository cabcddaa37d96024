#pragma once

class QWidget;

namespace espalier {

/// The terms, with a field that filters them.
void showGlossary(QWidget* parent);
/// The manual that ships inside the program.
void showManual(QWidget* parent);

} // namespace espalier
