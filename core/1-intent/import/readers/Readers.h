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
bool isLldp(const Source& source);
bool isSubnetList(const Source& source);
bool isDiagnosticsDatabase(const Source& source);
bool isAirJson(const Source& source);
bool isContainerlab(const Source& source);
bool isSlurmTopology(const Source& source);
void readLldp(const Source& source, Survey& survey);
void readSubnetList(const Source& source, Survey& survey);
void readDiagnosticsDatabase(const Source& source, Survey& survey);
void readAirJson(const Source& source, Survey& survey);
void readContainerlab(const Source& source, Survey& survey);
void readSlurmTopology(const Source& source, Survey& survey);
void readCableList(const Source& source, Survey& survey);
void readIbnetdiscover(const Source& source, Survey& survey);
void readIblinkinfo(const Source& source, Survey& survey);
void readDot(const Source& source, Survey& survey);
void readTopo(const Source& source, Survey& survey);

/// Reads several devices' LLDP tables together, so that each table can complete the others.
void readLldpDumps(const std::vector<Source>& sources, Survey& survey);
/// The roles, models and places that a cable list lacks. False if the sheet is no list of devices.
bool readDeviceList(const Sheet& sheet, Survey& survey, bool addsDevices);
/// The tabs of a workbook, or the one sheet of a text.
std::vector<Sheet> sheetsOf(const Source& source);

inline void warnOfDamagedLine(Survey& survey, const QString& line, int number) {
    survey.warn(number, Text::tr("This line is cut off or damaged, and is left out: %1").with(line.left(80)));
}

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
