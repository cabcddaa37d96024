#pragma once

class QMenuBar;
class QWidget;

namespace espalier {

class Document;

/// Finds a group, rack, device, port or link label, and shows it on the canvas.
void findInDesign(QWidget& window, Document& document);
/// Runs any command of the menus, or adds any part of the palette, by its name.
void pickCommand(QWidget& window, const QMenuBar& menus, Document& document);

} // namespace espalier
