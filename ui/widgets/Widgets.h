#pragma once

#include <QColor>
#include <QIcon>
#include <QWidget>

#include <functional>

class QDialog;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;

/// Widget factories that keep users' text from being read as markup, and give every control a name.
namespace espalier::widgets {

enum class Tone : std::uint8_t { Plain, Muted, Strong, Title, Alarm };

/// Plain text that wraps.
QLabel* label(const QString& text = {}, Tone tone = Tone::Plain, const QString& name = {});
QPushButton* button(const QString& text, const QString& name, const std::function<void()>& clicked);
/// Calls `commit` when the user has changed the text and leaves the field or presses Enter.
QLineEdit* field(const QString& name, const std::function<void(const QString&)>& commit);
/// Shows `text` unless the user is in the middle of typing.
void show(QLineEdit* field, const QString& text);

/// Scrolling a panel must not edit the design through a box that passes under the pointer.
void ignoreWheel(QWidget* control);

/// Escapes plain text for a tooltip, and lets long lines wrap.
QString toolTip(const QString& text);
/// Escapes `text` for a menu or button, where & would mark a shortcut.
QString literal(QString text);
/// An icon from resources/icons, in this color.
QIcon icon(const QString& name, const QColor& color);
/// Empty if the user cancels. `suggested` has the extension.
QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested,
                        const QString& filters);
/// OK and Cancel buttons, connected to `dialog`. A non-empty `accept` replaces the text "OK".
QDialogButtonBox* okAndCancel(QDialog& dialog, const QString& accept = {});
/// Scrolls `content` up and down only.
QScrollArea* scrolled(QWidget* content);
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace espalier::widgets
