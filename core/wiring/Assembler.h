#pragma once

#include "physical/RackRoom.h"

#include <QHash>

namespace espalier {

/// A leaf's place among those of its SU.
struct LeafSlot {
    int railSet = 0;
    int plane = 0;
    int copy = 0; ///< Among the leaves of one rail and plane.
};

/// Adds SUs, devices and racks to a design, named and placed but not yet wired.
class Assembler {
public:
    explicit Assembler(Design& design);

    GroupId addUnit(const UnitPlan& plan);
    /// In new racks of `perRack` nodes; with 0 they go under their leaves.
    std::vector<DeviceId> addNodes(GroupId unit, const EquipmentPtr& node, int count, int perRack);
    DeviceId addLeaf(GroupId unit, const LeafSet& leaves, LeafSlot slot);
    /// Those that the SU's plan has and `members` lacks.
    std::vector<DeviceId> addMissingLeaves(GroupId unit, const LeafSet& leaves,
                                           const std::vector<DeviceId>& members);
    DeviceId addUpperSwitch(GroupId group, const EquipmentPtr& equipment);
    DeviceId addManager(GroupId unit, const EquipmentPtr& equipment);
    /// For every rack of air-cooled nodes that has none.
    void addPowerStrips(const EquipmentPtr& equipment);
    /// A device of `source`, under a fresh name, in a copy of its rack. Copies of one rack or domain share
    /// theirs.
    DeviceId addCopy(Device device, const Design& source, GroupId unit);
    /// A node that still has the name it was given takes one of its new SU.
    void moveToUnit(DeviceId device, GroupId unit);
    /// Makes an unwired leaf into that of `slot`.
    void reassignLeaf(DeviceId leaf, const LeafSet& leaves, LeafSlot slot);

private:
    /// `stem`, the lowest free number, and `suffix`.
    QString numbered(const QString& stem, int digits, const QString& suffix = {});
    [[nodiscard]] QString leafName(GroupId unit, const LeafSet& leaves, LeafSlot slot) const;
    DeviceId add(Device device);

    Design& m_design;
    RackRoom m_racks;
    QSet<QString> m_names;
    QHash<QString, int> m_lastNumber;
    QSet<int> m_unitNumbers;
    int m_lastUnitNumber = 0;
    int m_nextDomain = 0;
    std::map<NetworkId, bool> m_hasPlanes;
    std::map<RackId, RackId> m_rackCopies;
    std::map<DomainId, DomainId> m_domainCopies;
};

/// The slot for one more leaf: the lowest rail and plane with the fewest leaves among `members`.
LeafSlot nextLeafSlot(const Design& design, const LeafSet& leaves, const std::vector<DeviceId>& members);

/// The devices of each group, in the order in which they were added.
IdVector<GroupId, std::vector<DeviceId>> membersByGroup(const Design& design);

} // namespace espalier
