#include "base/Seeded.h"
#include "traffic/routing/Router.h"

#include <cmath>

namespace espalier {
namespace {

constexpr qint64 mostFlows = 1'000'000;

class Ecmp : public Router {
public:
    explicit Ecmp(const Scenario& routed)
        : Router(routed), m_seed(scramble(routed.settings.integer("seed"), 0)),
          m_perPair(routed.settings.integer("flows_per_pair")), m_teams(teamsOf(routed.offer)) {
        const std::vector<int> remote = remoteMembers(routed.offer, routed.endpoints);
        m_flows = countOf(routed.demand.legs);
        for (const AccessLink& accessLink : routed.endpoints.accessLinks) {
            m_flows += remote[accessLink.endpoint];
        }
        m_flows *= m_perPair;
        m_stride = std::max<qint64>(1, divideUp(m_flows, mostFlows));
        if (m_stride > 1) {
            m_evenSplit = sprayRouter(routed);
        }
    }

    Carried carry(const Cancellation& cancellation) override {
        Carried carried = nothingCarried();
        for (const int accessLink : scenario().accessLinksInSearchOrder()) {
            cancellation.throwIfRequested();
            forEachFlowInto(accessLink, [&](const Leg& leg, int number) {
                walk(leg, number, [&](Lane lane) {
                    carried[lane] += leg.gbps * static_cast<double>(m_stride) / m_perPair;
                });
            });
        }
        if (m_evenSplit) {
            // A sample of one in n scatters √n times as far around the even split as all the flows would.
            const Carried even = m_evenSplit->carry(cancellation);
            for (Lane lane(0); carried.covers(lane); lane = Lane(lane.value() + 1)) {
                carried[lane] = even[lane] + (carried[lane] - even[lane]) / std::sqrt(m_stride);
            }
        }
        return carried;
    }

    void trace(const Leg& leg, const Visit& visit) override {
        if (m_evenSplit) {
            m_evenSplit->trace(leg, visit);
            return;
        }
        for (int number = 0; number < m_perPair; ++number) {
            walk(leg, number, [&](Lane lane) { visit(lane, 1.0 / m_perPair); });
        }
    }

    double shareOn(Lane lane, const Leg& leg) override {
        return m_evenSplit ? m_evenSplit->shareOn(lane, leg) : Router::shareOn(lane, leg);
    }

    void legsInto(int accessLink, std::vector<Leg>& legs) override {
        if (m_evenSplit) {
            m_evenSplit->legsInto(accessLink, legs);
            return;
        }
        legs.clear();
        forEachFlowInto(accessLink, [&](const Leg& leg, int number) {
            if (number == 0) {
                legs.push_back(leg);
            }
        });
    }

    [[nodiscard]] Text note() const override {
        return m_stride == 1 ? Text()
                             : Text::tr("There are %1 flows, so one in %2 is sampled, and its scatter around "
                                        "the even split is scaled down to that of them all.")
                                   .with(m_flows, m_stride);
    }

private:
    /// Calls `take` for every flow into the access link or, when sampling, for a random one of every
    /// m_stride.
    template <class Take>
    void forEachFlowInto(int accessLink, Take take) {
        const Scenario& routed = scenario();
        const std::span<const Leg> singles = routed.demand.legsInto(accessLink);
        const int target = routed.endpoints.accessLinks[accessLink].endpoint;
        const std::span<const int> team = routed.demand.poolOf[accessLink] < 0
                                              ? std::span<const int>()
                                              : m_teams[routed.offer.members[target].team];
        const qint64 count = qint64{countOf(singles) + countOf(team)} * m_perPair;
        for (qint64 block = 0; block < count; block += m_stride) {
            const qint64 flow =
                block + static_cast<qint64>(scramble(scramble(~m_seed, accessLink), block) % m_stride);
            const qint64 pair = flow / m_perPair;
            const auto number = static_cast<int>(flow % m_perPair);
            if (pair < countOf(singles)) {
                take(singles[pair], number);
            } else if (flow < count && routed.endpoints.all[team[pair - countOf(singles)]].domain !=
                                           routed.endpoints.all[target].domain) {
                const int source = team[pair - countOf(singles)];
                m_legs.clear();
                addLegs(m_legs, graph(), routed.endpoints, source, accessLink,
                        routed.offer.members[source].toEach);
                for (const Leg& leg : m_legs) {
                    take(leg, number);
                }
            }
        }
    }

    /// Calls `take` for each lane on the path of one flow.
    /// Example: a switch has next hops of 400, 400 and 2 × 400 Gb/s. A hash of 0.6 is the point 960 of 1,600,
    /// which is 160 into the third hop, and so on the first of its two links.
    template <class Take>
    void walk(const Leg& leg, int number, Take take) {
        const ShortestPathDag& dag = dagTo(leg.to);
        const std::uint64_t flow = scramble(scramble(scramble(m_seed, leg.from), leg.to), number);
        for (Vertex at = leg.at; at != dag.target();) {
            const ShortestPathDag::NextHops nextHops = dag.nextHopsFrom(at);
            // Each switch hashes in its own way, and weighs its links by speed.
            double point = shareOf(scramble(flow, at.value())) * nextHops.gbps;
            int choice = 0;
            while (choice + 1 < nextHops.size() && point >= graph().headOf(nextHops[choice]).gbps) {
                point -= graph().headOf(nextHops[choice++]).gbps;
            }
            std::span<const LaneTable::Entry> parallel = lanes().of(nextHops[choice]);
            for (; parallel.size() > 1 && point >= parallel.front().gbps; parallel = parallel.subspan(1)) {
                point -= parallel.front().gbps;
            }
            take(parallel.front().lane);
            at = graph().headOf(nextHops[choice]).vertex;
        }
    }

    std::uint64_t m_seed;
    int m_perPair;
    std::vector<std::vector<int>> m_teams;
    qint64 m_flows = 0;
    qint64 m_stride = 1;
    std::unique_ptr<Router> m_evenSplit; ///< The even split; null unless flows are sampled.
    std::vector<Leg> m_legs;
};

} // namespace

std::unique_ptr<Router> ecmpRouter(const Scenario& scenario) {
    return std::make_unique<Ecmp>(scenario);
}

} // namespace espalier
