#include "import/Census.h"

#include "import/readers/Readers.h"

#include <QFile>

#include <string_view>

namespace espalier {
namespace {

constexpr qint64 pieceBytes = 1 << 20;

/// Only a link has a serial. The search leaves out the quote, which is on every line many times.
void countRecords(QFile& file) {
    constexpr std::string_view key = "\"serial\"";
    constexpr std::size_t rareLetter = 2;
    qint64 links = 0;
    for (QByteArray piece; !file.atEnd() && file.error() == QFile::NoError;) {
        piece = piece.right(key.size() - 1) + file.read(pieceBytes);
        const std::string_view text(piece.constData(), static_cast<std::size_t>(piece.size()));
        for (auto at = text.find(key.substr(rareLetter), rareLetter); at != std::string_view::npos;
             at = text.find(key.substr(rareLetter), at + 1)) {
            if (text.substr(at - rareLetter, key.size()) == key) {
                ++links;
            }
        }
        if (links > limits::links) {
            throw Error(Text::tr("%1: %2").with(
                file.fileName(), Text::tr("A design can have at most %1 links.").with(limits::links)));
        }
    }
}

void countLines(QFile& file, int mostLines) {
    constexpr qint64 mostBytesALetter = 4;
    int lines = 0;
    qint64 lineStart = 0;
    while (!file.atEnd() && file.error() == QFile::NoError) {
        const qint64 start = file.pos();
        const QByteArray piece = file.read(pieceBytes);
        // Old Macs end a line with a carriage return alone.
        const char lineEnd = piece.contains('\n') ? '\n' : '\r';
        for (qsizetype at = piece.indexOf(lineEnd); at >= 0; at = piece.indexOf(lineEnd, at + 1)) {
            ++lines;
            lineStart = start + at;
        }
        if (file.pos() - lineStart > mostBytesALetter * limits::lineLength) {
            throw faultAt(
                file.fileName(), lines + 1,
                Text::tr("The line is longer than the limit of %1 characters.").with(limits::lineLength));
        }
        if (lines > mostLines) {
            throw Error(
                Text::tr("%1 has more than %2 lines, which is the limit.").with(file.fileName(), mostLines));
        }
    }
}

} // namespace

void requireWithinLimits(const QString& path) {
    constexpr qint64 quickToRead = 16 << 20;
    QFile file(path);
    if (file.size() < quickToRead || file.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly)) {
        return; // readFile() names the other faults.
    }
    const QByteArray head = file.peek(limits::lineLength);
    if (isDesign(head, {})) {
        countRecords(file);
    } else if (const Source sample = sourceOf(head, path); !isWorkbook(sample) && !isAirJson(sample)) {
        const bool isList = importerFor(sample).read == readCableList;
        countLines(file, isList ? limits::rows : limits::dumpLines);
    }
}

} // namespace espalier
