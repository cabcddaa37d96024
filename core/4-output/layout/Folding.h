#pragma once

#include "layout/Hierarchy.h"

namespace espalier {

/// Why an element deserves to be shown. Values are compared, so keep them from the mildest to the worst.
enum class Trouble : std::uint8_t { None, Warning, Overload, Error, Failure };

/// A device's state according to the rules and the traffic. Devices of different health are not alike.
struct Health {
    Trouble trouble = Trouble::None;
    std::uint8_t loadBand = 0;
};

/// A fault, located by its device, or by both ends of its link.
struct TroubleSpot {
    Trouble trouble = Trouble::None;
    DeviceId device;
    DeviceId peer;
    bool goesWithPrevious = false; ///< The other link of a crossed pair.
};

struct FabricHealth {
    IdVector<DeviceId, Health> devices; ///< Empty if all devices are healthy.
    std::vector<TroubleSpot> spots;     ///< The worst first.
};

/// What the user has asked to see in a folded picture.
struct Unfolding {
    std::vector<ElementKey> clicked; ///< The newest last.
    std::vector<DeviceId> devices;   ///< Selected or found.
    std::vector<GroupId> groups;

    bool operator==(const Unfolding&) const = default;
};

/// Which elements of a hierarchy are in the picture.
struct Folding {
    struct State {
        bool isShown = false;
        bool isClicked = false;          ///< The user unfolded the element.
        Trouble trouble = Trouble::None; ///< The worst in the element and its descendants.
        std::size_t likeness = 0;        ///< The same for elements that are alike.
    };

    IdVector<ElementId, State> states;
    int foldedSpots = 0;  ///< Findings and failures that there was no room to unfold.
    double baseWidth = 0; ///< The picture's rough width in pixels, before the user's unfolding.

    static Folding showingAll(const Hierarchy& tree);
};

/// Shows the first and last of like siblings, everything in `unfolding`, and as many faults and differing
/// elements as leave the picture readable, the worst first.
Folding fold(const FabricIndex& index, const Hierarchy& tree, const FabricHealth& health,
             const Unfolding& unfolding);

} // namespace espalier
