#pragma once

#include "document/Document.h"

class QAction;
class QMenu;

namespace espalier {

/// Cut, copy, paste and duplicate, within a design or from one window to another.
class ClipboardCommands : public QObject {
    Q_OBJECT

public:
    explicit ClipboardCommands(Document& document) : m_document(document) {}

    void fill(QMenu& menu);

signals:
    void deleteRequested();

private:
    /// Nothing, and the user is told why, if no device is selected.
    [[nodiscard]] std::optional<Design> clipping();
    bool copy();
    void paste();
    void insert(const QString& title, const std::function<Design()>& source);

    Document& m_document;
};

} // namespace espalier
