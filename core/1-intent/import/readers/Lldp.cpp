#include "import/PortSpelling.h"
#include "import/readers/Readers.h"
#include "model/Words.h"

#include <QFileInfo>
#include <QRegularExpressionMatch>
#include <Qt>

#include <set>

namespace espalier {
namespace {

/// What one port has heard from its neighbor.
struct Sighting {
    QString device;
    QString port;
    QString neighbor;
    QString neighborPort;
    QString neighborPortText; ///< Its description, which some devices fill with its name.
    int source = 0;
    int line = 0;
};

bool isMacAddress(const QString& text) {
    static const QRegularExpression form(
        R"(^(?:[0-9a-f]{2}[:-]){5}[0-9a-f]{2}$|^(?:[0-9a-f]{4}\.){2}[0-9a-f]{4}$)",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(text).hasMatch();
}

/// Many devices may have such a name at once.
bool isFactoryHostName(const QString& name) {
    static const QStringList names{"localhost", "cumulus", "sonic", "switch", "amnesiac", "ubuntu"};
    return names.contains(name.section('.', 0, 0), Qt::CaseInsensitive);
}

/// "leaf1" of "lldp-leaf1.txt" or "leaf1.lldp".
QString deviceInFileName(const QString& path) {
    static const QRegularExpression ending(R"(\.(?:txt|log|out|kv|keyvalue)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression words(
        R"([._ -]*(?:show[._ -])?lldp(?:ctl|cli)?(?:[._ -](?:neighbou?rs?|table))?[._ -]*)",
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(ending).remove(words);
}

/// The neighbor tables of the makers' command lines, and lldpd's two listings.
class LldpDump {
public:
    LldpDump(const Source& source, int index, std::vector<Sighting>& sightings, Survey& survey)
        : m_sightings(sightings), m_survey(survey), m_device(deviceInFileName(source.name)), m_source(index) {
    }

    void read(const QString& line, int number) {
        static const QRegularExpression prompt(
            R"(^(?:\{\w+:\d\})?\[?(?:[\w.-]+@)?([\w.-]+)(?::\S*| \S+\]|\([\w-]+\))?\s*[#>$]\s*(?:(?:sudo |net |nv |run |do )?(?:sh|lldp).*)?$)");
        m_line = number;
        if (const QRegularExpressionMatch match = prompt.match(line); match.hasMatch()) {
            if (line.contains(u"lldp") && (m_device.isEmpty() || !isFactoryHostName(match.captured(1)))) {
                m_device = match.captured(1);
            }
            m_table = Table::None;
        } else if (!readKeyValue(line) && !readListing(line) && !readHeading(line) &&
                   m_table != Table::None) {
            readRow(line);
        }
    }

private:
    enum class Table : std::uint8_t { None, Arista, Sonic, Juniper, Cisco };

    Sighting& begin(const QString& port) {
        return m_sightings.emplace_back(
            Sighting{.device = m_device, .port = port, .source = m_source, .line = m_line});
    }

    [[nodiscard]] bool isOpen() const {
        return !m_sightings.empty() && m_sightings.back().source == m_source &&
               m_sightings.back().device == m_device;
    }

    bool readKeyValue(const QString& line) {
        static const QRegularExpression form(
            R"(^lldp\.(.+?)\.(via|chassis\.name|port\.(?:ifname|local|mac|descr))=(.*)$)");
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch()) {
            return line.startsWith(u"lldp.");
        }
        const QString key = match.captured(2);
        const bool isNew = !isOpen() || m_sightings.back().port != match.captured(1) || key == u"via";
        Sighting& sighting = isNew ? begin(match.captured(1)) : m_sightings.back();
        if (key == u"chassis.name") {
            sighting.neighbor = match.captured(3);
        } else if (key == u"port.descr") {
            sighting.neighborPortText = match.captured(3);
        } else if (key != u"via") {
            sighting.neighborPort = match.captured(3);
        }
        return true;
    }

    bool readListing(const QString& line) {
        static const QRegularExpression form(
            R"(^(?:Interface:\s+([^,]+), via: .*|(SysName|PortID|PortDescr):\s+(?:(?:ifname|local|mac|ifalias) )?(.*))$)");
        const QRegularExpressionMatch match = form.match(line);
        if (match.hasCaptured(1)) {
            begin(match.captured(1));
        } else if (match.hasMatch() && isOpen()) {
            Sighting& sighting = m_sightings.back();
            QString& ofPort =
                match.captured(2) == u"PortID" ? sighting.neighborPort : sighting.neighborPortText;
            (match.captured(2) == u"SysName" ? sighting.neighbor : ofPort) = match.captured(3);
        }
        return match.hasMatch();
    }

    bool readHeading(const QString& line) {
        const QString words = simplifiedWord(line);
        for (const auto& [start, table] : {std::pair("portneighbordeviceid", Table::Arista),
                                           {"localportremotedevice", Table::Sonic},
                                           {"localinterfaceparentinterface", Table::Juniper},
                                           {"localinterfacechassisid", Table::Juniper},
                                           {"deviceidlocalint", Table::Cisco}}) {
            if (words.startsWith(start)) {
                m_table = table;
                m_heading = line;
                return true;
            }
        }
        return false;
    }

    /// SONiC leaves cells empty, so they are told by where they stand.
    [[nodiscard]] QString cellUnder(const QString& line, const char* heading, const char* next) const {
        const qsizetype start = m_heading.indexOf(heading);
        const qsizetype end = m_heading.indexOf(next, start + 1);
        return start < 0 ? QString() : line.mid(start, end < 0 ? -1 : end - start).trimmed();
    }

    void readRow(const QString& line) {
        static const QRegularExpression closing(R"(^(?:[-= ]+$|Total |\{master))");
        if (closing.match(line).hasMatch()) {
            return;
        }
        const QStringList words = (std::exchange(m_wrapped, {}) + ' ' + line).simplified().split(' ');
        const qsizetype count = words.size();
        const auto chassis = std::ranges::find_if(words, isMacAddress) - words.begin();
        if (m_table == Table::Cisco && count == 1) {
            m_wrapped = line; // A long name has a line to itself.
        } else if (m_table == Table::Cisco && count >= 4) {
            Sighting& sighting = begin(words[1]);
            sighting.neighbor = words.front();
            sighting.neighborPort = words.back();
        } else if (m_table == Table::Arista && count >= 4 && parseNumber(words.back())) {
            Sighting& sighting = begin(words.front());
            sighting.neighbor = words.mid(1, count - 3).join(' ');
            sighting.neighborPort = words[count - 2];
        } else if (m_table == Table::Arista && count == 3 && !m_heading.contains(u"TTL")) {
            Sighting& sighting = begin(words.front());
            sighting.neighbor = words[1];
            sighting.neighborPort = words.back();
        } else if (m_table == Table::Juniper && chassis + 1 < count) {
            Sighting& sighting = begin(words.front());
            const bool hasName = chassis + 2 < count;
            sighting.neighbor = hasName ? words.back() : QString();
            sighting.neighborPort = words.mid(chassis + 1, hasName ? count - chassis - 2 : 1).join(' ');
        } else if (m_table == Table::Sonic && count >= 2) {
            Sighting& sighting = begin(words.front());
            const bool isAligned = line.size() > m_heading.indexOf("RemoteDevice") &&
                                   cellUnder(line, "LocalPort", "RemoteDevice") == words.front();
            sighting.neighbor = isAligned ? cellUnder(line, "RemoteDevice", "RemotePortID") : words[1];
            sighting.neighborPort =
                isAligned ? cellUnder(line, "RemotePortID", "Capability") : words.value(2);
            sighting.neighborPortText = isAligned ? cellUnder(line, "RemotePortDescr", "\n") : words.value(4);
        } else {
            warnOfDamagedLine(m_survey, line, m_line);
        }
    }

    std::vector<Sighting>& m_sightings;
    Survey& m_survey;
    QString m_device;
    int m_source;
    int m_line = 0;
    Table m_table = Table::None;
    QString m_heading;
    QString m_wrapped;
};

QString hostKeyOf(const QString& name) {
    return name.section('.', 0, 0).toCaseFolded();
}

/// The neighbor's own name for its port, where the neighbor sent something else.
QString farPortOf(const Sighting& sighting, const QHash<QStringList, QString>& heardAt) {
    QString own =
        heardAt.value({hostKeyOf(sighting.neighbor), hostKeyOf(sighting.device), portKeyOf(sighting.port)});
    if (!own.isEmpty()) {
        return own;
    }
    const bool isName = !isMacAddress(sighting.neighborPort) && !sighting.neighborPort.isEmpty() &&
                        !parseNumber(sighting.neighborPort);
    if (!isName && looksLikeAPort(sighting.neighborPortText)) {
        return sighting.neighborPortText;
    }
    return sighting.neighborPort.isEmpty() ? "UNASSIGNED" : sighting.neighborPort;
}

} // namespace

bool isLldp(const Source& source) {
    return hasLineLike(
        source,
        R"(^[ \t]*(?:lldp\.\S+\.chassis\.\S+=|Interface:[ \t]+\S+, via: |Port[ \t]+Neighbor Device ID|LocalPort[ \t]+RemoteDevice|Local Interface +(?:Parent Interface|Chassis Id)|Device ID +Local Int))");
}

void readLldp(const Source& source, Survey& survey) {
    readLldpDumps({source}, survey);
}

void readLldpDumps(const std::vector<Source>& sources, Survey& survey) {
    std::vector<Sighting> sightings;
    for (int index = 0; index < countOf(sources); ++index) {
        survey.beginSource(sources[index].name);
        LldpDump dump(sources[index], index, sightings, survey);
        forEachLine(sources[index], [&](const QString& line, int number) { dump.read(line, number); });
    }
    QHash<QStringList, QString> heardAt; // By the device, its neighbor and the neighbor's port.
    for (const Sighting& sighting : sightings) {
        for (const QString& port : {sighting.neighborPortText, sighting.neighborPort}) {
            heardAt[{hostKeyOf(sighting.device), hostKeyOf(sighting.neighbor), portKeyOf(port)}] =
                sighting.port;
        }
    }
    // A neighbor with a factory name may have a file under its real one, which must come first.
    std::ranges::stable_partition(
        sightings, [](const Sighting& sighting) { return !isFactoryHostName(sighting.neighbor); });
    const int earlierBoxes = countOf(survey.boxes());
    std::set<int> withOwnList;
    std::set<Survey::End> taken;
    int unnamed = 0;
    int current = -1;
    for (const Sighting& sighting : sightings) {
        if (std::exchange(current, sighting.source) != sighting.source) {
            survey.beginSource(sources[sighting.source].name);
        }
        if (sighting.device.isEmpty()) {
            throw survey.fault(sighting.line, Text::tr("The dump does not say whose it is. Name the file "
                                                       "after its device, or keep the prompt in it."));
        }
        if (sighting.neighbor.isEmpty()) {
            survey.warn(sighting.line,
                        Text::tr("The neighbor on %1 sends no name, and is left out.").with(sighting.port));
            continue;
        }
        const Survey::End near =
            survey.endAt(survey.boxNamed(sighting.device, sighting.line), sighting.port, sighting.line);
        withOwnList.insert(near.box);
        const bool isUnnamed = isFactoryHostName(sighting.neighbor);
        if (isUnnamed && taken.contains(near)) {
            continue;
        }
        unnamed += isUnnamed ? 1 : 0;
        const QString neighbor =
            isUnnamed ? sighting.neighbor + '@' + sighting.device + ':' + sighting.port : sighting.neighbor;
        const Survey::End far = survey.endAt(survey.boxNamed(neighbor, sighting.line),
                                             farPortOf(sighting, heardAt), sighting.line);
        taken.insert({near, far});
        try {
            survey.add({.ends = {near, far}, .line = sighting.line, .protocol = Protocol::Ethernet});
        } catch (const Error& error) {
            // A port hears several neighbors through a switch that does not speak LLDP.
            survey.warn(Text::tr("%1 It is left out.").with(error.message()));
        }
    }
    for (int box = earlierBoxes; box < countOf(survey.boxes()); ++box) {
        survey.box(box).isSeenOnlyByNeighbors = !withOwnList.contains(box);
    }
    if (unnamed > 0) {
        survey.warn(Text::tr("On %1 the neighbor has a factory name, so each is a device of its own, named "
                             "after that port.")
                        .with(words::ports(unnamed)));
    }
}

} // namespace espalier
