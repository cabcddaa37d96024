#pragma once

#include "document/Document.h"
#include "edit/PutBack.h"

class QAction;
class QMenu;

namespace espalier {

/// Cut, copy, paste and duplicate, within a design or from one window to another.
class ClipboardCommands : public QObject {
    Q_OBJECT

public:
    explicit ClipboardCommands(Document& document);

    void fill(QMenu& menu);

signals:
    void deleteRequested();

private:
    /// Nothing, and the user is told why, if no device is selected.
    [[nodiscard]] std::optional<Design> clipping();
    void cut();
    void copy();
    void paste();
    /// False if `clipping` is not what was last cut from this design, or cannot go back as it was.
    bool pasteBack(const QByteArray& clipping);
    void insert(const QString& title, const std::function<Design()>& source);

    Document& m_document;
    std::optional<Cut> m_lastCut;
    QByteArray m_lastCutClipping; ///< Tells whether the clipboard still holds the last cut.
};

} // namespace espalier
