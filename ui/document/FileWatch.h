#pragma once

#include "document/Document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace espalier {

/// Notices what others do to the document's file. Its lock file only tells; it stops nobody.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    /// Since it was opened or saved here.
    [[nodiscard]] bool changedOnDisk() const;

signals:
    void changed();
    void openElsewhere(const QString& host);

private:
    using Stamp = std::pair<QDateTime, qint64>;

    [[nodiscard]] Stamp stamp() const;
    void follow();

    Document& m_document;
    Stamp m_known;
    std::unique_ptr<QLockFile> m_lock;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace espalier
