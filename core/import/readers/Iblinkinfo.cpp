#include "import/readers/Readers.h"
#include "import/readers/Subnet.h"

#include <QRegularExpressionMatch>

namespace espalier {
namespace {

/// "4X 25.78125 Gbps": the lanes' signalling rate, which is a little above what is named.
Gbps speedOfLanes(const QString& text) {
    static const QRegularExpression form(R"((\d+)X\s+([\d.]+)\s*Gbps)");
    const QRegularExpressionMatch match = form.match(text);
    double lane = 0;
    for (const double named : {2.5, 5.0, 10.0, 14.0, 25.0, 50.0, 100.0, 200.0, 400.0}) {
        lane = match.captured(2).toDouble() >= named ? named : lane;
    }
    return Gbps(lane * match.captured(1).toInt());
}

/// A port, as one line tells of it.
struct Row {
    int chip = 0;
    int port = 0;
    QString farIdentity;
    QString farDescription;
    int farPort = 0;
    Gbps speed;
    int line = 0;
};

/// Far ends come without a GUID. Before a subnet manager has run they have no LID either.
QString identityOf(const QString& lid, const QString& description) {
    return lid.toInt() > 0 ? "lid" + lid : description.simplified();
}

} // namespace

bool isIblinkinfo(const Source& source) {
    return hasLineLike(source, R"(\d\[[ \d]*\] +==\()");
}

void readIblinkinfo(const Source& source, Survey& survey) {
    static const QRegularExpression heading(R"(^(?:Switch:? +0x(\w+)|CA:) +(.*):$)");
    static const QRegularExpression form(
        R"re(^(?:0x(\w+)\s+)?(?:"(.*)"\s+)?(\d+)\s+(\d{1,4})\[[ \d]*\]\s+==\((.*)\)==>\s*(?:(?:0x\w+\s+)?(\d+)\s+(\d{1,4}))?\s*\[[ \d]*\]\s+"(.*)")re");
    Subnet subnet;
    std::vector<Row> rows;
    QRegularExpressionMatch above;
    int current = -1;
    forEachLine(source, [&](const QString& line, int number) {
        const QRegularExpressionMatch match = form.match(line);
        if (const QRegularExpressionMatch found = heading.match(line); found.hasMatch()) {
            above = found;
            current = -1;
        } else if (match.hasMatch() && (match.hasCaptured(2) || above.hasMatch())) {
            const bool oneLine = match.hasCaptured(2); // With -l.
            const QString description = (oneLine ? match : above).captured(2);
            current = subnet.chipOf(identityOf(match.captured(3), description));
            Subnet::Chip& chip = subnet.chip(current);
            const int port = match.captured(4).toInt();
            const QString guid = oneLine || !above.hasCaptured(1) ? match.captured(1) : above.captured(1);
            chip = {oneLine ? std::max(chip.ports, port) > 2 : above.hasCaptured(1), description,
                    guid.toULongLong(nullptr, 16), std::max(chip.ports, port), true};
            if (match.hasCaptured(7)) {
                rows.push_back({current, port, identityOf(match.captured(6), match.captured(8)),
                                match.captured(8), match.captured(7).toInt(), speedOfLanes(match.captured(5)),
                                number});
            }
        } else if (line.contains("==(")) {
            survey.warn(number,
                        Text::tr("This line is cut off or damaged, and is left out: %1").with(line.left(80)));
        }
    });
    for (const Row& row : rows) {
        const int far = subnet.chipOf(row.farIdentity);
        if (Subnet::Chip& chip = subnet.chip(far); !chip.hasRecord) {
            chip.description = row.farDescription;
            chip.isSwitch = chip.isSwitch || row.farPort > 2 || row.farDescription.startsWith("MF0;");
        }
        subnet.link(row.chip, row.port, far, row.farPort, row.speed, row.line);
    }
    subnet.addTo(survey);
}

} // namespace espalier
