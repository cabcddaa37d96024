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
    /// Puts a switch above the nodes in their rack, which grows taller if it must. `neighbors` must include
    /// the devices already in the rack.
    void placeOnTop(Device& device, RackId rack, const std::vector<DeviceId>& neighbors);
    /// Puts a device in a network rack (N01, N02, …): switches and managers from the top, plain hosts from
    /// the bottom. Each SU has its own network racks; the spines and cores share theirs.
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
    /// A device's power plus the most that its optics can draw, since its cables are not known yet.
    Watts drawOf(const EquipmentPtr& equipment);

    [[nodiscard]] GroupId ownerOf(GroupId group) const {
        return m_design.groups[group].isUnit() ? group : GroupId();
    }

    Design& m_design;
    QSet<QString> m_names;
    std::map<QString, int> m_lastNumber;
    std::map<GroupId, Space> m_networkRack;
    std::map<const Equipment*, std::pair<EquipmentPtr, Watts>> m_draws; ///< The pointer keeps the key alive.
};

/// The bottom U of the first free run of `height` U, searching from the top or the bottom; 0 if there is
/// none.
int freeRun(const std::vector<bool>& used, int height, bool fromTop);
/// How many of these nodes, with their optics, fit a rack within the site's power limit; without a limit, the
/// catalog's number. Throws if none fits.
int nodesPerRack(const Equipment& equipment, const Site& site);

/// Takes switches out of their racks, and puts them in network racks where they fit.
void rerackSwitches(Design& design, const std::vector<DeviceId>& switches);

/// Removes empty racks unless isKeptEmpty, reassigns a rack whose group is gone to the group of a device in
/// it, and puts new racks on the floor.
void tidyRacks(Design& design);

} // namespace espalier
