#pragma once

#include "base/Cancellation.h"
#include "layout/Scene.h"

namespace espalier {

struct PictureStyle {
    double captionScale = 1; ///< Enlarges the words in the margin.
    /// Draws the slots of planned switches. Off where they would reveal a lesson's answer.
    bool showsEmptySlots = true;
    /// Draws the badges of findings. Off where they would reveal a lesson's answer.
    bool showsFindings = true;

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

/// Lays a network out. Waits for Graphviz, so call it off the GUI thread. If the network is too large for a
/// requested full view, or Graphviz fails, there is still a picture, and Scene::notice says what happened.
Scene layOut(const FabricIndex& index, NetworkId network, const ViewRequest& request = {},
             const FabricHealth& health = {}, const Cancellation& cancellation = {});

/// One SU in full, with only the links between its leaves and its hosts. The scene has no boxes if the SU has
/// no part in the network.
Scene layOutUnit(const FabricIndex& index, NetworkId network, GroupId unit);

} // namespace espalier
