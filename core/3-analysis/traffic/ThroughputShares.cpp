#include "traffic/ThroughputShares.h"

#include "base/Numbers.h"

namespace espalier {
namespace {

double shareThatFits(double offered, double capacity) {
    return offered > capacity * (1 + tolerance) ? capacity / offered : 1;
}

/// The share that gets through two stages. A link passes the share `first`, and the share `goingOn` of its
/// traffic then meets links that pass `further`.
double inSeries(double first, double goingOn, double further) {
    return (1 - goingOn) * first + goingOn * std::min(first, further);
}

IdVector<Arc, ArcFlow> reversed(const SwitchGraph& graph, const IdVector<Arc, ArcFlow>& arcs) {
    const IdVector<Arc, Arc> reverse = graph.reverseArcs();
    IdVector<Arc, ArcFlow> back(graph.arcs());
    for (int arc = 0; arc < graph.arcs(); ++arc) {
        back[Arc(arc)] = arcs[reverse[Arc(arc)]];
    }
    return back;
}

/// The share that fits on each access link. GPUs on one NIC fill its link together.
std::vector<double> hostLinkShares(const Endpoints& endpoints, const std::vector<double>& onAccessLinks,
                                   double headroom) {
    struct SharedLink {
        double offered = 0;
        double capacity = 0;
    };

    std::map<LinkId, SharedLink> shared;
    for (int at = 0; at < countOf(onAccessLinks); ++at) {
        if (const AccessLink& accessLink = endpoints.accessLinks[at]; accessLink.isShared) {
            shared[accessLink.link].offered += onAccessLinks[at];
            shared[accessLink.link].capacity += accessLink.gbps * headroom;
        }
    }
    std::vector<double> shares(onAccessLinks.size());
    for (int at = 0; at < countOf(onAccessLinks); ++at) {
        const AccessLink& accessLink = endpoints.accessLinks[at];
        shares[at] = accessLink.isShared
                         ? shareThatFits(shared[accessLink.link].offered, shared[accessLink.link].capacity)
                         : shareThatFits(onAccessLinks[at], accessLink.gbps * headroom);
    }
    return shares;
}

std::vector<Vertex> highestFirst(const SwitchGraph& graph) {
    std::vector<Vertex> order;
    order.reserve(graph.vertices());
    for (int at = 0; at < graph.vertices(); ++at) {
        order.emplace_back(at);
    }
    std::ranges::stable_sort(order, std::greater(), [&](Vertex vertex) { return graph.tierOf(vertex); });
    return order;
}

} // namespace

ThroughputShares::ThroughputShares(const SwitchGraph& graph, const Endpoints& endpoints, const Demand& demand,
                                   const IdVector<Arc, ArcFlow>& arcs, double headroom)
    : m_endpoints(endpoints), m_headroom(headroom), m_sending(halfOf(graph, demand.sent, arcs)),
      m_receiving(halfOf(graph, demand.received, reversed(graph, arcs))) {}

ThroughputShares::Half ThroughputShares::halfOf(const SwitchGraph& graph,
                                                const std::vector<double>& onAccessLinks,
                                                const IdVector<Arc, ArcFlow>& arcs) const {
    Half half{hostLinkShares(m_endpoints, onAccessLinks, m_headroom),
              IdVector<Vertex, double>(graph.vertices(), 1), IdVector<Vertex, double>(graph.vertices())};
    IdVector<Vertex, double> fromHosts(graph.vertices());
    for (int at = 0; at < countOf(onAccessLinks); ++at) {
        fromHosts[m_endpoints.accessLinks[at].at] += onAccessLinks[at];
    }
    const std::vector<Vertex> order = highestFirst(graph);
    IdVector<Vertex, double> arriving = fromHosts; // From below, or across.
    bool hasPeerLinks = false;
    for (const Vertex vertex : order) {
        int arc = graph.firstArc(vertex).value();
        for (const SwitchGraph::Neighbor& head : graph.neighbors(vertex)) {
            const double offered = arcs[Arc(arc++)].offered;
            if (graph.tierOf(head.vertex) >= graph.tierOf(vertex)) {
                arriving[head.vertex] += offered;
            }
            hasPeerLinks |= graph.tierOf(head.vertex) == graph.tierOf(vertex);
        }
    }
    // `goingOn` is the share of a switch's arriving traffic that goes on up or across, and `onward` the share
    // of that traffic that gets to where it turns down. Each round looks one peer link further.
    IdVector<Vertex, double> goingOn(graph.vertices());
    IdVector<Vertex, double> onward(graph.vertices(), 1);
    for (int round = 0; round < (hasPeerLinks ? 4 : 1); ++round) {
        for (const Vertex vertex : order) {
            double leaving = 0;
            double rising = 0;
            double lost = 0;
            int arc = graph.firstArc(vertex).value();
            for (const SwitchGraph::Neighbor& head : graph.neighbors(vertex)) {
                const ArcFlow& flow = arcs[Arc(arc++)];
                leaving += flow.offered;
                if (graph.tierOf(head.vertex) >= graph.tierOf(vertex) && flow.offered > tolerance) {
                    rising += flow.offered;
                    lost += flow.offered * (1 - inSeries(flow.passed / flow.offered, goingOn[head.vertex],
                                                         onward[head.vertex]));
                }
            }
            if (leaving > tolerance) {
                goingOn[vertex] = rising / std::max({arriving[vertex], rising, tolerance});
                onward[vertex] = 1 - lost / std::max(rising, tolerance);
                half.fabric[vertex] = 1 - lost / leaving;
                half.remoteShare[vertex] = leaving / std::max(leaving, fromHosts[vertex]);
            }
        }
    }
    return half;
}

double ThroughputShares::through(const Half& half, int accessLink) const {
    const Vertex at = m_endpoints.accessLinks[accessLink].at;
    return inSeries(half.hostLink[accessLink], half.remoteShare[at], half.fabric[at]);
}

double ThroughputShares::of(const Leg& leg) const {
    const double hostLinks = std::min(m_sending.hostLink[leg.from], m_receiving.hostLink[leg.to]);
    const Vertex last = m_endpoints.accessLinks[leg.to].at;
    if (last == leg.at) {
        return hostLinks;
    }
    return std::min({hostLinks, m_sending.fabric[leg.at], m_receiving.fabric[last]});
}

} // namespace espalier
