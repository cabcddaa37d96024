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
    /// The block for appliances, created if the design has none.
    GroupId servicesBlock();
    /// Adds nodes in new racks of `perRack` each. With 0, the nodes go into the network racks.
    std::vector<DeviceId> addNodes(GroupId unit, const EquipmentPtr& node, int count, int perRack);
    /// A top-of-rack leaf goes into the first rack of the SU's `members` that has no such leaf.
    DeviceId addLeaf(GroupId unit, const LeafSet& leaves, LeafSlot slot,
                     const std::vector<DeviceId>& members = {});
    /// Adds the leaves that the SU's plan has and `members` lacks.
    std::vector<DeviceId> addMissingLeaves(GroupId unit, const LeafSet& leaves,
                                           const std::vector<DeviceId>& members);
    DeviceId addUpperSwitch(GroupId group, const EquipmentPtr& equipment);
    /// Adds a fabric manager, a storage appliance, a management server or a link to the outside.
    DeviceId addAppliance(GroupId block, const EquipmentPtr& equipment);
    /// Adds power strips, or a rack-scale system's management ports, to every node rack that has none.
    void addRackFittings(const EquipmentPtr& powerStrip, int stripsPerRack);
    /// Frees the generated names of these nodes, so that regroup() can hand the names out again.
    void releaseNames(const std::vector<DeviceId>& nodes);
    /// Makes `nodes` the first nodes of an SU, in new racks. A node whose name was released gets a new name.
    void regroup(const std::vector<DeviceId>& nodes, GroupId unit);
    /// Copies a device of `source`, under a fresh name, into a copy of its rack. Devices that shared a rack
    /// or a domain share its copy.
    DeviceId addCopy(Device device, const Design& source, GroupId unit);
    /// A node that still has its generated name is renamed after its new SU.
    void moveToUnit(DeviceId device, GroupId unit);
    /// Gives an unwired leaf the rails, plane and port budget of `slot`.
    void reassignLeaf(DeviceId leaf, const LeafSet& leaves, LeafSlot slot);

private:
    /// `stem`, the lowest free number, and `suffix`.
    QString numbered(const QString& stem, int digits, const QString& suffix = {});
    [[nodiscard]] QString leafName(GroupId unit, const LeafSet& leaves, LeafSlot slot) const;
    DeviceId add(Device device);
    /// Places node number `index` of a run of nodes that fills one rack after another.
    void placeInNodeRack(Device& node, int index, int perRack);

    Design& m_design;
    RackAllocator m_racks;
    QSet<QString> m_names;
    QHash<QString, int> m_lastNumber;
    QSet<int> m_unitNumbers;
    int m_lastUnitNumber = 0;
    int m_nextDomain = 0;
    RackId m_nodeRack; ///< The rack being filled.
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
