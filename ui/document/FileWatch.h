#pragma once

#include "document/Document.h"

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace espalier {

/// Notices what others do to the document's file. The lock file is advisory.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// Tells one state of a file from another, in a line of text.
    using Stamp = QString;

    explicit FileWatch(Document& document);

    /// The stamp of the file that the document's work started from.
    [[nodiscard]] const Stamp& known() const { return m_known; }

    /// For recovered work, which started from the file as it was before the crash.
    void setKnown(const Stamp& known);

    /// Whether the file has changed since it was opened or saved here.
    [[nodiscard]] bool changedOnDisk() const;

signals:
    void changed();
    void openElsewhere(const QString& host);

private:
    [[nodiscard]] Stamp stamp() const;
    void follow();

    Document& m_document;
    Stamp m_known;
    std::unique_ptr<QLockFile> m_lock;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace espalier
