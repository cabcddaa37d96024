#pragma once

#include "base/Sheet.h"
#include "import/Import.h"

#include <QRegularExpression>

#include <functional>

namespace espalier {

// importers() lists them.
bool isWorkbook(const Source& source);
bool isIbnetdiscover(const Source& source);
bool isIblinkinfo(const Source& source);
bool isDot(const Source& source);
bool isTopo(const Source& source);
void readCableList(const Source& source, Survey& survey);
void readIbnetdiscover(const Source& source, Survey& survey);
void readIblinkinfo(const Source& source, Survey& survey);
void readDot(const Source& source, Survey& survey);
void readTopo(const Source& source, Survey& survey);

/// NetBox's devices.csv, for the models and places that its cables.csv lacks.
void readDeviceList(const Sheet& sheet, Survey& survey);
/// The tabs of a workbook, or the one sheet of a text.
std::vector<Sheet> sheetsOf(const Source& source);

/// Whether some line near the start matches. A terminal's banner may come first.
inline bool hasLineLike(const Source& source, const QString& pattern) {
    constexpr int sample = 200'000;
    return QRegularExpression(pattern, QRegularExpression::MultilineOption)
        .match(source.text.left(sample))
        .hasMatch();
}

/// Calls `take` with each line that is not blank, trimmed, and its number.
inline void forEachLine(const Source& source, const std::function<void(const QString&, int)>& take) {
    int number = 0;
    for (const QStringView line : QStringView(source.text).tokenize(u'\n')) {
        source.cancellation.throwIfRequested();
        ++number;
        if (!line.trimmed().isEmpty()) {
            take(line.trimmed().toString(), number);
        }
    }
}

} // namespace espalier
