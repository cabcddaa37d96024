#pragma once

#include "model/FabricIndex.h"
#include "traffic/Failures.h"

namespace espalier {

/// A GPU, or a host whose ports have no rails.
struct PathEnd {
    DeviceId host;
    Gpu gpu;
};

/// The shortest paths between two endpoints, in every plane that joins them.
struct Paths {
    bool withinDomain = false; ///< The ends share a scale-up domain; no other member is set.
    double count = 0;
    int hops = 0;   ///< Switches on the way, in the plane that has most.
    Gbps bandwidth; ///< The most that these paths can carry together, one way, on an idle fabric.
    std::vector<LinkId> links;
    std::vector<DeviceId> switches;
};

Paths findPaths(const FabricIndex& index, NetworkId network, PathEnd from, PathEnd to,
                const Failures& failures = {});

/// "64 paths of 3 switch hops · 400 Gb/s".
Text describe(const Paths& paths);

} // namespace espalier
