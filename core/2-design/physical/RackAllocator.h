#pragma once

#include "model/Design.h"

#include <QSet>

namespace espalier {

/// Gives new devices a rack and a U position, and makes racks as they are needed.
class RackAllocator {
public:
    explicit RackAllocator(Design& design);

    /// An empty rack that takes `nodes` of this model, named after its SU: A01, A02, … Throws if no rack is
    /// that tall.
    RackId addNodeRack(GroupId unit, const EquipmentPtr& equipment, int nodes);
    /// Nodes fill a rack from the bottom; `slot` counts from 0.
    void placeNode(Device& node, RackId rack, int slot) const;
    /// A switch above the nodes of their rack, which grows taller if it must. `neighbors` include what is in
    /// it.
    void placeOnTop(Device& device, RackId rack, const std::vector<DeviceId>& neighbors);
    /// In one of N01, N02, …: switches and managers from the top, plain hosts from the bottom. Each SU has
    /// its own, and the spines and cores share theirs.
    void placeInNetworkRack(Device& device);

private:
    struct Space {
        RackId rack;
        std::vector<bool> used; ///< By U, from 1.
        int switches = 0;
        Watts power;

        void take(const Device& device, Watts draw);
    };

    QString freeName(const QString& row);
    /// With the most that its optics can draw, since its cables are not known yet.
    Watts drawOf(const EquipmentPtr& equipment);

    [[nodiscard]] GroupId ownerOf(GroupId group) const {
        return m_design.groups[group].isUnit() ? group : GroupId();
    }

    Design& m_design;
    QSet<QString> m_names;
    std::map<QString, int> m_lastNumber;
    std::map<GroupId, Space> m_networkRack;
    std::map<const Equipment*, std::pair<EquipmentPtr, Watts>> m_draws; ///< Each keeps its key alive.
};

/// The lowest U of the highest, or the lowest, free run of this height; 0 if there is none.
int freeRun(const std::vector<bool>& used, int height, bool fromTop);
/// How many of these, with their optics, the site's power limit lets a rack take; without a limit, the usual
/// number. Throws if none.
int nodesPerRack(const Equipment& equipment, const Site& site);

/// Takes switches out of their racks, and puts them in network racks where they fit.
void rerackSwitches(Design& design, const std::vector<DeviceId>& switches);

/// Removes empty racks but those that are kept, gives a rack whose group is gone to that of a device in it,
/// and puts new ones on the floor.
void tidyRacks(Design& design);

} // namespace espalier
