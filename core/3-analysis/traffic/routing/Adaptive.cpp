#include "traffic/ThroughputShares.h"
#include "traffic/routing/Router.h"
#include "traffic/routing/Sprayer.h"

#include <cmath>

namespace espalier {
namespace {

/// The work budget, in visits to an arc. A large damaged fabric gets one round, and a small one as many as it
/// takes.
constexpr double workAllowed = 4e6;
constexpr int mostRounds = 500;
/// For so many rounds each arc is held to its own goal. After them the busiest arcs come first.
constexpr int localRounds = 15;
constexpr double nearEnough = 1.005;
/// Steps are damped, since all arcs of a path change their prices at once.
constexpr double damping = 0.8;

/// Puts a price on each arc that is busier than it need be, and routes anew, until none is. A path's weight
/// falls exponentially with its price, which leads towards the routing whose busiest link is least busy.
///
/// Example: an arc has a load of 1.5 and a goal of 1. Its price rises by 0.8 × ln 1.5 = 0.32, so in the next
/// round every path through the arc weighs e^-0.32 = 0.72 times as much.
class Balancer {
public:
    Balancer(Scenario& scenario, const Cancellation& cancellation)
        : m_scenario(scenario), m_graph(scenario.graph), m_accessLinks(scenario.endpoints.accessLinks),
          m_cancellation(cancellation),
          m_hasChoiceOfAccessLinks(std::ranges::any_of(scenario.endpoints.all, [](const Endpoint& endpoint) {
              return endpoint.accessLinkCount > 1;
          })) {}

    void run() {
        // An even split is the best on a regular fabric, and the quickest to work out.
        if (m_scenario.request.failures.empty() || workOfRound() < workAllowed) {
            route(false);
            if (isBalanced() && !steerAccessLinks(1)) {
                keepBest();
                return;
            }
        }
        startWeights();
        for (int round = 0; round < mostRounds; ++round) {
            const bool hasMoved = route(round > localRounds) || round == 0;
            if ((round > localRounds && !hasMoved) || m_work + workOfRound() > workAllowed) {
                break;
            }
            if (!hasMoved) {
                round = localRounds;
            }
            const double leastGoal =
                round < localRounds ? 0 : m_best.busiest * (1 - 0.2 * std::sqrt(1.0 * localRounds / round));
            const bool isDone = isBalanced();
            const bool cannotGain = !m_hasChoiceOfAccessLinks && m_best.busiest <= m_highestGoal * nearEnough;
            if ((round == localRounds && (cannotGain || m_scenario.aim == Aim::MostDelivered)) ||
                (!steerAccessLinks(std::max(1.0, leastGoal)) && isDone)) {
                break;
            }
            raisePrices(leastGoal);
        }
        keepBest();
    }

private:
    struct Outcome {
        double busiest = std::numeric_limits<double>::max();
        std::vector<SwitchGraph::Weight> arcWeights;
        std::vector<AccessLink::Weights> accessLinkWeights;
        IdVector<Arc, double> onArcs;
    };

    template <class Visit>
    void forEachArc(Visit visit) const {
        int arc = 0;
        for (Vertex tail(0); tail.value() < m_graph.vertices(); tail = Vertex(tail.value() + 1)) {
            for (const SwitchGraph::Neighbor& head : m_graph.neighbors(tail)) {
                visit(Arc(arc++), tail, head);
            }
        }
    }

    [[nodiscard]] double workOfRound() const {
        std::vector<bool> isSearched(m_graph.vertices());
        for (const AccessLink& accessLink : m_accessLinks) {
            isSearched[m_graph.twinOf(accessLink.at).value()] = true;
        }
        constexpr double bookkeeping = 16;
        return (static_cast<double>(std::ranges::count(isSearched, true)) + bookkeeping) * m_graph.arcs() +
               bookkeeping * countOf(m_accessLinks) + 4.0 * countOf(m_scenario.demand.legs);
    }

