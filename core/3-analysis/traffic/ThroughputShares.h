#pragma once

#include "traffic/Demand.h"

namespace espalier {

/// The Gb/s offered to an arc, and the Gb/s that fit.
struct ArcFlow {
    double offered = 0;
    double passed = 0;
};

/// The share of traffic that gets through on each side of the fabric. A sender is slowed by the busiest link
/// on its way up or across, and a receiver by the busiest on the way across or down to it. This takes only
/// the links' loads, so it serves every routing, and never visits a pair.
///
/// Example: a leaf's hosts send 800 Gb/s, of which 400 go to an uplink of 200. Half of the traffic stays on
/// the leaf and half of the rest passes, so sentBy() is 0.5 + 0.5 × 0.5 = 0.75.
class ThroughputShares {
public:
    /// Host links pass `headroom` times their rate.
    ThroughputShares(const SwitchGraph& graph, const Endpoints& endpoints, const Demand& demand,
                     const IdVector<Arc, ArcFlow>& arcs, double headroom = 1);

    /// The share that gets through of all that an access link sends.
    [[nodiscard]] double sentBy(int accessLink) const { return through(m_sending, accessLink); }

    [[nodiscard]] double receivedBy(int accessLink) const { return through(m_receiving, accessLink); }

    [[nodiscard]] double of(const Leg& leg) const;

private:
    struct Half {
        std::vector<double> hostLink;         ///< By access link.
        IdVector<Vertex, double> fabric;      ///< The share that passes between this switch and others.
        IdVector<Vertex, double> remoteShare; ///< The share of its hosts' traffic that leaves the switch.
    };

    [[nodiscard]] Half halfOf(const SwitchGraph& graph, const std::vector<double>& onAccessLinks,
                              const IdVector<Arc, ArcFlow>& arcs) const;
    [[nodiscard]] double through(const Half& half, int accessLink) const;

    const Endpoints& m_endpoints;
    double m_headroom;
    Half m_sending;
    Half m_receiving;
};

} // namespace espalier
