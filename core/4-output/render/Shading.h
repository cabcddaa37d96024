#pragma once

#include "base/Numbers.h"
#include "layout/Folding.h"
#include "rules/Finding.h"
#include "traffic/Traffic.h"

#include <set>

namespace espalier {

/// The worst of the links in a wire, or on a device.
struct Shade {
    float load = -1; ///< Negative if none of them works.
    float slowestGbps = 0;
    std::optional<Severity> mark;
    float strain = -1; ///< The load against what the design's target allows.

    void worsen(const LinkLoad& link, float gbps);
    void worsen(std::optional<Severity> otherMark);

    [[nodiscard]] bool isOverloaded() const { return strain > 1 + tolerance; }
};

/// What the traffic and the rules say about each device of one network. All pictures of it share this,
/// however they are folded.
struct Shading {
    Shading(std::shared_ptr<const FabricIndex> ofDesign, NetworkId inNetwork, Loads withLoads,
            const Findings& findings);

    std::shared_ptr<const FabricIndex> index;
    NetworkId network;
    Loads loads;
    IdVector<DeviceId, Shade> devices;
    /// The mean strain over a switch's links down or up, whichever is higher. By its worst link, one hot leaf
    /// would turn every spine red.
    IdVector<DeviceId, float> switchLoads;
    IdVector<DeviceId, float>
        hostLosses; ///< The share of its traffic that a host's worst endpoint loses to failures.
    IdVector<LinkId, std::optional<Severity>> linkMarks; ///< Empty if there are no findings.
    /// Devices of findings that name few enough to be marked one by one, and such findings' links.
    std::map<DeviceId, Severity> badges;
    std::map<LinkId, Severity> markedLinks;
    std::set<float> speeds;
    std::set<Rail> rails;
    std::set<Plane> planes;
    FabricHealth health;
};

} // namespace espalier
