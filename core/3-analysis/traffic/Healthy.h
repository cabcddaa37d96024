#pragma once

#include "traffic/Delivery.h"

namespace espalier {

/// A request's traffic with nothing failed, as the baseline for any number of failure cases.
class Healthy {
public:
    Healthy(const FabricIndex& index, TrafficRequest request, const Cancellation& cancellation);

    /// The traffic stays what the healthy design offers, so that a failure cannot help by asking for less.
    [[nodiscard]] Harm harmOf(const Scenario& damaged, const Loads& loads,
                              const Cancellation& cancellation) const;

private:
    OfferedTraffic m_offer;
    std::vector<double> m_rates; ///< By endpoint.
    Delivery m_delivery;
};

} // namespace espalier
