#include "storage/Outputs.h"

#include "base/InputFiles.h"
#include "storage/DesignFile.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace espalier {
namespace {

/// Whether the file is a design, whatever its name. A damaged design, or a newer Espalier's, counts too.
bool holdsDesign(const QString& path) {
    constexpr qint64 pieceBytes = 1 << 20;
    constexpr qsizetype overlapBytes = 256;
    static const QRegularExpression mark(R"("format"\s*:\s*"espalier")");
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !beginsAsJson(file.peek(1024))) {
        return false;
    }
    if (path.endsWith(".espalier")) {
        return true;
    }
    QByteArray piece;
    while (!file.atEnd() && file.error() == QFile::NoError) {
        piece = piece.right(overlapBytes) + file.read(pieceBytes);
        if (mark.match(QString::fromLatin1(piece)).hasMatch()) {
            return true;
        }
    }
    return false;
}

void requireNoInput(const QString& path) {
    if (InputFiles::contains(path)) {
        throw Error(
            Text::tr(
                "%1 is one of the files being read, and the output would replace it. Choose another name.")
                .with(path));
    }
}

} // namespace

StagedFile stageDesign(const Design& design, const QString& path) {
    if (InputFiles::contains(path) && !holdsDesign(path)) {
        requireNoInput(path);
    }
    return {path, [&](QIODevice& out) { writeDesign(design, out); }};
}

StagedFile stageExport(const QString& path, const FileWriter& write) {
    if (holdsDesign(path)) {
        throw Error(
            (InputFiles::contains(path)
                 ? Text::tr("%1 is the design itself, and the export would replace it. Choose another name.")
                 : Text::tr("%1 is a design, and an export never replaces one. Choose another name."))
                .with(path));
    }
    requireNoInput(path);
    StagedFile staged(path, write);
    requireNoInput(path); // The writer may have read more, such as a price list or a traffic matrix.
    return staged;
}

} // namespace espalier
