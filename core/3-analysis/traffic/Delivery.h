#pragma once

#include "traffic/Traffic.h"

namespace espalier {

/// What gets through of what is offered.
struct Delivery {
    std::vector<double> byEndpoint; ///< Gb/s: the mean of what it sends and what it receives.
    Gbps total;
};

/// Each endpoint is slowed by the links that its own traffic takes, and not by the busiest of all.
Delivery deliveryOf(const Scenario& scenario, const Loads& loads);

} // namespace espalier
