#pragma once

#include "traffic/Demand.h"

namespace espalier {

/// What is offered to an arc, and how much of that fits.
struct ArcFlow {
    double offered = 0;
    double passed = 0;
};

/// The share of traffic that gets through on each side of the fabric. A sender is slowed by the busiest link
/// on its way up or across, and a receiver by the busiest on the way across or down to it. This takes only
/// the links' loads, so it serves every routing, and never visits a pair.
class ThroughputShares {
public:
    /// Host links pass `headroom` times their rate.
    ThroughputShares(const SwitchGraph& graph, const Endpoints& endpoints, const Demand& demand,
                     const IdVector<Arc, ArcFlow>& arcs, double headroom = 1);

    /// Of all that one access link sends, or receives.
    [[nodiscard]] double sentBy(int accessLink) const { return through(m_sending, accessLink); }

    [[nodiscard]] double receivedBy(int accessLink) const { return through(m_receiving, accessLink); }

    [[nodiscard]] double of(const Leg& leg) const;

private:
    struct Half {
        std::vector<double> hostLink;         ///< By access link.
        IdVector<Vertex, double> fabric;      ///< Of what passes between this switch and others.
        IdVector<Vertex, double> remoteShare; ///< How much of its hosts' traffic that is.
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
