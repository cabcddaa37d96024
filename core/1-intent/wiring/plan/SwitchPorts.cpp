#include "wiring/plan/SwitchPorts.h"

#include "base/Limits.h"
#include "base/Numbers.h"

#include <cmath>
#include <span>

namespace espalier {
namespace {

/// Unknown for generic cages, which run at any speed.
Gbps fastestOf(const CageBank& bank, Protocol protocol) {
    Gbps fastest;
    for (const PortMode& mode : bank.modes) {
        if (compatible(mode.protocol, protocol)) {
            fastest = std::max(fastest, mode.speed);
        }
    }
    return fastest;
}

/// The first bank of fabric cages that are faster than the switch's main ones.
std::optional<int> uplinkBankOf(const Hardware& model, Protocol protocol) {
    const Gbps main = fastestOf(model.banks.front(), protocol);
    for (int bank = 1; main.known() && bank < countOf(model.banks); ++bank) {
        if (model.banks[bank].purpose == Purpose::Fabric && fastestOf(model.banks[bank], protocol) > main) {
            return bank;
        }
    }
    return std::nullopt;
}

/// The ports of the first bank, and of the following banks that run at the same speed.
int uniformPortsOf(const Hardware& model, const PortMode& mode) {
    int ports = model.banks.front().cages * mode.ports;
    for (const CageBank& bank : std::span(model.banks).subspan(1)) {
        if (bank.purpose != Purpose::Fabric ||
            (!bank.modes.empty() && bank.modes.front().speed != mode.speed)) {
            break;
        }
        ports += bank.cages * (bank.modes.empty() ? 1 : bank.modes.front().ports);
    }
    return ports;
}

int mostPortsOf(const Hardware& model) {
    const auto stated = static_cast<int>(model.figure(FigureKind::MostPorts));
    return stated > 0 ? stated : limits::ports;
}

} // namespace

int usablePorts(int ports, double sparePercent) {
    return static_cast<int>(std::floor(ports * (1 - sparePercent / 100) + tolerance));
}

std::optional<SwitchPorts> SwitchPorts::of(const HardwarePtr& model, Protocol protocol, Gbps down, Gbps up,
                                           double sparePercent, std::optional<int> mostDownPerCage) {
    const std::optional<int> uplinkBank = up == down ? std::nullopt : uplinkBankOf(*model, protocol);
    const auto downMode = modeFor(model->banks.front(), down, protocol, mostDownPerCage);
    const auto upMode = modeFor(model->banks[uplinkBank.value_or(0)], up, protocol);
    if (!downMode || !upMode) {
        return std::nullopt;
    }
    SwitchPorts ports;
    ports.m_model = model;
    ports.m_downMode = *downMode;
    ports.m_upMode = *upMode;
    ports.m_uplinkBank = uplinkBank;
    ports.m_uniformPorts = uniformPortsOf(*model, *downMode);
    ports.m_mostPorts = mostPortsOf(*model);
    ports.m_sparePercent = sparePercent;
    return ports;
}

SwitchPorts SwitchPorts::fromEquipment(const EquipmentPtr& equipment, double sparePercent) {
    SwitchPorts ports;
    ports.m_model = equipment->setup().hardware;
    ports.m_fixedEquipment = equipment;
    ports.m_downMode = equipment->mode();
    ports.m_upMode = equipment->mode();
    ports.m_uniformPorts =
        static_cast<int>(std::ranges::count_if(equipment->ports(), [&](const PortInfo& port) {
            const bool isSlowExtra =
                port.bank > 0 && port.speed.known() && port.speed < equipment->mode().speed;
            return port.purpose == Purpose::Fabric && !isSlowExtra;
        }));
    ports.m_mostPorts = mostPortsOf(*ports.m_model);
    ports.m_sparePercent = sparePercent;
    return ports;
}

std::optional<SwitchPorts> SwitchPorts::beside(PortRun run) const {
    const auto mode = modeFor(m_model->banks.front(), run.speed, m_downMode.protocol);
    if (!mode) {
        return std::nullopt;
    }
    SwitchPorts ports = *this;
    ports.m_otherCages.insert(ports.m_otherCages.end(), divideUp(run.ports, mode->ports), *mode);
    ports.m_otherRate += run.speed * run.ports;
    ports.m_mostPorts -= run.ports;
    return ports;
}

int SwitchPorts::sharedCages() const {
    return usablePorts(m_model->banks.front().cages, m_sparePercent) - countOf(m_otherCages);
}

int SwitchPorts::uplinkBankPorts() const {
    return m_uplinkBank ? m_model->banks[*m_uplinkBank].cages * m_upMode.ports : 0;
}

int SwitchPorts::mostDown(int upPorts) const {
    if (isUniform()) {
        return usablePorts(std::min(m_uniformPorts, m_mostPorts), m_sparePercent) - upPorts;
    }
    if (m_uplinkBank) {
        return upPorts <= uplinkBankPorts() ? sharedCages() * m_downMode.ports : -1;
    }
    return std::min((sharedCages() - divideUp(upPorts, m_upMode.ports)) * m_downMode.ports,
                    m_mostPorts - upPorts);
}

int SwitchPorts::mostUp(int downPorts) const {
    if (isUniform()) {
        return mostDown(downPorts);
    }
    if (m_uplinkBank) {
        return downPorts <= mostDown(0) ? uplinkBankPorts() : -1;
    }
    return std::min((sharedCages() - divideUp(downPorts, m_downMode.ports)) * m_upMode.ports,
                    m_mostPorts - downPorts);
}

double SwitchPorts::loadOf(int downPorts) const {
    return upSpeed().known() ? (downSpeed() * downPorts + m_otherRate) / upSpeed() : downPorts;
}

int SwitchPorts::uplinksFor(int downPorts, double ratio) const {
    return static_cast<int>(
        std::min<double>(std::ceil(loadOf(downPorts) / ratio - tolerance), limits::links));
}

double SwitchPorts::ratioOf(PortSplit split) const {
    return loadOf(split.down) / std::max(1, split.up);
}

PortSplit SwitchPorts::split(double ratio, int peerPorts) const {
    int down = std::max(0, mostDown(peerPorts));
    while (down > 0 && uplinksFor(down, ratio) + peerPorts > mostUp(down)) {
        --down;
    }
    return {down, uplinksFor(down, ratio)};
}

EquipmentPtr SwitchPorts::equipment(PortSplit split) const {
    if (m_fixedEquipment) {
        return m_fixedEquipment;
    }
    Equipment::Setup setup{.hardware = m_model, .mode = m_downMode};
    if (isUniform()) {
        EquipmentPtr plain = Equipment::make(setup);
        if (plain->fabricPorts() == m_uniformPorts || split.up == 0) {
            return plain;
        }
        setup.firstUpPort =
            std::max(0, std::min(std::max(split.down, m_uniformPorts / 2), m_uniformPorts - split.up));
        return Equipment::make(std::move(setup));
    }
    // Cages that are left over take the mode with more ports, so that the spare share holds in ports too.
    const int cages = m_model->banks.front().cages;
    int upCages = m_uplinkBank ? 0 : divideUp(split.up, m_upMode.ports);
    if (upCages > 0 && m_upMode.ports > m_downMode.ports) {
        upCages = std::max(upCages, cages - countOf(m_otherCages) - divideUp(split.down, m_downMode.ports));
    }
    int cage = std::max(0, cages - upCages - countOf(m_otherCages));
    for (const PortMode& mode : m_otherCages) {
        setup.cageModes[++cage] = mode;
    }
    for (int bank = 1; bank < m_uplinkBank.value_or(0); ++bank) {
        cage += m_model->banks[bank].cages;
    }
    const Port firstUp = Port::at(cage + 1, 1);
    const CageBank& upBank = m_model->banks[m_uplinkBank.value_or(0)];
    const PortMode& unchanged = m_uplinkBank ? upBank.modes.front() : m_downMode;
    for (int count = 0; m_upMode != unchanged && count < (m_uplinkBank ? upBank.cages : upCages); ++count) {
        setup.cageModes[++cage] = m_upMode;
    }
    if (split.up > 0) {
        setup.firstUpPort = Equipment(setup).indexOf(firstUp);
    }
    return Equipment::make(std::move(setup));
}

Gbps automaticUpSpeed(const Hardware& lower, const Hardware& upper, Protocol protocol, Gbps down) {
    const Gbps fastestAbove = fastestOf(upper.banks.front(), protocol);
    Gbps speed = down;
    if (const std::optional<int> bank = uplinkBankOf(lower, protocol)) {
        speed = fastestOf(lower.banks[*bank], protocol);
    }
    return slowerOf(speed, fastestAbove);
}

Error cannotRun(const Hardware& model, Gbps speed, Protocol protocol, const QString& setting) {
    std::vector<Text> modes;
    for (const PortMode& mode : model.banks.front().modes) {
        modes.push_back(describe(mode));
    }
    const Gbps fastest = fastestOf(model.banks.front(), protocol);
    return Error(Text::join({Text::tr("%1 cannot run a port at %2.")
                                 .with(model.title(), Text::join({describe(speed), describe(protocol)}, " ")),
                             Text::tr("A cage of %1 runs as %2.").with(model.title(), Text::list(modes, 8)),
                             fastest.known() ? Text::tr("The nearest that works is %1.")
                                                   .with(setting + '=' + QString::number(fastest.value()))
                                             : Text()},
                            " "));
}

} // namespace espalier
