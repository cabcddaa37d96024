#include "base/Files.h"

#include "base/Error.h"
#include "base/Limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace espalier {

namespace {

/// QSaveFile takes a write that a full disk cuts short for a success. Asking for the rest brings the error
/// out.
class WholeWriter : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0) {
                return -1;
            }
            done += written;
        }
        return size;
    }
};

} // namespace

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
    QByteArray bytes;
    bytes.reserve(std::min(file.size(), limits::fileBytes));
    // In pieces, because a pipe does not know its size.
    while (std::max<qint64>(file.size(), bytes.size()) <= limits::fileBytes) {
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

void writeFileAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    const auto refusal = [&](const Text& cause) {
        return Error(Text::tr("Cannot write %1: %2.").with(path, cause));
    };
    const QFileInfo target(path);
    if (target.isDir()) {
        throw refusal(Text::tr("it is a folder"));
    }
    // Renaming over a device or pipe would destroy it.
    if (target.exists() && !target.isFile()) {
        throw refusal(Text::tr("it is not a regular file"));
    }
    if (!target.dir().exists()) {
        throw refusal(Text::tr("the folder %1 does not exist").with(target.path()));
    }
    WholeWriter file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        throw refusal(file.errorString());
    }
    write(file);
    // Flushing first shows a full disk before anything is renamed.
    if (!file.flush() || file.error() != QFile::NoError || !file.commit()) {
        throw refusal(file.errorString());
    }
}

} // namespace espalier
