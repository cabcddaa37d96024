#pragma once

#include "layout/Hierarchy.h"

namespace espalier {

/// Why something deserves to be seen, from the mildest to the worst.
enum class Trouble : std::uint8_t { None, Warning, Overload, Error, Failure };

/// What the rules and the traffic say about a device. Devices that differ in it are not alike.
struct Health {
    Trouble trouble = Trouble::None;
    std::uint8_t loadBand = 0;
};

/// One fault, by the device that it is at, or by both ends of its link.
struct TroubleSpot {
    Trouble trouble = Trouble::None;
    DeviceId device;
    DeviceId peer;
    bool goesWithPrevious = false; ///< The other link of a crossed pair.
};

struct FabricHealth {
    IdVector<DeviceId, Health> devices; ///< May be empty: then all are healthy.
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
        bool isClicked = false;          ///< The user unfolded it.
        Trouble trouble = Trouble::None; ///< The worst in it.
        std::size_t likeness = 0;        ///< The same for elements that are alike.
    };

    IdVector<ElementId, State> states;
    int foldedSpots = 0; ///< Findings and failures that there was no room to unfold.
    double ownWidth = 0; ///< Roughly, in pixels, without what the user has asked for.

    static Folding showingAll(const Hierarchy& tree);
};

/// Shows the first and last of what is alike, what the user asks for, and as much of what differs as leaves
/// the picture readable, the worst first.
Folding fold(const FabricIndex& index, const Hierarchy& tree, const FabricHealth& health,
             const Unfolding& unfolding);

} // namespace espalier
