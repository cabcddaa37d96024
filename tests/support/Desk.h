#pragma once

#include "canvas/Canvas.h"
#include "shell/MainWindow.h"
#include "support/Support.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace espalier::test {

/// The real window on the test's display, with settings of its own, and the gestures of a user.
class Desk {
public:
    Desk();

    [[nodiscard]] MainWindow& window() const { return *m_window; }

    [[nodiscard]] Document& document() const { return m_window->document(); }

    [[nodiscard]] const Design& design() const { return document().design(); }

    [[nodiscard]] Canvas& canvas() const { return find<Canvas>("canvas"); }

    [[nodiscard]] const Picture& picture() const { return *canvas().picture(); }

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name) const {
        return child<Widget>(*m_window, name);
    }

    /// The first of that name, and a visible one if there is any.
    template <class Widget>
    static Widget& child(const QObject& parent, const QString& name = {}) {
        QList<Widget*> found = parent.findChildren<Widget*>(name);
        if (found.isEmpty()) {
            qFatal("There is no %s", qPrintable(name));
        }
        std::ranges::stable_sort(found, {},
                                 [](const Widget* widget) { return !widget->property("visible").toBool(); });
        return *found.front();
    }

    [[nodiscard]] QString text(const QString& label) const { return find<QLabel>(label).text(); }

    void load(const QString& blueprintAndSettings) const;
    /// Until the findings and the picture are those of the design.
    void settle() const;
    void trigger(const QString& command) const;
    void press(const QString& button) const;
    void type(const QString& field, const QString& text) const;
    void choose(const QString& box, const QString& text) const;

    /// In the canvas: the middle of a device, or the heading of a group.
    [[nodiscard]] QPoint pointOf(const QString& name) const;

    [[nodiscard]] QPoint emptyPoint() const { return {canvas().width() / 2, 8}; }

    void click(QPoint at, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const;
    /// With the display's own pointer, moved by xdotool. Returns what the canvas said the drop would do.
    QString dragPart(const QString& part, QPoint to, bool escape = false) const;

    /// Handles the next dialog or menu that opens, which blocks whoever opens it.
    void whenShown(const std::function<void(QWidget&)>& handle) const;
    void answerFileDialog(const QString& path) const;

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace espalier::test
