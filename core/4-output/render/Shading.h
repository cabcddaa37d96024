#pragma once

#include "base/Numbers.h"
#include "layout/Folding.h"
#include "render/Theme.h"
#include "rules/Finding.h"
#include "traffic/Traffic.h"

#include <set>

namespace espalier {

/// The worst of the links in a wire, or on a device.
struct Shade {
    float load = -1;       ///< Negative if none of the links works.
    float slowestGbps = 0; ///< 0 if no link has a known speed.
    std::optional<Severity> mark;
    float strain = -1; ///< The load relative to what the design's target allows. Negative like `load`.

    void worsen(const LinkLoad& link, float gbps);
    void worsen(std::optional<Severity> otherMark);

    [[nodiscard]] bool isOverloaded() const { return strain >= leastVisibleOverload; }
};

/// What the traffic and the rules say about each device of one network. All pictures of the network share it,
/// however they are folded.
struct Shading {
    Shading(std::shared_ptr<const FabricIndex> ofDesign, NetworkId inNetwork, Loads withLoads,
            const Findings& findings);

    std::shared_ptr<const FabricIndex> index;
    NetworkId network;
    Loads loads;
    IdVector<DeviceId, Shade> devices;
    /// The mean strain of a switch's downlinks or uplinks, whichever is higher. With the worst link instead,
    /// one hot leaf would turn every spine red.
    IdVector<DeviceId, float> switchLoads;
    /// The share of traffic that a host's worst endpoint loses to failures.
    IdVector<DeviceId, float> hostLosses;
    IdVector<LinkId, std::optional<Severity>> linkMarks; ///< Empty if there are no findings.
    /// The devices and links of the findings that name few enough to be marked one by one.
    std::map<DeviceId, Severity> badges;
    std::map<LinkId, Severity> markedLinks;
    std::set<float> speeds;
    std::set<Rail> rails;
    std::set<Plane> planes;
    FabricHealth health;
};

} // namespace espalier
