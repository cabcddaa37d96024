#pragma once

#include "compare/NameTable.h"
#include "compare/PortMaps.h"
#include "model/FabricIndex.h"

namespace espalier {

enum class MatchedBy : std::uint8_t { Table, Guid, Name, Structure };
inline constexpr EnumNames<MatchedBy, 4> matchedByNames{{"table", "guid", "name", "structure"}};

/// Pairs found devices with planned devices. Only certain pairs are kept.
class DeviceMatch {
public:
    /// Tries the table, GUIDs, names and then the structure. Throws for a row of the table that fits no plan
    /// device.
    DeviceMatch(const FabricIndex& plan, const FabricIndex& found, const NameTable& names);

    [[nodiscard]] const FabricIndex& plan() const { return m_plan; }

    [[nodiscard]] const FabricIndex& found() const { return m_found; }

    /// Invalid if there is none.
    [[nodiscard]] DeviceId plannedOf(DeviceId found) const { return m_planned[found]; }

    [[nodiscard]] DeviceId foundOf(DeviceId planned) const { return m_onSite[planned]; }

    [[nodiscard]] MatchedBy matchedBy(DeviceId found) const { return m_matchedBy[found]; }

    /// The place among the planned device's ports; -1 if the device or the port is not known.
    [[nodiscard]] int plannedPort(DeviceId found, int port) const {
        return port < 0 || m_portsOf[found] == nullptr ? -1 : (*m_portsOf[found])[port];
    }

    /// The planned link on this found port; null if there is none, or if the port is not known.
    [[nodiscard]] const Attachment* plannedAt(DeviceId found, int port) const;

    [[nodiscard]] PortMaps& portMaps() { return m_portMaps; }

    /// Whether the name table maps this found port to a planned port.
    [[nodiscard]] bool isPortStated(DeviceId found, int port) const;

    [[nodiscard]] const std::vector<Text>& notes() const { return m_notes; }

    void pair(DeviceId found, DeviceId planned, MatchedBy by);
    void unpair(DeviceId found);

private:
    void pairByTable(const NameTable& names);
    void dropShiftedNames();
    [[nodiscard]] bool isInItsPlace(DeviceId found) const;
    void pairByKey(MatchedBy by, QString (*keyOf)(const Device&));

    const FabricIndex& m_plan;
    const FabricIndex& m_found;
    IdVector<DeviceId, DeviceId> m_planned;
    IdVector<DeviceId, DeviceId> m_onSite;
    IdVector<DeviceId, MatchedBy> m_matchedBy;
    IdVector<DeviceId, const std::vector<int>*> m_portsOf;
    IdVector<DeviceId, int> m_firstPort; ///< Of each planned device, in m_onPort.
    std::vector<const Attachment*> m_onPort;
    PortMaps m_portMaps;
    std::vector<Text> m_notes;
};

/// Pairs the devices that are left by where their links lead.
void matchByStructure(DeviceMatch& match);

} // namespace espalier
