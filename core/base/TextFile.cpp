#include "base/TextFile.h"

#include "base/Limits.h"

#include <QStringConverter>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <optional>

namespace espalier {
namespace {

/// Without a byte order mark, UTF-16 shows in its zeros.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    const int sample = static_cast<int>(std::min<qsizetype>(bytes.size(), 512));
    std::array<int, 2> zeros{};
    for (int at = 0; at < sample; ++at) {
        zeros.at(at % 2) += bytes[at] == 0 ? 1 : 0;
    }
    if (4 * std::ranges::max(zeros) < sample || 10 * std::ranges::min(zeros) > sample) {
        return std::nullopt;
    }
    return zeros.front() > zeros.back() ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

/// Chinese has its high bytes in pairs; an accented Latin letter stands alone.
bool looksChinese(const QByteArray& bytes) {
    int pairs = 0;
    int lone = 0;
    for (qsizetype at = 0; at + 1 < bytes.size(); ++at) {
        if (static_cast<unsigned char>(bytes[at]) >= 0x80) {
            ++(static_cast<unsigned char>(bytes[++at]) >= 0xa1 ? pairs : lone);
        }
    }
    return pairs > 3 * lone;
}

QString decode(const QByteArray& bytes, const QString& fileName) {
    if (const auto wide = wideEncodingOf(bytes)) {
        return QStringDecoder(*wide).decode(bytes);
    }
    QStringDecoder utf8(QStringConverter::Utf8);
    QString text = utf8.decode(bytes);
    if (!utf8.hasError()) {
        return text;
    }
    QStringDecoder legacy(looksChinese(bytes) ? "GB18030" : "windows-1252");
    if (!legacy.isValid()) {
        throw Error(Text::tr("%1 is not in Unicode, and this system cannot convert it. Save it as UTF-8.")
                        .with(fileName));
    }
    return legacy.decode(bytes);
}

} // namespace

Error faultAt(const QString& fileName, int line, const Text& cause) {
    return Error(Text::tr("%1, line %2: %3").with(fileName, QString::number(line), cause));
}

QString decodeText(const QByteArray& bytes, const QString& fileName) {
    constexpr int sampleBytes = 4096;
    const QString start = decode(bytes.left(sampleBytes), fileName);
    const auto controls = std::ranges::count_if(
        start, [](QChar letter) { return letter < u'\t' || (letter > u'\r' && letter < u'\x1a'); });
    if (controls > start.size() / 50) {
        throw Error(
            Text::tr("%1 is not text. It is none of the formats that Espalier reads.").with(fileName));
    }
    QString text = decode(bytes, fileName);
    text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace(QChar::Nbsp, ' ')
        .remove(QChar::ByteOrderMark)
        .remove(u'\u200b')
        .remove(u'\x1a')
        .remove(QChar::Null);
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
