#pragma once

#include "physical/RackAllocator.h"

#include <QHash>

namespace espalier {

/// A leaf's place among those of its SU.
struct LeafSlot {
    int railSet = 0;
    int plane = 0;
    int copy = 0; ///< Among the leaves of one rail, plane and home.
    int home = 0;
};

/// Adds SUs, devices and racks to a design, named and placed but not yet wired.
class Assembler {
public:
    explicit Assembler(Design& design);

    GroupId addUnit(const UnitPlan& plan);
    /// The block for appliances; it is made if the design has none.
    GroupId servicesBlock();
    /// In new racks of `perRack` nodes; with 0 they go under their leaves.
    std::vector<DeviceId> addNodes(GroupId unit, const EquipmentPtr& node, int count, int perRack);
    /// A leaf by rack stands in the first rack of the SU's `members` that has no such leaf.
    DeviceId addLeaf(GroupId unit, const LeafSet& leaves, LeafSlot slot,
                     const std::vector<DeviceId>& members = {});
    /// Those that the SU's plan has and `members` lacks.
    std::vector<DeviceId> addMissingLeaves(GroupId unit, const LeafSet& leaves,
                                           const std::vector<DeviceId>& members);
    DeviceId addUpperSwitch(GroupId group, const EquipmentPtr& equipment);
    /// A fabric manager, a storage appliance, a management server or a link to the outside.
    DeviceId addAppliance(GroupId block, const EquipmentPtr& equipment);
    /// For every rack of nodes that has none: power strips, or the management ports of a rack-scale system.
    void addRackFittings(const EquipmentPtr& powerStrip, int stripsPerRack);
    /// Before regroup(): frees the names that these nodes were given, so that they can go to others of them.
    void releaseNames(const std::vector<DeviceId>& nodes);
    /// Makes nodes the first of an SU, in new racks. Those whose names were released get new ones.
    void regroup(const std::vector<DeviceId>& nodes, GroupId unit);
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
    /// The `index`-th of nodes that fill racks one after the other.
    void placeInNodeRack(Device& node, int index, int perRack);

    Design& m_design;
    RackAllocator m_racks;
    QSet<QString> m_names;
    QHash<QString, int> m_lastNumber;
    QSet<int> m_unitNumbers;
    int m_lastUnitNumber = 0;
    int m_nextDomain = 0;
    RackId m_nodeRack; ///< The one being filled.
    DomainId m_domain;
    std::map<NetworkId, bool> m_hasPlanes;
    std::map<RackId, RackId> m_rackCopies;
    std::map<DomainId, DomainId> m_domainCopies;
};

/// The slot for one more leaf: the lowest rail and plane with the fewest leaves among `members`.
LeafSlot nextLeafSlot(const Design& design, const LeafSet& leaves, const std::vector<DeviceId>& members);

/// The racks of nodes among these devices, in the order of their ids.
std::vector<RackId> nodeRacksOf(const Design& design, const std::vector<DeviceId>& devices);

/// The devices of each group, in the order in which they were added.
IdVector<GroupId, std::vector<DeviceId>> membersByGroup(const Design& design);

} // namespace espalier
