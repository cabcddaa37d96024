#pragma once

#include "catalog/Equipment.h"

namespace espalier {

/// How many of a switch's ports go each way.
struct PortSplit {
    int down = 0;
    int up = 0;
};

/// Ports of one speed.
struct PortRun {
    int ports = 0;
    Gbps speed;
};

/// The ports that a switch model offers at given speeds down and up. Both directions share the cages: with 64
/// cages of 2 × 400G or 1 × 800G, 32 uplinks of 800G leave 32 cages, which are 64 down ports of 400G.
class SwitchPorts {
public:
    SwitchPorts() = default;
    /// Nothing if the model cannot run one of the speeds.
    static std::optional<SwitchPorts> of(const HardwarePtr& model, Protocol protocol, Gbps down, Gbps up,
                                         double sparePercent, std::optional<int> mostDownPerCage = {});
    /// A switch as it is set up, with all its ports taken to be alike.
    static SwitchPorts fromEquipment(const EquipmentPtr& equipment, double sparePercent);

    /// A copy with cages set aside for down ports of another speed. Nothing if the model cannot run that
    /// speed.
    [[nodiscard]] std::optional<SwitchPorts> beside(PortRun run) const;

    [[nodiscard]] const Hardware& model() const { return *m_model; }

    [[nodiscard]] Gbps downSpeed() const { return m_downMode.speed; }

    [[nodiscard]] Gbps upSpeed() const { return m_upMode.speed; }

    [[nodiscard]] bool isUniform() const {
        return m_downMode == m_upMode && !m_uplinkBank && m_otherCages.empty();
    }

    /// The most down ports beside `upPorts` and the spare share. Negative if the up ports alone do not fit.
    [[nodiscard]] int mostDown(int upPorts) const;
    [[nodiscard]] int mostUp(int downPorts) const;
    /// The fewest uplinks that keep the ratio, in Gb/s.
    [[nodiscard]] int uplinksFor(int downPorts, double ratio) const;
    [[nodiscard]] double ratioOf(PortSplit split) const;
    /// The most down ports that keep the ratio.
    [[nodiscard]] PortSplit split(double ratio, int peerPorts = 0) const;
    /// The switch broken out for this split, whose `up` includes peer ports.
    [[nodiscard]] EquipmentPtr equipment(PortSplit split) const;

private:
    [[nodiscard]] int sharedCages() const;
    [[nodiscard]] int uplinkBankPorts() const;
    /// The bandwidth of the down ports, as a number of uplinks.
    [[nodiscard]] double loadOf(int downPorts) const;

    HardwarePtr m_model;
    EquipmentPtr m_fixedEquipment; ///< Set only by fromEquipment().
    PortMode m_downMode;
    PortMode m_upMode;
    std::optional<int> m_uplinkBank; ///< Faster cages that are there for uplinks.
    std::vector<PortMode> m_otherCages;
    Gbps m_otherRate;
    int m_uniformPorts = 0; ///< Ports that run at the down speed, if all cages have the same breakout.
    int m_mostPorts = 0;
    double m_sparePercent = 0;
};

int usablePorts(int ports, double sparePercent);

/// The speed for links from `lower` to `upper` where none is stated: that of the lower's own uplink cages, or
/// else its down speed, or else the fastest that both run.
Gbps automaticUpSpeed(const Hardware& lower, const Hardware& upper, Protocol protocol, Gbps down);

/// "QM9700 cannot run 800G InfiniBand. A cage of it runs as …".
Error cannotRun(const Hardware& model, Gbps speed, Protocol protocol, const QString& setting);

} // namespace espalier
