#pragma once

#include "catalog/Hardware.h"

namespace espalier {

struct PortInfo {
    Port id;
    QString name;  ///< The maker's spelling.
    QString alias; ///< The operating system's, if known.
    Gbps speed;
    Protocol protocol = Protocol::Unknown;
    Purpose purpose = Purpose::Fabric;
    Rail rail;
    Plane plane;
    Home home;
    std::int16_t bank = 0;
};

class Equipment;
using EquipmentPtr = std::shared_ptr<const Equipment>;

/// A model as it is fitted and set up, and the ports that this gives. Like devices share one.
class Equipment {
public:
    struct Setup {
        HardwarePtr hardware;
        HardwarePtr nic;
        PortMode mode;                     ///< Of the first bank's cages, or of each NIC.
        std::map<int, PortMode> cageModes; ///< Cages that are broken out differently.
        int homes = 1; ///< 2 puts each two ports of a NIC in one plane, on a pair of leaves.
        /// The place in ports() where a switch's uplinks begin, if its ports are not all alike.
        std::optional<int> firstUpPort;
    };

    explicit Equipment(Setup setup);

    static EquipmentPtr make(Setup setup) { return std::make_shared<const Equipment>(std::move(setup)); }

    /// In its default mode.
    static EquipmentPtr standard(const HardwarePtr& hardware, const HardwarePtr& nic = {});
    /// A switch, or a generic host, set up to meet ports of this speed and protocol. Null if it cannot be.
    static EquipmentPtr matching(const HardwarePtr& hardware, Gbps speed, Protocol protocol);

    [[nodiscard]] const Setup& setup() const { return m_setup; }

    [[nodiscard]] const Hardware& hardware() const { return *m_setup.hardware; }

    [[nodiscard]] const PortMode& mode() const { return m_setup.mode; }

    /// The number of planes that a node's NICs feed.
    [[nodiscard]] int planes() const { return std::max(1, mode().ports / m_setup.homes); }

    /// A copy whose ports for `purpose` are set to the protocol, where they support it.
    [[nodiscard]] EquipmentPtr withProtocol(Purpose purpose, Protocol protocol) const;
    [[nodiscard]] EquipmentPtr withMode(const PortMode& mode) const;
    /// The modes that the catalog lists; none for generic hardware.
    [[nodiscard]] const std::vector<PortMode>& offeredModes() const;
    [[nodiscard]] bool offers(const PortMode& mode) const;

    /// In the order of the faceplate. A switch's fabric ports come first.
    [[nodiscard]] const std::vector<PortInfo>& ports() const { return m_ports; }

    [[nodiscard]] int fabricPorts() const { return m_fabricPorts; }

    /// Down ports start at the first port. Up ports start where the setup says, or else as near to the
    /// faceplate's second half as they fit. On 64 ports, 16 down and 16 up give 32; 48 and 16 give 48; 8 and
    /// 40 give 24.
    [[nodiscard]] int firstUpPort(int downPorts, int upPorts) const {
        if (m_setup.firstUpPort) {
            return std::min(*m_setup.firstUpPort, m_fabricPorts);
        }
        return std::max(0, std::min(std::max(downPorts, m_fabricPorts / 2), m_fabricPorts - upPorts));
    }

    [[nodiscard]] int portsFor(Purpose purpose) const;
    /// The place in ports(), or -1 if the port is unassigned or does not exist in its cage's mode.
    [[nodiscard]] int indexOf(Port port) const;
    /// The maker's name, "UNASSIGNED", or cage and port for one that does not exist.
    [[nodiscard]] QString nameOf(Port port) const;
    /// By the maker's name, the operating system's or the number from 1. Throws with the nearest name.
    [[nodiscard]] Port portNamed(const QString& name) const;
    /// "64 × 400G InfiniBand".
    [[nodiscard]] Text portSummary() const;

private:
    void addCage(const CageBank& bank, int cage, int cageInBank, const PortMode& mode);

    Setup m_setup;
    std::vector<PortInfo> m_ports;
    std::vector<int> m_cageStart;
    int m_fabricPorts = 0;
};

/// A port's name from a pattern with the tokens of `portNameTokens`. The arguments count from 1, and `ports`
/// is the number of ports in the cage. "swp{cage}s{port0}" gives "swp3s1" for cage 3, lane 2.
QString spellPortName(QString pattern, int cage, int cageInBank, int lane, int ports);

/// The mode of the cages with the most ports that run at this speed; nothing if none is fast enough.
std::optional<PortMode> modeFor(const CageBank& bank, Gbps speed, Protocol protocol,
                                std::optional<int> mostPorts = {});

/// By value, not by address: a design that was saved and opened again has equal equipment.
bool operator==(const EquipmentPtr& left, const EquipmentPtr& right);

} // namespace espalier
