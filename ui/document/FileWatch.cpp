#include "document/FileWatch.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace espalier {

FileWatch::FileWatch(Document& document) : m_document(document) {
    // Long enough for a save of our own to have announced itself.
    constexpr int settlingMs = 400;
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMs);
    connect(&document, &Document::fileChanged, this, &FileWatch::follow);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (changedOnDisk()) {
            m_watcher.addPath(m_document.path()); // A file that is replaced drops out of the watch.
            emit changed();
        }
    });
}

FileWatch::Stamp FileWatch::stamp() const {
    const QFileInfo file(m_document.path());
    return QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size());
}

void FileWatch::setKnown(const Stamp& known) {
    m_known = known;
    m_settling.start();
}

bool FileWatch::changedOnDisk() const {
    return !m_document.path().isEmpty() && QFileInfo::exists(m_document.path()) && stamp() != m_known;
}

void FileWatch::follow() {
    m_lock.reset();
    for (const QString& path : m_watcher.files()) {
        m_watcher.removePath(path);
    }
    const QFileInfo file(m_document.path());
    if (m_document.path().isEmpty() || !file.isFile()) {
        return;
    }
    m_known = stamp();
    m_watcher.addPath(file.filePath());
    m_lock = std::make_unique<QLockFile>(file.absoluteDir().filePath('.' + file.fileName() + ".lock"));
    m_lock->setStaleLockTime(0);
    if (QString host; !m_lock->tryLock() && m_lock->getLockInfo(nullptr, &host, nullptr)) {
        emit openElsewhere(host);
    }
}

} // namespace espalier
