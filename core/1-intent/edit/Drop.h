#pragma once

#include "edit/Parts.h"
#include "model/Design.h"

namespace espalier {

struct Drop {
    QString part;
    NetworkId network; ///< The network in view, which a switch joins. Invalid: the main network.
    GroupId onto;      ///< Invalid: empty canvas.
    bool autoWire = true;
    int count = 1;
};

struct DropResult {
    Design design;
    GroupId group; ///< Where the last part landed.
    std::vector<DeviceId> devices;
};

/// An appliance joins the services block. A rack, host or leaf joins the SU that it is dropped on, or starts
/// a new SU. A spine or core joins the group that it is dropped on, or the group that needs it most. With
/// auto-wire, a complete fabric stays complete.
DropResult applyDrop(const Design& design, const Drop& drop, const Catalog& catalog);

} // namespace espalier
