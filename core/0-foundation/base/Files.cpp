#include "base/Files.h"

#include "base/Cancellation.h"
#include "base/Error.h"
#include "base/InputFiles.h"
#include "base/Limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>

namespace espalier {

class StagedFile::TemporaryFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;
    using Text = espalier::Text; // QIODevice has an open mode of that name.

    [[nodiscard]] Error refusal(const Text& cause) const {
        return Error(Text::tr("Cannot write %1: %2.").with(fileName(), cause));
    }

    /// QSaveFile carries over the permission bits, but not the group or the access list that they refer to.
    void copyOwnerAndPermissions() const {
        const QByteArray oldPath = QFile::encodeName(fileName());

        struct stat old {};

        if (stat(oldPath.constData(), &old) != 0) {
            return;
        }
        // Only root can keep another user as the owner.
        const auto anyOwner = static_cast<uid_t>(-1);
        const bool keepsGroup =
            fchown(handle(), old.st_uid, old.st_gid) == 0 || fchown(handle(), anyOwner, old.st_gid) == 0;
        const bool groupMatters = ((old.st_mode & S_IRWXG) >> 3) != (old.st_mode & S_IRWXO);
        if (!keepsGroup && groupMatters) {
            throw refusal(Text::tr("it would lose its group, %1, of which you are not a member")
                              .with(QFileInfo(fileName()).group()));
        }
        fchmod(handle(), old.st_mode & ALLPERMS);
        const char* const accessList = "system.posix_acl_access";
        QByteArray entries(XATTR_SIZE_MAX, 0);
        if (const ssize_t size = getxattr(oldPath.constData(), accessList, entries.data(), XATTR_SIZE_MAX);
            size > 0) {
            fsetxattr(handle(), accessList, entries.constData(), static_cast<std::size_t>(size), 0);
        }
    }

    /// Throws if any write failed. A full disk is thus reported before the file is renamed.
    void flushToDisk() {
        if (m_failure == 0 && (!flush() || fsync(handle()) != 0)) {
            m_failure = errno;
        }
        if (m_failure != 0) {
            throw refusal(qt_error_string(m_failure));
        }
    }

protected:
    /// QSaveFile treats a short write on a full disk as a success, and later forgets why a write failed.
    /// Writing the remainder exposes the error.
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size && m_failure == 0;) {
            errno = 0;
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0) {
                m_failure = errno != 0 ? errno : EIO;
            }
            done += written;
        }
        return m_failure == 0 ? size : -1;
    }

private:
    int m_failure = 0; ///< The errno of the first write that failed.
};

QByteArray readFile(const QString& path) {
    const auto refusal = [&](const Text& cause) {
        return Error(Text::tr("Cannot read %1: %2.").with(path, cause));
    };
    if (QFileInfo(path).isDir()) {
        throw refusal(Text::tr("it is a folder"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw refusal(file.errorString());
    }
    InputFiles::note(path);
    QByteArray bytes;
    bytes.reserve(std::min(file.size(), limits::fileBytes));
    // Read in pieces, because the size of a pipe is unknown.
    while (std::max<qint64>(file.size(), bytes.size()) <= limits::fileBytes) {
        Cancellation::current().throwIfRequested();
        const QByteArray piece = file.read(1 << 20);
        if (file.error() != QFile::NoError) {
            throw refusal(file.errorString());
        }
        if (piece.isEmpty()) {
            return bytes;
        }
        bytes += piece;
    }
    throw refusal(Text::tr("it is larger than the limit of %1 MiB").with(limits::fileBytes >> 20));
}

StagedFile::StagedFile(const QString& path, const FileWriter& write)
    : m_temporary(std::make_unique<TemporaryFile>(path)) {
    const QFileInfo target(path);
    if (target.isDir()) {
        throw m_temporary->refusal(Text::tr("it is a folder"));
    }
    // Renaming over a device or pipe would destroy it.
    if (target.exists() && !target.isFile()) {
        throw m_temporary->refusal(Text::tr("it is not a regular file"));
    }
    if (!target.dir().exists()) {
        throw m_temporary->refusal(Text::tr("the folder %1 does not exist").with(target.path()));
    }
    if (!m_temporary->open(QIODevice::WriteOnly)) {
        throw m_temporary->refusal(m_temporary->errorString());
    }
    m_temporary->copyOwnerAndPermissions();
    try {
        write(*m_temporary);
    } catch (const Error&) {
        m_temporary->flushToDisk(); // Report a failed write in place of the error that it caused.
        throw;
    }
    m_temporary->flushToDisk();
}

StagedFile::StagedFile(StagedFile&&) noexcept = default;
StagedFile::~StagedFile() = default;

void StagedFile::commit() {
    Cancellation::current().passPointOfNoReturn();
    if (!m_temporary->commit()) {
        throw m_temporary->refusal(m_temporary->errorString());
    }
}

void writeFileAtomically(const QString& path, const FileWriter& write) {
    StagedFile(path, write).commit();
}

} // namespace espalier
