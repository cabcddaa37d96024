#include "import/Survey.h"

#include "base/Numbers.h"
#include "base/Sheet.h"
#include "import/PortSpelling.h"

#include <QHash>
#include <QRegularExpression>
#include <Qt>

namespace espalier {
namespace {

/// "example.com" of "leaf1.example.com". An address, or a name like "su1.leaf2", has none.
QString domainOf(const QString& key) {
    static const QRegularExpression form(R"(^[a-z0-9_-]+\.((?:[a-z0-9-]+\.)*[a-z]{2,})\.?$)");
    return key.contains('.') ? form.match(key).captured(1) : QString();
}

} // namespace

void Survey::warn(int line, const Text& cause) {
    constexpr int mostSpelledOut = 20;
    if (m_warnings.size() < mostSpelledOut) {
        m_warnings << fault(line, cause).message();
    } else {
        m_furtherLines << QString::number(line);
    }
}

QStringList Survey::warnings() const {
    return m_furtherLines.isEmpty()
               ? m_warnings
               : m_warnings +
                     QStringList{
                         Text::tr("The like goes for lines %1.").with(Text::list(m_furtherLines, 200)).str()};
}

std::optional<int> Survey::findBox(const QString& name) const {
    const QString key = name.toCaseFolded();
    if (const auto same = m_boxByKey.constFind(key); same != m_boxByKey.cend()) {
        return *same;
    }
    if (domainOf(key).isEmpty()) {
        return std::nullopt;
    }
    const auto bare = m_boxByKey.constFind(key.section('.', 0, 0));
    return bare == m_boxByKey.cend() || m_domains.contains(*bare) ? std::nullopt : std::optional(*bare);
}

int Survey::boxNamed(const QString& name, int line) {
    if (const auto known = m_boxByName.constFind(name); known != m_boxByName.cend()) {
        return *known;
    }
    const QString key = name.toCaseFolded();
    const QString domain = domainOf(key);
    if (const std::optional<int> known = findBox(name)) {
        if (key == m_boxes[*known].name.toCaseFolded()) {
            warn(line, Text::tr("%1 and %2 differ only in case, and are taken for one device.")
                           .with(name, m_boxes[*known].name));
        } else if (domain.isEmpty()) {
            m_boxes[*known].name = name.trimmed();
        } else {
            m_domains[*known] = domain;
        }
        m_boxByName[name] = *known;
        m_boxByKey[key] = *known;
        return *known;
    }
    try {
        if (countOf(m_boxes) >= limits::devices) {
            throw Error(Text::tr("A design can have at most %1 devices.").with(limits::devices));
        }
        m_boxes.push_back({.name = checkedName(name)});
        m_wireAt.emplace_back();
    } catch (const Error& error) {
        throw fault(line, error.message());
    }
    const int index = countOf(m_boxes) - 1;
    if (!domain.isEmpty()) {
        m_domains[index] = domain;
        m_boxByKey.insert(key.section('.', 0, 0), m_boxByKey.value(key.section('.', 0, 0), index));
    }
    m_boxByName[name] = index;
    m_boxByKey[key] = index;
    return index;
}

Survey::End Survey::endAt(int box, const QString& port, int line) {
    if (port.isEmpty()) {
        return endAt(box, "link" + QString::number(++m_lastNumber[box]), line);
    }
    if (const auto known = m_portByName.constFind(port); known != m_portByName.cend()) {
        return {box, *known};
    }
    if (port.compare(u"UNASSIGNED", Qt::CaseInsensitive) == 0) {
        return {box, noPort};
    }
    const int index = m_portByKey.value(portKeyOf(port), countOf(m_portNames));
    try {
        if (index == countOf(m_portNames)) {
            m_portNames << checkedName(port);
        } else if (port.size() > m_portNames[index].size()) {
            m_portNames[index] = checkedName(port);
        }
    } catch (const Error& error) {
        throw fault(line, error.message());
    }
    m_portByName[port] = index;
    m_portByKey[portKeyOf(port)] = index;
    return {box, index};
}

Text Survey::describe(End end) const {
    return Text::join({m_boxes[end.box].name, m_portNames.value(end.port)}, " ");
}

Text Survey::placeOf(const Wire& wire) const {
    const Text line = Text::tr("line %1").with(QString::number(wire.line));
    return wire.source == m_sources.size() - 1 ? line : Text::join({m_sources[wire.source], line}, ", ");
}

void Survey::add(Wire wire) {
    wire.source = countOf(m_sources) - 1;
    constexpr Gbps slowest(0.001);
    constexpr Gbps fastest(100'000);
    if (wire.speed != Gbps() && !(wire.speed >= slowest && wire.speed <= fastest)) {
        throw fault(wire.line,
                    Text::tr("No link runs at %1 Gb/s.").with(QString::number(wire.speed.value())));
    }
    if (wire.ends.front() == wire.ends.back()) {
        throw fault(wire.line, Text::tr("Both ends of the link are %1.").with(describe(wire.ends.front())));
    }
    for (const End& end : wire.ends) {
        const int known = end.port < 0 ? -1 : m_wireAt[end.box].value(end.port, -1);
        if (known < 0) {
            continue;
        }
        Wire& earlier = m_wires[known];
        const auto farOf = [&](const Wire& of) {
            return of.ends.front() == end ? of.ends.back() : of.ends.front();
        };
        if (farOf(earlier) != farOf(wire)) {
            throw fault(wire.line, Text::tr("%1 goes to %2 here, but to %3 in %4.")
                                       .with(describe(end), describe(farOf(wire)), describe(farOf(earlier)),
                                             placeOf(earlier)));
        }
        earlier.speed = slowerOf(earlier.speed, wire.speed);
        ++m_repeats;
        return;
    }
    if (countOf(m_wires) >= limits::links) {
        throw fault(wire.line, Text::tr("A design can have at most %1 links.").with(limits::links));
    }
    if (!wire.label.isEmpty()) {
        int& first = m_wireLabelled[wire.label];
        if (first > 0) {
            warn(wire.line, Text::tr("The label %1 is in %2 too, so this link gets a new one.")
                                .with(wire.label, placeOf(m_wires[first - 1])));
            wire.label.clear();
        } else {
            first = countOf(m_wires) + 1;
        }
    }
    for (const End& end : wire.ends) {
        m_wireAt[end.box][end.port] = countOf(m_wires);
    }
    m_wires.push_back(std::move(wire));
}

bool isMadeUpPortName(const QString& name) {
    static const QRegularExpression form(R"(^link\d+$)");
    return form.match(name).hasMatch();
}

bool isMadeUpName(const QString& name) {
    constexpr qsizetype digits = 16;
    const QStringView tail = QStringView(name).mid(name.lastIndexOf('-') + 1);
    bool isNumber = false;
    std::ignore = tail.toULongLong(&isNumber, 16);
    return name.startsWith(u"adapter-") || (name.contains('@') && name.contains(':')) ||
           (tail.size() == digits && isNumber);
}

void noteRole(Survey::Box& box, QStringView role) {
    constexpr int anySwitch = -1;
    // The first of these words that the role contains wins, so "Server leaf" is a leaf.
    static const std::vector<std::pair<QString, int>> tiers{
        {"superspine", 3}, {"spine", 2},          {"leaf", 1},
        {"core", 3},       {"核心", 3},           {"汇聚", 2},
        {"接入", 1},       {"switch", anySwitch}, {"交换机", anySwitch},
        {"host", 0},       {"server", 0},         {"node", 0},
        {"hca", 0},        {"compute", 0},        {"storage", 0},
        {"firewall", 0},   {"服务器", 0}};
    if (role.isEmpty()) {
        return;
    }
    const QString word = simplifiedWord(role);
    const QString plain = word == u"tor" || word == u"torswitch" ? "leaf" : word;
    const auto found =
        std::ranges::find_if(tiers, [&](const auto& entry) { return plain.contains(entry.first); });
    // A switch is listed as a host of the network that manages it.
    if (found != tiers.cend() && (found->second != 0 || box.kind != Survey::Kind::Switch)) {
        box.kind = found->second == 0 ? Survey::Kind::Host : Survey::Kind::Switch;
        if (found->second > 0) {
            box.tier = Tier(found->second);
        }
    }
}

} // namespace espalier
