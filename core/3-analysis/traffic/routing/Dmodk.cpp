#include "traffic/routing/Dmodk.h"

namespace espalier {

Dmodk::Dmodk(const Scenario& routed)
    : Router(routed), m_numberOf(routed.endpoints.accessLinks.size()), m_digitsBelow(graph().vertices(), 1) {
    const auto tierOf = [&](Vertex vertex) { return routed.index.device(graph().deviceOf(vertex)).tier; };
    std::array<unsigned, limits::tiers + 1> choices{};
    for (int at = 0; at < graph().vertices(); ++at) {
        const Tier tier = tierOf(Vertex(at));
        const auto up =
            std::ranges::count_if(graph().neighbors(Vertex(at)), [&](const SwitchGraph::Neighbor& neighbor) {
                return tierOf(neighbor.vertex) > tier;
            });
        choices.at(tier.value()) = std::max(choices.at(tier.value()), static_cast<unsigned>(up));
    }
    for (int at = 0; at < graph().vertices(); ++at) {
        for (int tier = 1; tier < tierOf(Vertex(at)).value(); ++tier) {
            m_digitsBelow[Vertex(at)] = std::min<unsigned>(m_digitsBelow[Vertex(at)], limits::devices) *
                                        std::clamp<unsigned>(choices.at(tier), 1, limits::cages);
        }
    }
    // Leaves under the same spines are numbered together.
    std::map<std::pair<Vertex, Vertex>, std::vector<int>> leaves;
    std::size_t widest = 0;
    for (int accessLink = 0; accessLink < countOf(m_numberOf); ++accessLink) {
        const Vertex leaf = routed.endpoints.accessLinks[accessLink].at;
        const Vertex firstNeighbor =
            graph().neighbors(leaf).empty() ? Vertex() : graph().neighbors(leaf).front().vertex;
        std::vector<int>& accessLinks = leaves[{firstNeighbor, leaf}];
        accessLinks.push_back(accessLink);
        widest = std::max(widest, accessLinks.size());
    }
    unsigned first = 0;
    for (const auto& [leaf, accessLinks] : leaves) {
        for (unsigned at = 0; at < accessLinks.size(); ++at) {
            m_numberOf[accessLinks[at]] = first + at;
        }
        first += static_cast<unsigned>(widest);
    }
}

std::pair<Lane, Vertex> Dmodk::hop(const ShortestPathDag& dag, Vertex from, int accessLink) const {
    const ShortestPathDag::NextHops nextHops = dag.nextHopsFrom(from);
    const unsigned key = m_numberOf[accessLink] / m_digitsBelow[from];
    const auto count = static_cast<unsigned>(nextHops.size());
    const Arc arc = nextHops[static_cast<int>(key % count)];
    const std::span<const LaneTable::Entry> parallel = lanes().of(arc);
    return {parallel[parallel.size() == 1 ? 0 : key / count % static_cast<unsigned>(parallel.size())].lane,
            graph().headOf(arc).vertex};
}

void Dmodk::routesTo(int accessLink, IdVector<Vertex, Lane>& routes) {
    const ShortestPathDag& dag = dagTo(accessLink);
    for (const Vertex vertex : dag.order()) {
        routes[vertex] = hop(dag, vertex, accessLink).first;
    }
    routes[dag.target()] = {};
}

void Dmodk::trace(const Leg& leg, const Visit& visit) {
    const ShortestPathDag& dag = dagTo(leg.to);
    for (Vertex at = leg.at; at != dag.target();) {
        const auto [lane, next] = hop(dag, at, leg.to);
        visit(lane, 1);
        at = next;
    }
}

Carried Dmodk::carry(const Cancellation& cancellation) {
    constexpr int few = 16;
    Carried carried = nothingCarried();
    IdVector<Vertex, double> flow(graph().vertices());
    std::vector<Leg> legs;
    for (const int accessLink : scenario().accessLinksInSearchOrder()) {
        cancellation.throwIfRequested();
        legsInto(accessLink, legs);
        if (countOf(legs) <= few) {
            for (const Leg& leg : legs) {
                trace(leg, [&](Lane lane, double) { carried[lane] += leg.gbps; });
            }
            continue;
        }
        // Routes to one destination merge, so all that is bound for it moves together.
        const ShortestPathDag& dag = dagTo(accessLink);
        for (const Leg& leg : legs) {
            flow[leg.at] += leg.gbps;
        }
        for (auto at = dag.order().rbegin(); at != dag.order().rend(); ++at) {
            if (flow[*at] != 0 && *at != dag.target()) {
                const auto [lane, next] = hop(dag, *at, accessLink);
                carried[lane] += flow[*at];
                flow[next] += std::exchange(flow[*at], 0.0);
            }
        }
        flow[dag.target()] = 0;
    }
    return carried;
}

std::unique_ptr<Router> dmodkRouter(const Scenario& scenario) {
    return std::make_unique<Dmodk>(scenario);
}

} // namespace espalier
