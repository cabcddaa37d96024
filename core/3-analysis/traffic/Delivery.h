#pragma once

#include "traffic/Traffic.h"

namespace espalier {

/// The part of the offered traffic that gets through.
struct Delivery {
    std::vector<double> byEndpoint; ///< Gb/s: the mean of the rates sent and received.
    Gbps total;
};

/// Each endpoint is slowed by the links that its own traffic takes, and not by the busiest of all.
Delivery deliveryOf(const Scenario& scenario, const Loads& loads);

} // namespace espalier