    [[nodiscard]] std::vector<AccessLink::Weights> accessLinkWeights() const {
        std::vector<AccessLink::Weights> weights(m_accessLinks.size());
        std::ranges::transform(m_accessLinks, weights.begin(), &AccessLink::weights);
        return weights;
    }

    /// Routes with the current weights, and remembers the best outcome. Returns whether any arc's load
    /// changed.
    bool route(bool mustGain) {
        const Demand& demand = m_scenario.demand;
        IdVector<Arc, double> before =
            std::exchange(m_onArcs, sprayOverArcs(m_graph, demand, m_cancellation));
        m_work += workOfRound();
        m_busiestAccessLink = 0;
        for (int at = 0; at < countOf(m_accessLinks); ++at) {
            m_busiestAccessLink = std::max(
                m_busiestAccessLink, std::max(demand.sent[at], demand.received[at]) / m_accessLinks[at].gbps);
        }
        double busiest = m_busiestAccessLink;
        bool hasMoved = false;
        forEachArc([&](Arc arc, Vertex, const SwitchGraph::Neighbor& head) {
            busiest = std::max(busiest, m_onArcs[arc] / head.gbps);
            hasMoved |= !before.covers(arc) || std::abs(m_onArcs[arc] - before[arc]) > 1e-5 * head.gbps;
        });
        // Where the busiest link cannot be helped, the last local round is the best for the others.
        const bool isBest =
            mustGain ? busiest * nearEnough < m_best.busiest : busiest <= m_best.busiest * nearEnough;
        if (isBest) {
            m_scenario.crowdsOtherLinks = mustGain;
            m_best = {std::min(busiest, m_best.busiest), m_arcWeights, accessLinkWeights(), m_onArcs};
        }
        return hasMoved;
    }

    /// Sets each arc's goal: a load that no routing can be expected to stay under. That is the mean over a
    /// leaf's own links, or over all links between the same two tiers. Returns whether all arcs meet their
    /// goals.
    bool isBalanced() {
        struct Mean {
            double gbps = 0;
            double capacity = 0;

            void add(double load, double room) {
                gbps += load;
                capacity += room;
            }

            [[nodiscard]] double load() const { return capacity > 0 ? gbps / capacity : 0; }
        };

        IdVector<Vertex, Mean> out(m_graph.vertices());
        IdVector<Vertex, Mean> in(m_graph.vertices());
        std::array<Mean, 64> betweenTiers;
        const auto tiersOf = [&](Vertex tail, Vertex head) -> Mean& {
            return betweenTiers.at(std::min(7, m_graph.tierOf(tail).value()) * 8 +
                                   std::min(7, m_graph.tierOf(head).value()));
        };
        forEachArc([&](Arc arc, Vertex tail, const SwitchGraph::Neighbor& head) {
            if (m_graph.tierOf(tail) != m_graph.tierOf(head.vertex)) {
                tiersOf(tail, head.vertex).add(m_onArcs[arc], head.gbps);
            }
            if (m_graph.tierOf(tail) == leafTier) {
                out[tail].add(m_onArcs[arc], head.gbps);
            }
            if (m_graph.tierOf(head.vertex) == leafTier) {
                in[head.vertex].add(m_onArcs[arc], head.gbps);
            }
        });
        // Transit traffic could take another leaf, so only the traffic of a leaf's hosts counts.
        IdVector<Vertex, double> sent(m_graph.vertices());
        IdVector<Vertex, double> received(m_graph.vertices());
        for (int at = 0; at < countOf(m_accessLinks); ++at) {
            sent[m_accessLinks[at].at] += m_scenario.demand.sent[at];
            received[m_accessLinks[at].at] += m_scenario.demand.received[at];
        }
        for (Vertex leaf(0); leaf.value() < m_graph.vertices(); leaf = Vertex(leaf.value() + 1)) {
            out[leaf].gbps = std::min(out[leaf].gbps, sent[leaf]);
            in[leaf].gbps = std::min(in[leaf].gbps, received[leaf]);
        }
        m_goals = IdVector<Arc, double>(m_graph.arcs());
        bool isWithin = true;
        m_highestGoal = m_busiestAccessLink;
        forEachArc([&](Arc arc, Vertex tail, const SwitchGraph::Neighbor& head) {
            const double ofLeaf = std::max(out[tail].load(), in[head.vertex].load());
            const double ofTiers = ofLeaf > 0 ? 0 : tiersOf(tail, head.vertex).load();
            m_goals[arc] = std::max({std::clamp(m_busiestAccessLink, tolerance, 1.0), ofLeaf, ofTiers});
            m_highestGoal = std::max(m_highestGoal, m_goals[arc]);
            isWithin &= m_onArcs[arc] <= m_goals[arc] * head.gbps * nearEnough;
        });
        return isWithin;
    }

