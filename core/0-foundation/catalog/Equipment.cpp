#include "catalog/Equipment.h"

#include "base/Limits.h"
#include "base/Numbers.h"

#include <Qt>

namespace espalier {
namespace {

/// The mode of generic hardware until a design sets another.
constexpr PortMode genericMode{1, Gbps(400), Protocol::Unknown};

const std::vector<PortMode>& modesOf(const HardwarePtr& hardware, const HardwarePtr& nic) {
    return (nic ? nic : hardware)->banks.front().modes;
}

} // namespace

QString spellPortName(QString pattern, int cage, int cageInBank, int lane, int ports) {
    if (!pattern.contains(u'{')) {
        return pattern;
    }
    const std::array<std::pair<QStringView, int>, 6> numbers{
        {{u"{cage}", cage},
         {u"{port}", lane},
         {u"{n}", cageInBank},
         {u"{lane}", 1 + (lane - 1) * limits::portsPerCage / ports},
         {u"{cage0}", cage - 1},
         {u"{port0}", lane - 1}}};
    constexpr QStringView letter = u"{letter}";
    // One pass, since the advisor names the ports of every switch that it tries.
    QString name;
    name.reserve(pattern.size());
    for (QStringView rest = pattern; !rest.isEmpty();) {
        const auto* number =
            rest.front() != u'{' ? numbers.end() : std::ranges::find_if(numbers, [&](const auto& token) {
                return rest.startsWith(token.first);
            });
        qsizetype taken = 1;
        if (number != numbers.end()) {
            name += QString::number(number->second);
            taken = number->first.size();
        } else if (rest.startsWith(letter)) {
            name += QChar('a' + lane - 1);
            taken = letter.size();
        } else {
            name += rest.front();
        }
        rest = rest.sliced(taken);
    }
    return name;
}

Equipment::Equipment(Setup setup) : m_setup(std::move(setup)) {
    int cage = 0;
    for (const CageBank& bank : hardware().banks) {
        const int first = countOf(m_ports);
        const PortMode listed = bank.modes.empty() ? PortMode() : bank.modes.front();
        const PortMode& bankMode = cage == 0 ? m_setup.mode : listed;
        for (int cageInBank = 1; cageInBank <= bank.cages; ++cageInBank) {
            ++cage;
            const auto special = m_setup.cageModes.find(cage);
            m_cageStart.push_back(countOf(m_ports));
            addCage(bank, cage, cageInBank, special == m_setup.cageModes.end() ? bankMode : special->second);
        }
        for (int at = 0; at < std::min(countOf(bank.labels), countOf(m_ports) - first); ++at) {
            m_ports[first + at].name = bank.labels[at];
            // On a host without GPUs, nothing says which plane a labelled port is for.
            if (hardware().gpus <= 0) {
                m_ports[first + at].plane = Plane();
            }
        }
    }
    m_cageStart.push_back(countOf(m_ports));
    m_fabricPorts = portsFor(Purpose::Fabric);
}

void Equipment::addCage(const CageBank& bank, int cage, int cageInBank, const PortMode& mode) {
    const auto addPort = [&](int lane, bool split) -> PortInfo& {
        return m_ports.emplace_back(PortInfo{
            .id = Port::at(cage, lane),
            .name = spellPortName(split ? bank.splitNames : bank.names, cage, cageInBank, lane, mode.ports),
            .speed = mode.speed,
            .protocol = mode.protocol,
            .purpose = bank.purpose,
            .bank = static_cast<std::int16_t>(&bank - hardware().banks.data())});
    };
    if (bank.adapters.empty()) {
        for (int lane = 1; lane <= mode.ports; ++lane) {
            addPort(lane, mode.ports > 1).plane =
                bank.purpose == Purpose::ScaleUp ? Plane(cageInBank - 1) : Plane();
        }
        return;
    }
    for (int rail = 0; rail < countOf(bank.adapters); ++rail) {
        const Adapter& adapter = bank.adapters[rail];
        const bool shared = adapter.lane > 0;
        if (adapter.cage != cageInBank) {
            continue;
        }
        const int adapterPorts = shared ? 1 : mode.ports;
        for (int plane = 0; plane < adapterPorts; ++plane) {
            PortInfo& port = addPort(shared ? adapter.lane : plane + 1, shared || mode.ports > 1);
            port.alias = plane == 0 ? adapter.alias : QString();
            port.rail = hardware().gpus > 0 ? Rail(rail) : Rail();
            port.plane = Plane(plane / m_setup.homes);
            port.home = m_setup.homes > 1 ? Home(plane % m_setup.homes) : Home();
        }
    }
    std::ranges::sort(m_ports.begin() + m_cageStart.back(), m_ports.end(), {}, &PortInfo::id);
}

bool operator==(const EquipmentPtr& left, const EquipmentPtr& right) {
    if (left.get() == right.get() || !left || !right) {
        return left.get() == right.get();
    }
    const auto sameEntry = [](const HardwarePtr& one, const HardwarePtr& other) {
        return one == other || (one && other && one->json == other->json);
    };
    const Equipment::Setup& one = left->setup();
    const Equipment::Setup& other = right->setup();
    return sameEntry(one.hardware, other.hardware) && sameEntry(one.nic, other.nic) &&
           one.mode == other.mode && one.cageModes == other.cageModes && one.homes == other.homes &&
           one.firstUpPort == other.firstUpPort;
}

EquipmentPtr Equipment::standard(const HardwarePtr& hardware, const HardwarePtr& nic) {
    const std::vector<PortMode>& modes = modesOf(hardware, nic);
    return make({hardware, nic, modes.empty() ? genericMode : modes.front()});
}

std::optional<PortMode> modeFor(const CageBank& bank, Gbps speed, Protocol protocol,
                                std::optional<int> mostPorts) {
    if (bank.modes.empty()) {
        return PortMode{1, speed, protocol};
    }
    // The slowest mode that is fast enough has the most ports.
    const PortMode* best = nullptr;
    for (const PortMode& mode : bank.modes) {
        if (mode.allows({mode.ports, speed, protocol}) && mode.ports <= mostPorts.value_or(mode.ports) &&
            (best == nullptr || mode.speed < best->speed)) {
            best = &mode;
        }
    }
    return best == nullptr ? std::nullopt : std::optional(PortMode{best->ports, speed, best->protocol});
}

EquipmentPtr Equipment::matching(const HardwarePtr& hardware, Gbps speed, Protocol protocol) {
    const std::optional<PortMode> mode = modeFor(hardware->banks.front(), speed, protocol);
    return mode ? make({hardware, nullptr, *mode}) : nullptr;
}

EquipmentPtr Equipment::withProtocol(Purpose purpose, Protocol protocol) const {
    Setup setup = m_setup;
    for (const PortInfo& port : m_ports) {
        const std::vector<PortMode>& modes = hardware().banks[port.bank].modes;
        const auto mode = std::ranges::find(modes, protocol, &PortMode::protocol);
        if (port.purpose != purpose || port.protocol == protocol || mode == modes.end()) {
            continue;
        }
        if (port.bank == 0) {
            setup.mode = *mode;
        } else if (mode == modes.begin()) {
            setup.cageModes.erase(port.id.cage);
        } else {
            setup.cageModes[port.id.cage] = *mode;
        }
    }
    return make(std::move(setup));
}

EquipmentPtr Equipment::withMode(const PortMode& mode) const {
    Setup setup{.hardware = m_setup.hardware, .nic = m_setup.nic, .mode = mode};
    setup.homes = mode.ports % m_setup.homes == 0 ? m_setup.homes : 1;
    // The mode is that of the first cages only.
    setup.cageModes.insert(m_setup.cageModes.upper_bound(hardware().banks.front().cages),
                           m_setup.cageModes.end());
    return make(std::move(setup));
}

const std::vector<PortMode>& Equipment::offeredModes() const {
    return modesOf(m_setup.hardware, m_setup.nic);
}

bool Equipment::offers(const PortMode& mode) const {
    return offeredModes().empty() ||
           std::ranges::any_of(offeredModes(), [&](const PortMode& offered) { return offered.allows(mode); });
}

int Equipment::portsFor(Purpose purpose) const {
    return static_cast<int>(std::ranges::count(m_ports, purpose, &PortInfo::purpose));
}

int Equipment::indexOf(Port port) const {
    if (port.cage < 1 || port.cage >= countOf(m_cageStart)) {
        return -1;
    }
    for (int index = m_cageStart[port.cage - 1]; index < m_cageStart[port.cage]; ++index) {
        if (m_ports[index].id.lane == port.lane) {
            return index;
        }
    }
    return -1;
}

QString Equipment::nameOf(Port port) const {
    if (!port.assigned()) {
        return "UNASSIGNED";
    }
    const int index = indexOf(port);
    return index >= 0 ? m_ports[index].name : Text::tr("cage %1 port %2").with(port.cage, port.lane).str();
}

Port Equipment::portNamed(const QString& name) const {
    QStringList names;
    for (const PortInfo& port : m_ports) {
        if (name.compare(port.name, Qt::CaseInsensitive) == 0 || (!name.isEmpty() && name == port.alias)) {
            return port.id;
        }
        names << port.name;
    }
    const int number = name.toInt();
    if (number < 1 || number > countOf(m_ports)) {
        throw unknownName(Text::tr("%1 port").with(hardware().name), name, names);
    }
    return m_ports[number - 1].id;
}

Text Equipment::portSummary() const {
    std::vector<PortMode> runs;
    for (const PortInfo& port : m_ports) {
        if (port.purpose != m_ports.front().purpose) {
            break;
        }
        const auto run = std::ranges::find(runs, port.speed, &PortMode::speed);
        if (run == runs.end()) {
            runs.push_back({1, port.speed, Protocol::Unknown});
        } else {
            ++run->ports;
        }
    }
    runs.back().protocol = m_ports.front().protocol;
    std::vector<Text> parts;
    std::ranges::transform(runs, std::back_inserter(parts),
                           [](const PortMode& run) { return describe(run); });
    return Text::join(parts, " + ");
}

} // namespace espalier
