#pragma once

#include "model/Design.h"

namespace espalier {

/// Adds every missing leaf, spine, core and link, in all networks. A second call changes nothing.
Design completeFabric(Design design);
/// Adds the links that the switches at hand allow.
Design autoWire(Design design);
/// Spreads the uplinks of the lower of two groups evenly over the switches of the other.
Design meshGroups(Design design, GroupId one, GroupId other);
/// Adds full SUs of the last one's plan until there are `totalUnits`, and the upper switches that they need.
/// Every host link and every label stays. Hand-made uplinks move only if they hold ports that the new SUs
/// need.
Design grow(Design design, int totalUnits);
/// Builds the storage, in-band and out-of-band networks that the design lacks.
Design addServiceNetworks(Design design, const Catalog& catalog);
/// addServiceNetworks() and completeFabric() together. A design that has those networks already is no error.
Design completeWithServiceNetworks(Design design, const Catalog& catalog);

/// A network's targets. Changing a target moves no link.
struct NetworkTargets {
    double oversubscription = 1;
    double sparePercent = 0;
    int plannedUnits = 0;
    bool railOnly = false;
};

NetworkTargets targetsOf(const Network& network);
Design setTargets(Design design, NetworkId network, const NetworkTargets& targets);

Design setTitle(Design design, const QString& title);
Design renameGroup(Design design, GroupId group, const QString& name);
/// An empty text takes the note away.
Design setCanvasNote(Design design, GroupId group, const QString& text);
Design setCanvasNote(Design design, DeviceId device, const QString& text);
/// The group stays at this place in the network's picture, whatever the layout does.
Design pinGroup(Design design, GroupId group, NetworkId network, QPointF topLeft);
/// Gives every group back to the layout.
Design unpinGroups(Design design, NetworkId network);

/// Throws if `reason` is empty.
Design waive(Design design, const QString& findingKey, const QString& reason);
Design unwaive(Design design, const QString& findingKey);

} // namespace espalier