    /// The first guess, which is all that a large fabric gets: a path weighs as the links that work along it.
    void startWeights() {
        m_reverse = m_graph.reverseArcs();
        IdVector<Vertex, float> widestDown(m_graph.vertices());
        IdVector<Vertex, double> capacity(m_graph.vertices());
        float widest = 0;
        forEachArc([&](Arc, Vertex tail, const SwitchGraph::Neighbor& head) {
            if (m_graph.tierOf(head.vertex) <= m_graph.tierOf(tail)) {
                widestDown[tail] = std::max(widestDown[tail], head.gbps);
            }
            capacity[tail] += head.gbps;
            widest = std::max(widest, head.gbps);
        });
        m_baseWeights = IdVector<Arc, float>(m_graph.arcs());
        m_prices = IdVector<Arc, double>(m_graph.arcs());
        forEachArc([&](Arc arc, Vertex tail, const SwitchGraph::Neighbor& head) {
            // A path goes up to a switch and down from it. Without the square root, a switch with twice the
            // links to every leaf would get four times the traffic.
            const Vertex upper = m_graph.tierOf(tail) > m_graph.tierOf(head.vertex) ? tail : head.vertex;
            m_baseWeights[arc] = head.gbps / std::sqrt(widestDown[upper] * widest);
        });
        applyPrices();
        if (m_best.accessLinkWeights.empty() && m_hasChoiceOfAccessLinks) {
            IdVector<Vertex, double> sent(m_graph.vertices());
            for (int at = 0; at < countOf(m_accessLinks); ++at) {
                sent[m_accessLinks[at].at] += m_scenario.demand.sent[at];
            }
            std::vector<double> shares;
            for (const AccessLink& accessLink : m_accessLinks) {
                shares.push_back(sent[accessLink.at] > capacity[accessLink.at]
                                     ? capacity[accessLink.at] / sent[accessLink.at]
                                     : 1);
            }
            if (reweigh(&AccessLink::Weights::sending, [&](int accessLink) { return shares[accessLink]; })) {
                redistribute();
            }
        }
    }

    void applyPrices() {
        // Prices are rounded so that twins, whose loads differ in the last digits, stay twins.
        constexpr double steps = 1024;
        m_arcWeights.resize(m_graph.arcs());
        for (Arc arc(0); arc.value() < m_graph.arcs(); arc = Arc(arc.value() + 1)) {
            const double factor =
                m_prices[arc] > 0 ? std::exp(-std::round(m_prices[arc] * steps) / steps) : 1;
            m_arcWeights[arc.value()].out = static_cast<float>(m_baseWeights[arc] * factor);
            m_arcWeights[m_reverse[arc].value()].back = m_arcWeights[arc.value()].out;
        }
        m_graph.setWeights(m_arcWeights);
    }

    void raisePrices(double leastGoal) {
        constexpr double highestPrice = 20;
        forEachArc([&](Arc arc, Vertex, const SwitchGraph::Neighbor& head) {
            const double excess = m_onArcs[arc] / head.gbps / std::max(leastGoal, m_goals[arc]);
            if (excess > 1 || m_prices[arc] > 0) {
                m_prices[arc] =
                    std::clamp(m_prices[arc] + damping * std::log(std::max(0.5, excess)), 0.0, highestPrice);
            }
        });
        applyPrices();
    }

