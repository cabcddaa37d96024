#pragma once

#include "base/Cancellation.h"
#include "model/Design.h"
#include "traffic/Traffic.h"
#include "traffic/routing/Lanes.h"

namespace espalier {

/// Links of one tier that are equally busy in the same direction.
struct Bottleneck {
    double load = 0;
    Text where; ///< "The uplinks of su1-leaf0 and 7 more".
    Text sentence;
    std::vector<LinkId> links;
};

/// The worst few overloaded sets of links or, if nothing is overloaded, the busiest set.
std::vector<Bottleneck> bottlenecksOf(const Design& design, const Loads& loads);

/// The traffic between two endpoints or SUs that takes one lane.
struct Contributor {
    Text between;
    Gbps rate;
    double share = 0;
};

/// Which traffic takes the lane, the most first: by endpoints where they are few, else by SUs.
std::vector<Contributor> contributorsTo(const Scenario& scenario, Lane lane,
                                        const Cancellation& cancellation = {});
/// A heading and a line for each of the largest contributors to the busier direction of a link.
Text explainLoad(const Scenario& scenario, const Loads& loads, LinkId link,
                 const Cancellation& cancellation = {});

} // namespace espalier
