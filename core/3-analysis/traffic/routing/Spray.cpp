#include "traffic/routing/PathSplits.h"
#include "traffic/routing/Router.h"
#include "traffic/routing/Sprayer.h"

namespace espalier {
namespace {

class Spray : public Router {
public:
    explicit Spray(const Scenario& routed)
        : Router(routed), m_splits(graph()), m_flow(graph().vertices()), m_crossing(graph().vertices()) {}

    Carried carry(const Cancellation& cancellation) override {
        const IdVector<Arc, double> onArcs =
            scenario().onArcs ? *scenario().onArcs : sprayOverArcs(graph(), scenario().demand, cancellation);
        Carried carried = nothingCarried();
        for (Arc arc(0); arc.value() < graph().arcs(); arc = Arc(arc.value() + 1)) {
            const double load = onArcs[arc] / graph().headOf(arc).gbps;
            for (const LaneTable::Entry& entry : lanes().of(arc)) {
                carried[entry.lane] = load * entry.gbps;
            }
        }
        return carried;
    }

    void trace(const Leg& leg, const Visit& visit) override {
        const ShortestPathDag& dag = dagTo(leg.to);
        m_splits.follow(dag);
        m_reached = {leg.at};
        m_flow[leg.at] = 1;
        for (std::size_t next = 0; next < m_reached.size(); ++next) {
            const double flow = std::exchange(m_flow[m_reached[next]], 0.0);
            const ShortestPathDag::NextHops nextHops = m_reached[next] == dag.target()
                                                           ? ShortestPathDag::NextHops()
                                                           : dag.nextHopsFrom(m_reached[next]);
            for (int choice = 0; choice < nextHops.size(); ++choice) {
                const SwitchGraph::Neighbor& head = graph().headOf(nextHops[choice]);
                const double part = flow * m_splits.share(m_reached[next], nextHops, choice);
                if (m_flow[head.vertex] == 0) {
                    m_reached.push_back(head.vertex);
                }
                m_flow[head.vertex] += part;
                for (const LaneTable::Entry& entry : lanes().of(nextHops[choice])) {
                    visit(entry.lane, part * entry.gbps / head.gbps);
                }
            }
        }
    }

    double shareOn(Lane lane, const Leg& leg) override {
        const ShortestPathDag& dag = dagTo(leg.to);
        m_splits.follow(dag);
        if (const std::pair key(lane, dag.target()); m_crossingOf != key) {
            m_crossingOf = key;
            findCrossing(lane, dag);
        }
        return m_crosses ? m_crossing[leg.at] : 0;
    }

private:
    /// For every switch at once, the share of what it sends to the target that takes the lane.
    void findCrossing(Lane lane, const ShortestPathDag& dag) {
        const Link& link = scenario().design().links[linkOf(lane)];
        const DeviceId start = endOf(link, startOf(lane)).device;
        const Vertex tail = graph().vertexOf(start);
        m_crosses = dag.distance(tail) == dag.distance(graph().vertexOf(link.endAwayFrom(start).device)) + 1;
        m_crossing[dag.target()] = 0;
        for (auto vertex = dag.order().begin(); m_crosses && vertex != dag.order().end(); ++vertex) {
            const bool behind = *vertex == tail || dag.distance(*vertex) > dag.distance(tail);
            const ShortestPathDag::NextHops nextHops =
                behind ? dag.nextHopsFrom(*vertex) : ShortestPathDag::NextHops();
            double share = 0;
            for (int choice = 0; choice < nextHops.size(); ++choice) {
                const SwitchGraph::Neighbor& head = graph().headOf(nextHops[choice]);
                const double part = m_splits.share(*vertex, nextHops, choice);
                share += m_crossing[head.vertex] * part;
                if (*vertex == tail) {
                    for (const LaneTable::Entry& entry : lanes().of(nextHops[choice])) {
                        if (entry.lane == lane) {
                            share += part * entry.gbps / head.gbps;
                        }
                    }
                }
            }
            m_crossing[*vertex] = share;
        }
    }

    PathSplits m_splits;
    IdVector<Vertex, double> m_flow;
    std::vector<Vertex> m_reached;
    IdVector<Vertex, double> m_crossing;
    std::pair<Lane, Vertex> m_crossingOf; ///< The lane and target that m_crossing is for.
    bool m_crosses = false;
};

} // namespace

std::unique_ptr<Router> sprayRouter(const Scenario& scenario) {
    return std::make_unique<Spray>(scenario);
}

} // namespace espalier