    /// Moves each endpoint's traffic to those of its access links that would get more through, if links
    /// passed `headroom` times their rate. Returns whether any traffic moved.
    bool steerAccessLinks(double headroom) {
        if (!m_hasChoiceOfAccessLinks) {
            return false;
        }
        IdVector<Arc, ArcFlow> flows(m_graph.arcs());
        forEachArc([&](Arc arc, Vertex, const SwitchGraph::Neighbor& head) {
            flows[arc] = {m_onArcs[arc], std::min(m_onArcs[arc], headroom * head.gbps)};
        });
        const ThroughputShares shares(m_graph, m_scenario.endpoints, m_scenario.demand, flows, headroom);
        const bool sendingChanged = reweigh(&AccessLink::Weights::sending, [&](int accessLink) {
            return std::pow(shares.sentBy(accessLink), damping);
        });
        const bool receivingChanged = reweigh(&AccessLink::Weights::receiving, [&](int accessLink) {
            return std::pow(shares.receivedBy(accessLink), damping);
        });
        if (sendingChanged || receivingChanged) {
            redistribute();
        }
        return sendingChanged || receivingChanged;
    }

    void redistribute() { m_scenario.demand = Demand(m_graph, m_scenario.endpoints, m_scenario.offer); }

    /// Multiplies each access link's weight by its factor, and rescales so that an endpoint's highest is 1.
    /// Returns whether any weight changed.
    bool reweigh(float AccessLink::Weights::*which, const std::function<double(int)>& factorOf) {
        // Endpoints with the same weights are routed to together, so a large fabric gets few different ones.
        const double steps = m_accessLinks.size() > 4096 ? 16 : 1024;
        bool hasMoved = false;
        std::vector<double> wanted;
        for (const Endpoint& endpoint : m_scenario.endpoints.all) {
            wanted.clear();
            for (int at = endpoint.firstAccessLink; at < endpoint.firstAccessLink + endpoint.accessLinkCount;
                 ++at) {
                wanted.push_back(m_accessLinks[at].weights.*which * std::max(tolerance, factorOf(at)));
            }
            for (int at = 0; at < endpoint.accessLinkCount; ++at) {
                const auto weight = static_cast<float>(
                    std::max(1.0, std::round(wanted[at] / std::ranges::max(wanted) * steps)) / steps);
                float& stored = m_accessLinks[endpoint.firstAccessLink + at].weights.*which;
                hasMoved |= stored != weight;
                stored = weight;
            }
        }

        return hasMoved;
    }

    void keepBest() {
        m_graph.setWeights(std::move(m_best.arcWeights));
        if (m_best.accessLinkWeights != accessLinkWeights()) {
            for (int at = 0; at < countOf(m_accessLinks); ++at) {
                m_accessLinks[at].weights = m_best.accessLinkWeights[at];
            }
            redistribute();
        }
        m_scenario.onArcs = std::move(m_best.onArcs);
    }

    Scenario& m_scenario;
    SwitchGraph& m_graph;
    std::vector<AccessLink>& m_accessLinks;
    const Cancellation& m_cancellation;
    bool m_hasChoiceOfAccessLinks;
    double m_work = 0;
    double m_busiestAccessLink = 0;
    double m_highestGoal = 0;
    IdVector<Arc, Arc> m_reverse;
    IdVector<Arc, float> m_baseWeights;
    IdVector<Arc, double> m_prices;
    IdVector<Arc, double> m_goals;
    IdVector<Arc, double> m_onArcs;
    std::vector<SwitchGraph::Weight> m_arcWeights;
    Outcome m_best;
};

} // namespace

void adaptWeights(Scenario& scenario, const Cancellation& cancellation) {
    Balancer(scenario, cancellation).run();
}

} // namespace espalier
