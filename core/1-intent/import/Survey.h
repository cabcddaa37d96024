#pragma once

#include "base/Error.h"
#include "base/TextFile.h"
#include "base/Units.h"
#include "catalog/Medium.h"
#include "catalog/Port.h"
#include "model/Ids.h"

#include <QHash>

#include <optional>

namespace espalier {

/// The devices (boxes) and links (wires) that a file lists, before anything is inferred.
class Survey {
public:
    enum class Kind : std::uint8_t { Unknown, Host, Switch };

    struct Box {
        QString name;
        QString model;
        Kind kind = Kind::Unknown;
        Tier tier;
        QString rack;
        int u = 0;
        int ports = 0; ///< As declared.
        std::uint64_t guid = 0;
        bool isChassis = false;
        bool isSeenOnlyByNeighbors = false;
    };

    static constexpr int noPort = -1;

    struct End {
        int box = 0;
        int port = noPort; ///< Index in portNames(); `noPort` for an unassigned end.

        auto operator<=>(const End&) const = default;
    };

    struct Wire {
        std::array<End, 2> ends;
        int source = 0; ///< See beginSource().
        int line = 0;
        Gbps speed;
        Protocol protocol = Protocol::Unknown;
        std::optional<Purpose> network;
        Plane plane;
        Rail rail;
        Media media = Media::Auto;
        Metres length;
        QString label;
        bool isSpeedAssumed = false;
    };

    /// Names the file, or the sheet, of the lines that follow.
    void beginSource(const QString& name) { m_sources << name; }

    [[nodiscard]] Error fault(int line, const Text& cause) const {
        return faultAt(m_sources.back(), line, cause);
    }

    /// Records a conclusion that is no cause for concern.
    void note(const Text& sentence) { m_notes.push_back(sentence); }

    [[nodiscard]] const std::vector<Text>& notes() const { return m_notes; }

    /// Only the first 20 warnings are spelled out. Later ones are listed by line number.
    void warn(int line, const Text& cause);

    void warn(const Text& cause) { m_warnings << cause.str(); }

    /// The index of the box with this name, ignoring case and domain. Adds the box if it is new. Throws for
    /// an invalid name.
    int boxNamed(const QString& name, int line);

    [[nodiscard]] std::optional<int> findBox(const QString& name) const;

    [[nodiscard]] Box& box(int index) { return m_boxes[index]; }

    /// All spellings of a port count as one port, named by the longest. "UNASSIGNED" means no port, and an
    /// empty name takes the box's next number.
    End endAt(int box, const QString& port, int line);
    /// Merges a link that is listed again, from either end. Throws, naming both lines, if a port has two
    /// different links.
    void add(Wire wire);

    void expectLinks(int count) {
        m_wires.reserve(m_wires.size() + static_cast<std::size_t>(count));
        m_wireLabelled.reserve(m_wireLabelled.size() + count);
    }

    void assumeSpeed(int wire, Gbps speed) {
        m_wires[wire].speed = speed;
        m_wires[wire].isSpeedAssumed = true;
    }

    [[nodiscard]] const std::vector<Box>& boxes() const { return m_boxes; }

    [[nodiscard]] const std::vector<Wire>& wires() const { return m_wires; }

    [[nodiscard]] const QStringList& portNames() const { return m_portNames; }

    [[nodiscard]] int repeats() const { return m_repeats; }

    [[nodiscard]] QStringList warnings() const;

private:
    [[nodiscard]] Text describe(End end) const;
    [[nodiscard]] Text placeOf(const Wire& wire) const;

    QStringList m_sources;
    std::vector<Box> m_boxes;
    std::vector<Wire> m_wires;
    QStringList m_portNames;
    QHash<QString, int> m_boxByName;
    QHash<QString, int> m_boxByKey; ///< In lower case, in full and without the domain.
    QHash<int, QString> m_domains;
    QHash<QString, int> m_portByKey;
    std::vector<Text> m_notes;
    QHash<QString, int> m_portByName;
    QHash<int, int> m_lastNumber;
    std::vector<QHash<int, int>> m_wireAt; ///< By box, then by port.
    QHash<QString, int> m_wireLabelled;    ///< By label: the wire's index plus 1.
    QStringList m_warnings;
    QStringList m_furtherLines;
    int m_repeats = 0;
};

/// Whether a device had no name of its own in a dump, and got one from its GUID or its neighbor's port.
bool isMadeUpName(const QString& name);
/// Whether a file gave no port, so that the link got the next number of its device, as in "link3".
bool isMadeUpPortName(const QString& name);

/// From a word such as "server", "ToR" or "spine"; unknown words change nothing.
void noteRole(Survey::Box& box, QStringView role);

} // namespace espalier
