#include "import/PortSpelling.h"
#include "import/readers/Readers.h"
#include "model/Words.h"

#include <QFileInfo>
#include <QRegularExpressionMatch>
#include <Qt>

#include <optional>
#include <set>

namespace espalier {
namespace {

/// One row of an LLDP table: a port and its neighbor.
struct NeighborEntry {
    QString device;
    QString port;
    QString neighbor;
    QString neighborPort;
    QString neighborPortText; ///< The port's description, which some devices fill with the port's name.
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
    LldpDump(const Source& source, int index, std::vector<NeighborEntry>& entries, Survey& survey)
        : m_entries(entries), m_survey(survey), m_device(deviceInFileName(source.name)), m_source(index) {}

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

    NeighborEntry& begin(const QString& port) {
        return m_entries.emplace_back(
            NeighborEntry{.device = m_device, .port = port, .source = m_source, .line = m_line});
    }

    [[nodiscard]] bool isOpen() const {
        return !m_entries.empty() && m_entries.back().source == m_source &&
               m_entries.back().device == m_device;
    }

    bool readKeyValue(const QString& line) {
        static const QRegularExpression form(
            R"(^lldp\.(.+?)\.(via|chassis\.name|port\.(?:ifname|local|mac|descr))=(.*)$)");
        const QRegularExpressionMatch match = form.match(line);
        if (!match.hasMatch()) {
            return line.startsWith(u"lldp.");
        }
        const QString key = match.captured(2);
        const bool isNew = !isOpen() || m_entries.back().port != match.captured(1) || key == u"via";
        NeighborEntry& entry = isNew ? begin(match.captured(1)) : m_entries.back();
        if (key == u"chassis.name") {
            entry.neighbor = match.captured(3);
        } else if (key == u"port.descr") {
            entry.neighborPortText = match.captured(3);
        } else if (key != u"via") {
            entry.neighborPort = match.captured(3);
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
            NeighborEntry& entry = m_entries.back();
            if (match.captured(2) == u"SysName") {
                entry.neighbor = match.captured(3);
            } else if (match.captured(2) == u"PortID") {
                entry.neighborPort = match.captured(3);
            } else {
                entry.neighborPortText = match.captured(3);
            }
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
        const QStringList words = (m_wrapped + ' ' + line).simplified().split(' ');
        m_wrapped.clear();
        const qsizetype count = words.size();
        const auto chassis = std::ranges::find_if(words, isMacAddress) - words.begin();
        if (m_table == Table::Cisco && count == 1) {
            m_wrapped = line; // A long name has a line to itself.
        } else if (m_table == Table::Cisco && count >= 4) {
            NeighborEntry& entry = begin(words[1]);
            entry.neighbor = words.front();
            entry.neighborPort = words.back();
        } else if (m_table == Table::Arista && count >= 4 && parseNumber(words.back())) {
            NeighborEntry& entry = begin(words.front());
            entry.neighbor = words.mid(1, count - 3).join(' ');
            entry.neighborPort = words[count - 2];
        } else if (m_table == Table::Arista && count == 3 && !m_heading.contains(u"TTL")) {
            NeighborEntry& entry = begin(words.front());
            entry.neighbor = words[1];
            entry.neighborPort = words.back();
        } else if (m_table == Table::Juniper && chassis + 1 < count) {
            NeighborEntry& entry = begin(words.front());
            const bool hasName = chassis + 2 < count;
            entry.neighbor = hasName ? words.back() : QString();
            entry.neighborPort = words.mid(chassis + 1, hasName ? count - chassis - 2 : 1).join(' ');
        } else if (m_table == Table::Sonic && count >= 2) {
            NeighborEntry& entry = begin(words.front());
            const bool isAligned = line.size() > m_heading.indexOf("RemoteDevice") &&
                                   cellUnder(line, "LocalPort", "RemoteDevice") == words.front();
            entry.neighbor = isAligned ? cellUnder(line, "RemoteDevice", "RemotePortID") : words[1];
            entry.neighborPort = isAligned ? cellUnder(line, "RemotePortID", "Capability") : words.value(2);
            entry.neighborPortText = isAligned ? cellUnder(line, "RemotePortDescr", "\n") : words.value(4);
        } else {
            warnOfDamagedLine(m_survey, line, m_line);
        }
    }

    std::vector<NeighborEntry>& m_entries;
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
QString farPortOf(const NeighborEntry& entry, const QHash<QStringList, QString>& heardAt) {
    QString reported =
        heardAt.value({hostKeyOf(entry.neighbor), hostKeyOf(entry.device), portKeyOf(entry.port)});
    if (!reported.isEmpty()) {
        return reported;
    }
    const bool isName = !isMacAddress(entry.neighborPort) && !entry.neighborPort.isEmpty() &&
                        !parseNumber(entry.neighborPort);
    if (!isName && looksLikeAPort(entry.neighborPortText)) {
        return entry.neighborPortText;
    }
    return entry.neighborPort.isEmpty() ? "UNASSIGNED" : entry.neighborPort;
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
    std::vector<NeighborEntry> entries;
    for (int index = 0; index < countOf(sources); ++index) {
        survey.beginSource(sources[index].name);
        LldpDump dump(sources[index], index, entries, survey);
        forEachLine(sources[index], [&](const QString& line, int number) { dump.read(line, number); });
    }
    QHash<QStringList, QString> heardAt; // By the device, its neighbor and the neighbor's port.
    for (const NeighborEntry& entry : entries) {
        for (const QString& port : {entry.neighborPortText, entry.neighborPort}) {
            heardAt[{hostKeyOf(entry.device), hostKeyOf(entry.neighbor), portKeyOf(port)}] = entry.port;
        }
    }
    // A neighbor with a factory name may have a file under its real one, which must come first.
    std::ranges::stable_partition(
        entries, [](const NeighborEntry& entry) { return !isFactoryHostName(entry.neighbor); });
    const int earlierBoxes = countOf(survey.boxes());
    std::set<int> withOwnList;
    std::set<Survey::End> taken;
    int unnamed = 0;
    std::optional<int> currentSource;
    for (const NeighborEntry& entry : entries) {
        if (currentSource != entry.source) {
            currentSource = entry.source;
            survey.beginSource(sources[entry.source].name);
        }
        if (entry.device.isEmpty()) {
            throw survey.fault(entry.line, Text::tr("The dump does not say whose it is. Name the file "
                                                    "after its device, or keep the prompt in it."));
        }
        if (entry.neighbor.isEmpty()) {
            survey.warn(entry.line,
                        Text::tr("The neighbor on %1 sends no name, and is left out.").with(entry.port));
            continue;
        }
        const Survey::End near =
            survey.endAt(survey.boxNamed(entry.device, entry.line), entry.port, entry.line);
        withOwnList.insert(near.box);
        const bool isUnnamed = isFactoryHostName(entry.neighbor);
        if (isUnnamed && taken.contains(near)) {
            continue;
        }
        if (isUnnamed) {
            ++unnamed;
        }
        const QString neighbor =
            isUnnamed ? entry.neighbor + '@' + entry.device + ':' + entry.port : entry.neighbor;
        const Survey::End far =
            survey.endAt(survey.boxNamed(neighbor, entry.line), farPortOf(entry, heardAt), entry.line);
        taken.insert({near, far});
        try {
            survey.add({.ends = {near, far}, .line = entry.line, .protocol = Protocol::Ethernet});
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
