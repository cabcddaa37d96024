#pragma once

#include "document/Document.h"

class QAction;
class QMenu;

namespace espalier {

/// The Edit and Fabric menus, and the canvas's context menu.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Document& document, QWidget& window) : m_document(document), m_window(window) {}

    void fillEdit(QMenu& menu);
    void fillFabric(QMenu& menu);
    void showContextMenu(QPoint globalPosition);

signals:
    void done(const QString& message);

private:
    void enableActions();
    void deleteSelection();
    void lockSelection(bool locked);
    void rewire(const QString& title, const Document::Edit& change);
    void askToGrow();

    Document& m_document;
    QWidget& m_window;
    QList<QAction*> m_forSelection;
    QList<QAction*> m_forCanvas;
    QAction* m_swap = nullptr;
};

} // namespace espalier
