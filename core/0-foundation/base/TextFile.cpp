#include "base/TextFile.h"

#include "base/Limits.h"

#include <QStringDecoder>

#include <uchardet.h>

#include <algorithm>
#include <memory>

namespace espalier {

QString encodingOf(const QByteArray& bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()));
    uchardet_data_end(detector.get());
    const QString name = uchardet_get_charset(detector.get());
    return name.isEmpty() || name == u"ASCII" ? "UTF-8" : name;
}

Error faultAt(const QString& fileName, int line, const Text& cause) {
    return Error(Text::tr("%1, line %2: %3").with(fileName, QString::number(line), cause));
}

QString decodeText(const QByteArray& bytes, const QString& fileName, const QString& encoding) {
    constexpr int sampleLetters = 4096;
    const QString name = encoding.isEmpty() ? encodingOf(bytes) : encoding;
    QStringDecoder decoder(qPrintable(name));
    QString text = decoder.isValid() ? decoder.decode(bytes) : QString();
    const QStringView start = QStringView(text).left(sampleLetters);
    const auto controls = std::ranges::count_if(start, [](QChar letter) {
        return (!letter.isNull() && letter < u'\t') || (letter > u'\r' && letter < u'\x1a');
    });
    if (controls > start.size() / 50) {
        throw Error(
            Text::tr("%1 is not text. It is none of the formats that Espalier reads.").with(fileName));
    }
    if (decoder.hasError() || !decoder.isValid()) {
        throw Error(Text::tr("%1 cannot be read as %2. Save it as UTF-8, or set encoding, like UTF-8, "
                             "windows-1252 or GB18030.")
                        .with(fileName, name));
    }
    if (text.contains(u'\r')) {
        text.replace("\r\n", "\n").replace('\r', '\n');
    }
    text.replace(QChar::Nbsp, ' ');
    for (const QChar invisible : {QChar(QChar::ByteOrderMark), QChar(u'\u200b'), QChar(u'\x1a'), QChar()}) {
        if (text.contains(invisible)) {
            text.remove(invisible);
        }
    }
    if (QStringView(text).trimmed().isEmpty()) {
        throw Error(Text::tr("%1 is empty.").with(fileName));
    }
    int line = 0;
    for (const QStringView row : QStringView(text).tokenize(u'\n')) {
        ++line;
        if (row.size() > limits::lineLength) {
            throw faultAt(
                fileName, line,
                Text::tr("The line is longer than the limit of %1 characters.").with(limits::lineLength));
        }
    }
    return text;
}

} // namespace espalier
