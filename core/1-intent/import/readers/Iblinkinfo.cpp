#include "import/readers/Readers.h"
#include "import/readers/Subnet.h"

#include <QMultiHash>
#include <QRegularExpressionMatch>

#include <optional>

namespace espalier {
namespace {

/// "4X 25.78125 Gbps": the lanes' signalling rate, which is a little above what is named.
Gbps speedOfLanes(const QString& text) {
    static const QRegularExpression form(R"((\d+)X\s+([\d.]+)\s*Gbps)");
    const QRegularExpressionMatch match = form.match(text);
    double lane = 0;
    for (const double named : {2.5, 5.0, 10.0, 14.0, 25.0, 50.0, 100.0, 200.0, 400.0}) {
        if (match.captured(2).toDouble() >= named) {
            lane = named;
        }
    }
    return Gbps(lane * match.captured(1).toInt());
}

/// A port, as one line tells of it.
struct Row {
    int chip = 0;
    int port = 0;
    int farLid = 0;
    QString farDescription;
    int farPort = 0;
    Gbps speed;
    int line = 0;
};

/// Far ends come without a GUID. They are known by their LID, or before a subnet manager has run, as the one
/// port whose own line leads back.
class FarEnds {
public:
    FarEnds(Subnet& subnet, const std::vector<Row>& rows, const QHash<int, int>& chipByLid)
        : m_subnet(subnet), m_chipByLid(chipByLid) {
        for (const Row& row : rows) {
            m_seenFrom.insert(
                keyOf(subnet.chip(row.chip).description, row.port, row.farDescription, row.farPort),
                row.chip);
        }
    }

    /// The chip at the row's far end; nothing if several chips could be meant.
    std::optional<int> chipOf(const Row& row) {
        if (m_chipByLid.contains(row.farLid)) {
            return m_chipByLid[row.farLid];
        }
        const QString back =
            keyOf(row.farDescription, row.farPort, m_subnet.chip(row.chip).description, row.port);
        if (row.farLid == 0 && m_seenFrom.contains(back)) {
            if (m_seenFrom.count(back) != 1) {
                return std::nullopt;
            }
            return m_seenFrom.value(back);
        }
        const QString nameless = isFromTheFactory(row.farDescription) ? "line" + QString::number(row.line)
                                                                      : row.farDescription.simplified();
        const int index = m_subnet.chipOf(row.farLid > 0 ? "lid" + QString::number(row.farLid) : nameless);
        Subnet::Chip& chip = m_subnet.chip(index);
        chip.description = row.farDescription;
        chip.isSwitch = chip.isSwitch || row.farPort > 4 || row.farDescription.startsWith("MF0;");
        return index;
    }

private:
    static QString keyOf(const QString& description, int port, const QString& farDescription, int farPort) {
        return QStringList{description.simplified(), QString::number(port), farDescription.simplified(),
                           QString::number(farPort)}
            .join('\n');
    }

    Subnet& m_subnet;
    const QHash<int, int>& m_chipByLid;
    QMultiHash<QString, int> m_seenFrom;
};

} // namespace

bool isIblinkinfo(const Source& source) {
    return hasLineLike(source, R"(\d\[[ \d]*\] +==\()");
}

void readIblinkinfo(const Source& source, Survey& survey) {
    static const QRegularExpression heading(R"(^(?:Switch:? +0x(\w+)|CA:|Router:) +(.*):$)");
    static const QRegularExpression form(
        R"re(^(?:0x(\w+)\s+)?(?:"(.*)"\s+)?(\d+)\s+(\d{1,4})\[[ \d]*\]\s+==\((.*)\)==>\s*(?:(?:0x\w+\s+)?(\d+)\s+(\d{1,4}))?\s*\[[ \d]*\]\s+"(.*)")re");
    Subnet subnet;
    std::vector<Row> rows;
    QRegularExpressionMatch above;
    QHash<int, int> chipByLid;
    int headingLine = 0;
    forEachLine(source, [&](const QString& line, int number) {
        const QRegularExpressionMatch match = form.match(line);
        if (const QRegularExpressionMatch found = heading.match(line); found.hasMatch()) {
            above = found;
            headingLine = number;
        } else if (match.hasMatch() && (match.hasCaptured(2) || above.hasMatch())) {
            const bool oneLine = match.hasCaptured(2); // With -l.
            const QString description = (oneLine ? match : above).captured(2);
            const int port = match.captured(4).toInt();
            const QString guid = oneLine || !above.hasCaptured(1) ? match.captured(1) : above.captured(1);
            // Each port of an adapter has a GUID and a LID of its own.
            const bool isNamedAdapter = !isFromTheFactory(description) && description.contains(u" mlx") &&
                                        !description.startsWith(u"localhost");
            const QString inOneLine = isNamedAdapter ? description.simplified() : guid;
            const int current = subnet.chipOf(oneLine ? inOneLine : "heading" + QString::number(headingLine));
            Subnet::Chip& chip = subnet.chip(current);
            chip.ports = std::max(chip.ports, port);
            chip.isSwitch = oneLine ? !isNamedAdapter && chip.ports > 2 : above.hasCaptured(1);
            chip.description = description;
            chip.hasRecord = true;
            if (chip.guid == 0) {
                chip.guid = guid.toULongLong(nullptr, 16);
            }
            if (const int lid = match.captured(3).toInt(); lid > 0) {
                chipByLid[lid] = current;
            }
            if (match.hasCaptured(7)) {
                rows.push_back({current, port, match.captured(6).toInt(), match.captured(8),
                                match.captured(7).toInt(), speedOfLanes(match.captured(5)), number});
            }
        } else if (line.contains("==(")) {
            warnOfDamagedLine(survey, line, number);
        }
    });
    FarEnds farEnds(subnet, rows, chipByLid);
    for (const Row& row : rows) {
        if (const std::optional<int> far = farEnds.chipOf(row)) {
            subnet.link(row.chip, row.port, *far, row.farPort, row.speed, row.line);
        } else {
            survey.warn(row.line, Text::tr("Without LIDs, several devices named \"%1\" could be the far end, "
                                           "so this link is left out. ibnetdiscover tells them apart.")
                                      .with(row.farDescription));
        }
    }
    subnet.addTo(survey);
}

} // namespace espalier
