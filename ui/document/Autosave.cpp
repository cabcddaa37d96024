#include "document/Autosave.h"

#include "base/Files.h"
#include "storage/DesignFile.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>
#include <QUuid>

namespace espalier {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// Null if a running program holds it.
std::unique_ptr<QLockFile> lockOf(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Autosave::Autosave(Document& document, FileWatch& watch)
    : m_document(document), m_watch(watch),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".espalier")) {
    constexpr int delayMs = 3000;
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Autosave::follow);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::follow);
}

Autosave::~Autosave() {
    m_writer.clear();
    m_writer.waitForDone();
    discard(m_file);
}

void Autosave::follow() {
    if (!m_document.isModified()) {
        m_timer.stop();
        m_writer.clear();
        m_writer.start([file = m_file] { discard(file); });
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Autosave::write() {
    if (!m_lock) {
        QDir().mkpath(QFileInfo(m_file).path());
        m_lock = lockOf(m_file);
    }
    m_writer.clear();
    const QString origin =
        m_watch.known() + '\n' +
        (m_document.path().isEmpty() ? QString() : QFileInfo(m_document.path()).absoluteFilePath());
    m_writer.start([this, file = m_file, design = m_document.design(), origin] {
        try {
            writeFileAtomically(file + ".origin", [&](QIODevice& out) { out.write(origin.toUtf8()); });
            saveDesign(design, file);
        } catch (const Error& error) {
            emit failed(error.message());
        }
    });
}

std::vector<Autosave::Copy> Autosave::abandoned() {
    std::vector<Copy> copies;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.espalier"}, QDir::Files, QDir::Time)) {
        QFile origin(file.filePath() + ".origin");
        if (lockOf(file.filePath())) {
            const QString lines =
                origin.open(QIODevice::ReadOnly) ? QString::fromUtf8(origin.readAll()) : QString();
            copies.push_back({file.filePath(), lines.section('\n', 1), lines.section('\n', 0, 0)});
        }
    }
    return copies;
}

void Autosave::discard(const QString& file) {
    QFile::remove(file);
    QFile::remove(file + ".origin");
}

void Autosave::recover(const Copy& copy) {
    m_document.reset(openDesign(copy.file), copy.origin);
    m_document.undoStack().resetClean();
    emit m_document.fileChanged();
    m_watch.setKnown(copy.originStamp);
    m_file = copy.file;
    m_lock = lockOf(m_file);
}

} // namespace espalier
