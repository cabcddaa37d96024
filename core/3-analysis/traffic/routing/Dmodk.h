#pragma once

#include "base/Cancellation.h"
#include "traffic/Demand.h"
#include "traffic/Scenario.h"
#include "traffic/routing/Lanes.h"
#include "traffic/routing/Router.h"
#include "traffic/routing/ShortestPathDag.h"

namespace espalier {

/// Destinations are numbered leaf by leaf, and each tier picks its way by the next digit of that number. So
/// neighbors on a leaf never share a link, and a shift meets no congestion in a full fat tree.
///
/// Example: leaves have 4 spines above them, and spines 2 cores. Toward destination 6, a leaf takes its spine
/// 6 % 4 = 2, and that spine its core 6 / 4 % 2 = 1.
class Dmodk : public Router {
public:
    explicit Dmodk(const Scenario& routed);

    Carried carry(const Cancellation& cancellation) override;
    void trace(const Leg& leg, const Visit& visit) override;

    /// The lane that each switch takes toward an access link: one column of the forwarding tables. The entry
    /// is invalid on the access link's own leaf, and left alone where there is no path.
    void routesTo(int accessLink, IdVector<Vertex, Lane>& routes);

private:
    [[nodiscard]] std::pair<Lane, Vertex> hop(const ShortestPathDag& dag, Vertex from, int accessLink) const;

    std::vector<unsigned> m_numberOf;         ///< The destination number of each access link.
    IdVector<Vertex, unsigned> m_digitsBelow; ///< The product of the choices of the tiers below a switch.
};

} // namespace espalier
