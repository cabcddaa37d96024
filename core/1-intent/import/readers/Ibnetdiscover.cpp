#include "import/readers/Readers.h"
#include "import/readers/Subnet.h"

#include <QRegularExpressionMatch>

#include <optional>

namespace espalier {
namespace {

/// "4xNDR" or "4x NDR"; unknown for a generation that is newer than this.
Gbps speedIn(const QString& text) {
    static const QRegularExpression form(R"((?:^|\s)(\d{1,2})[xX] ?([A-Z]DR(?:10)?)\b)");
    const QRegularExpressionMatch match = form.match(text);
    return laneSpeedOf(match.captured(2)) * match.captured(1).toInt();
}

class DumpReader {
public:
    explicit DumpReader(Survey& survey) : m_survey(survey) {}

    void read(const QString& line, int number) {
        static const QRegularExpression isPortLine(R"(^(?:SW|CA|RT)\s+\d)");
        static const QRegularExpression isRecord(R"(^(?:Switch|Ca|Hca|Rt)\s*\d)");
        static const QRegularExpression isLink(R"(^\[\d+\])");
        bool isIntact = true;
        if (isLink.match(line).hasMatch()) {
            isIntact = readLink(line, number);
        } else if (isRecord.match(line).hasMatch()) {
            isIntact = readRecord(line);
        } else if (isPortLine.match(line).hasMatch()) {
            isIntact = readPortLine(line, number);
        }
        if (!isIntact) {
            warnOfDamagedLine(m_survey, line, number);
        }
    }

    void finish() { m_subnet.addTo(m_survey); }

private:
    int chipFor(const QString& identity, bool isSwitch, const QString& description, const QString& guid) {
        const int index = m_subnet.chipOf(identity);
        Subnet::Chip& chip = m_subnet.chip(index);
        // With a name map, only some of the lines have the site's name for a chip.
        if (!isFromTheFactory(chip.description) && isFromTheFactory(description)) {
            if (!chip.hasRecord) {
                chip.isSwitch = isSwitch;
            }
            return index;
        }
        if (chip.hasRecord && isFromTheFactory(chip.description) && !isFromTheFactory(description)) {
            chip.description = description;
        }
        if (!chip.hasRecord) {
            chip.isSwitch = isSwitch;
            chip.guid = guid.toULongLong(nullptr, 16);
            // Files written for ibsim name their nodes in place of a GUID.
            if (!description.isNull()) {
                chip.description = description;
            } else if (chip.guid == 0) {
                chip.description = identity;
            }
        }
        return index;
    }

    bool readRecord(const QString& line) {
        static const QRegularExpression form(R"re(^([A-Za-z]+)\s*(\d{1,4})\s*"([^"]+)"(?:[^"]*"(.*)")?)re");
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch()) {
            m_current.reset();
            return false;
        }
        m_current = chipFor(match.captured(3), match.captured(1) == u"Switch", match.captured(4),
                            match.captured(3).mid(2));
        Subnet::Chip& chip = m_subnet.chip(*m_current);
        chip.hasRecord = true;
        chip.ports = match.captured(2).toInt();
        return true;
    }

    bool readLink(const QString& line, int number) {
        static const QRegularExpression form(
            R"re(^\[(\d{1,4})\](?:\[ext \d+\])?(?:\(\w+\))?\s*"([^"]+)"\s*\[(\d{1,4})\](?:[^"]*"(.*)")?([^"]*)$)re");
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch() || !m_current) {
            return false;
        }
        const int peer = chipFor(match.captured(2), match.captured(2).startsWith("S-"), match.captured(4),
                                 match.captured(2).mid(2));
        m_subnet.link(*m_current, match.captured(1).toInt(), peer, match.captured(3).toInt(),
                      speedIn(match.captured(5)), number);
        return true;
    }

    /// Reads a line of `ibnetdiscover -p`, where each port of an adapter has its own GUID.
    bool readPortLine(const QString& line, int number) {
        static const QRegularExpression form(
            R"re(^(\w\w)\s+\d+\s+(\d{1,4})\s+0x(\w+)\s+(\S+\s+\S+)\s+(?:-\s+(\w\w)\s+\d+\s+(\d{1,4})\s+0x(\w+)\s+\(\s*'(.*)'\s+-\s+'(.*)'\s*\)|'(.*)')$)re");
        const QRegularExpressionMatch match = form.match(line);
        const auto chipAt = [&](int kind, int port, int guid, const QString& description) {
            const bool isSwitch = match.captured(kind) == u"SW";
            const QString identity =
                isSwitch
                    ? match.captured(guid)
                    : QString::number(
                          match.captured(guid).toULongLong(nullptr, 16) - match.captured(port).toUInt(), 16) +
                          description;
            return chipFor(identity, isSwitch, description, match.captured(guid));
        };
        if (!match.hasMatch()) {
            return false;
        }
        const int local = chipAt(1, 2, 3, match.captured(8) + match.captured(10));
        m_subnet.chip(local).hasRecord = true;
        m_subnet.chip(local).ports = std::max(m_subnet.chip(local).ports, match.captured(2).toInt());
        if (match.hasCaptured(5)) {
            m_subnet.link(local, match.captured(2).toInt(), chipAt(5, 6, 7, match.captured(9)),
                          match.captured(6).toInt(), speedIn(match.captured(4)), number);
        }
        return true;
    }

    Survey& m_survey;
    Subnet m_subnet;
    std::optional<int> m_current; ///< The chip whose record is being read.
};

} // namespace

bool isIbnetdiscover(const Source& source) {
    return hasLineLike(source,
                       R"(^ *(?:(?:Switch|Ca|Hca)[ \t]*\d+[ \t]*"|(?:SW|CA)[ \t]+\d+[ \t]+\d+[ \t]+0x))");
}

void readIbnetdiscover(const Source& source, Survey& survey) {
    DumpReader reader(survey);
    forEachLine(source, [&](const QString& line, int number) { reader.read(line, number); });
    reader.finish();
}

} // namespace espalier
