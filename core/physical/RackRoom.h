#pragma once

#include "model/Design.h"

#include <QSet>

namespace espalier {

/// Gives new devices a rack and a U position, and makes racks as they are needed.
class RackRoom {
public:
    explicit RackRoom(Design& design);

    /// An empty rack that takes `nodes` of this model, named after its SU: A01, A02, …
    /// Throws if no rack is that tall.
    RackId addNodeRack(GroupId unit, const Hardware& node, int nodes);
    /// Nodes fill a rack from the bottom; `slot` counts from 0.
    void placeNode(Device& node, RackId rack, int slot) const;
    /// Switches and managers fill their group's network racks, N01, N02, …, from the top.
    void placeInNetworkRack(Device& device);

private:
    struct Space {
        RackId rack;
        int lowestUsedU = 0;
        int devices = 0;
    };

    QString freeName(const QString& row);

    Design& m_design;
    QSet<QString> m_names;
    std::map<QString, int> m_lastNumber;
    std::map<GroupId, Space> m_networkRack;
};

/// Removes empty racks, and gives a rack whose group is gone to that of a device in it.
void tidyRacks(Design& design);

} // namespace espalier
