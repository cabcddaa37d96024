#pragma once

#include "document/Document.h"
#include "formats/Formats.h"

#include <QWidget>

class QMenu;

namespace espalier {

/// Exports in the background. A failure is reported, and leaves the file as it was.
class ExportCommands : public QObject {
    Q_OBJECT
public:
    ExportCommands(Document& document, QWidget& window) : m_document(document), m_window(window) {}

    void fill(QMenu& menu);
    /// With `sections`, only those are ticked at first.
    void exportBook(const QStringList& sections = {});
    /// Asks for the format's settings first.
    void exportAs(const Format& format);
    /// Asks only for the file.
    void write(const Format& format, const Settings& settings);

signals:
    void done(const QString& message);

private:
    [[nodiscard]] Settings trafficInView() const;

    Document& m_document;
    QWidget& m_window;
    Settings m_letterhead; ///< The last report's customer, author and logo.
};

/// Suggests a name beside the design's own. Empty if the user cancels.
QString askWhereToWrite(const Document& document, QWidget& window, const QString& kind,
                        const QString& extension, const QString& suffix = {});

} // namespace espalier
