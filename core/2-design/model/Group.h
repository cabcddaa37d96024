#pragma once

#include "catalog/Equipment.h"
#include "model/FabricSpec.h"
#include "model/Ids.h"
#include "model/RailSet.h"

#include <QPointF>

namespace espalier {

/// The leaves that a scalable unit has in one network, when it is complete.
struct LeafSet {
    NetworkId network;
    EquipmentPtr equipment;
    int rails = 0; ///< 0 where the hosts' ports have none.
    int railsPerLeaf = 1;
    int planes = 1;
    int leavesPerRail = 1;
    int downPorts = 0;
    int upPorts = 0;
    int peerPorts = 0;
    int homes = 1;                  ///< 2: the leaves come in pairs.
    Attach attach = Attach::ByRail; ///< By rack, `leavesPerRail` counts the racks of a full SU.

    bool operator==(const LeafSet&) const = default;

    [[nodiscard]] int railSets() const { return std::max(1, rails / railsPerLeaf); }

    [[nodiscard]] RailSet railSet(int index) const {
        return rails == 0 ? RailSet() : RailSet::range(index * railsPerLeaf, railsPerLeaf);
    }

    /// The first of a leaf's uplinks, for their speed and protocol.
    [[nodiscard]] const PortInfo& uplink() const {
        return equipment->ports()[std::min(equipment->firstUpPort(downPorts, upPorts + peerPorts),
                                           equipment->fabricPorts() - 1)];
    }

    [[nodiscard]] int leaves() const { return railSets() * planes * homes * leavesPerRail; }
};

/// The planned contents of a scalable unit. A unit begun by hand may have no node or no leaves yet.
struct UnitPlan {
    EquipmentPtr node;
    int nodes = 0;
    int nodesPerRack = 0; ///< 0: the nodes share the leaves' racks.
    std::vector<LeafSet> leafSets;

    bool operator==(const UnitPlan&) const = default;

    [[nodiscard]] const LeafSet* leavesIn(NetworkId network) const {
        const auto found = std::ranges::find(leafSets, network, &LeafSet::network);
        return found == leafSets.end() ? nullptr : &*found;
    }
};

/// A stage of building the cluster, from 1.
using PhaseNumber = Id<struct PhaseNumberTag>;
inline constexpr PhaseNumber firstPhase(1);

/// A scalable unit, with its hosts and leaves; or a group of spines or cores, which all serve the same
/// switches below.
struct Group {
    GroupId id;
    QString name;
    Tier tier = leafTier;
    std::map<NetworkId, QPointF> pinnedAt; ///< Where the user put it, in each network's picture.
    QString canvasNote;                    ///< Shown in the picture, tied to the group.

    // For scalable units only.
    int number = 0; ///< From 1; names of new devices are made from it.
    UnitPlan plan;
    bool holdsServices = false; ///< Storage appliances, management servers and their leaves, and no nodes.
    PhaseNumber phase = firstPhase;

    // For spine and core groups only.
    NetworkId network;
    Plane plane = Plane(0);
    RailSet rails;         ///< Set in a rail-only network.
    int branch = 0;        ///< Switch i of every group below feeds branch i.
    int lowerSwitches = 0; ///< Switches below that it is sized for; 0 for a top group, which serves all.

    int plannedSwitches = 0; ///< The group's size when the fabric is complete.

    bool operator==(const Group&) const = default;

    /// True of the services block too.
    [[nodiscard]] bool isUnit() const { return tier == leafTier; }
};

} // namespace espalier
