#pragma once

#include "base/Cancellation.h"
#include "layout/Scene.h"

namespace espalier {

struct PictureStyle {
    double captionScale = 1;     ///< Enlarges the words in the margin.
    bool showsEmptySlots = true; ///< The places of planned switches, which would give a lesson's answer away.

    bool operator==(const PictureStyle&) const = default;
};

/// How a network is to be shown.
struct ViewRequest {
    FabricView view = FabricView::Auto;
    Unfolding unfolding;
    PictureStyle style;

    bool operator==(const ViewRequest&) const = default;
};

/// Why the network is too large for the full view, with the limit; empty if it is not.
Text whyNotFull(const FabricIndex& index, NetworkId network);

/// It waits for Graphviz, so call it off the GUI thread. If the full view is asked of too large a network, or
/// Graphviz fails, there is still a picture, and its notice says what happened.
Scene layOut(const FabricIndex& index, NetworkId network, const ViewRequest& request = {},
             const FabricHealth& health = {}, const Cancellation& cancellation = {});

/// One SU in full, with its leaves' links to its hosts and nothing else. It has no boxes if the SU has no
/// part in the network.
Scene layOutUnit(const FabricIndex& index, NetworkId network, GroupId unit);

} // namespace espalier
