#pragma once

class QString;
class QWidget;

namespace espalier {

/// The terms, with a field that filters them.
void showGlossary(QWidget* parent);
/// Opens the manual that ships inside the program, at a page under docs/ such as "guide/teach.md".
void showManual(QWidget* parent, const QString& page);

} // namespace espalier
