#pragma once

#include "document/Document.h"
#include "document/FileWatch.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace espalier {

/// Keeps a copy of unsaved work, written in the background. The copy goes with a save or an orderly end, so
/// one that no running program holds was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QString file;
        QString origin; ///< Empty for a design that was never saved.
        FileWatch::Stamp originStamp;
    };

    Autosave(Document& document, FileWatch& watch);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// The copies left by crashes, newest first.
    static std::vector<Copy> abandoned();
    static void discard(const QString& file);
    /// Opens the copy as unsaved work, and makes it this document's own. Throws if it cannot be read.
    void recover(const Copy& copy);

signals:
    void failed(const QString& message);

private:
    void follow();
    void write();

    Document& m_document;
    FileWatch& m_watch;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_timer;
    QThreadPool m_writer;
};

} // namespace espalier
