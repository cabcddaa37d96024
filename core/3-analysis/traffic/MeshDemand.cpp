#include "base/Numbers.h"
#include "traffic/Demand.h"

#include <cmath>

namespace espalier {
namespace {

/// All-to-all without visiting pairs. Every endpoint sends to its whole team, which is a few pools; then what
/// it would send inside its own domain is taken back, once for each run of domains that are wired alike.
class MeshDemand {
public:
    MeshDemand(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints,
               const OfferedTraffic& offer)
        : m_demand(demand), m_graph(graph), m_endpoints(endpoints), m_members(offer.members),
          m_stationOf(endpoints.all.size()) {}

    void run() {
        findCohorts();
        for (Cohort& cohort : m_cohorts) {
            for (Station& station : cohort.stations) {
                enterPools(cohort, station);
            }
        }
        for (Cohort& cohort : m_cohorts) {
            for (Station& station : cohort.stations) {
                sendToTeam(cohort, station);
            }
        }
        for (Cohort& cohort : m_cohorts) {
            settle(cohort);
        }
        for (Pool& pool : m_pools) {
            m_demand.pools.push_back({listed(pool.sources), listed(pool.targets)});
        }
    }

private:
    /// The endpoints of one domain that are on the same switches.
    struct Station {
        int team = 0;
        std::span<const AccessLink> accessLinks;
        double toEach = 0; ///< What one of them sends to each destination.
        int count = 0;
        int destinations = 0;
        std::vector<int> pools; ///< By access link, as the next two.
        std::vector<double> sent;
        std::vector<double> received;
    };

    /// Domains in a row that have the same stations.
    struct Cohort {
        std::vector<Station> stations;
        int firstDomain = 0;
        int domains = 1;
    };

    /// The islands that an endpoint is in, each with the highest receiving weight of its access links there.
    using IslandWeights = std::map<Vertex, float>;

    /// The endpoints of a team that have the same IslandWeights, as seen from one of the islands.
    struct Pool {
        std::span<const AccessLink> example;
        std::map<Vertex, double> sources;
        std::map<Vertex, double> targets;
        double members = 0;
        double sentToEach = 0;
    };

    static std::vector<Amount> listed(const std::map<Vertex, double>& amounts) {
        std::vector<Amount> list;
        for (const auto& [at, value] : amounts) {
            list.push_back({at, value});
        }
        return list;
    }

    [[nodiscard]] bool belongs(int endpoint, const Station& station) const {
        return m_members[endpoint].team == station.team && m_members[endpoint].toEach == station.toEach &&
               std::ranges::equal(m_endpoints.accessLinksOf(m_endpoints.all[endpoint]), station.accessLinks,
                                  [](const AccessLink& left, const AccessLink& right) {
                                      return left.at == right.at && left.gbps == right.gbps &&
                                             left.weights == right.weights;
                                  });
    }

    [[nodiscard]] bool continues(const Cohort& cohort, int domain) const {
        const std::span<const Endpoint> members = m_endpoints.inDomain(domain);
        bool alike = members.size() == m_endpoints.inDomain(cohort.firstDomain).size();
        for (int at = 0; alike && at < countOf(members); ++at) {
            alike = belongs(m_endpoints.domainStart[domain] + at,
                            cohort.stations[m_stationOf[m_endpoints.domainStart[cohort.firstDomain] + at]]);
        }
        return alike;
    }

    void findCohorts() {
        for (int domain = 0; domain < m_endpoints.domains(); ++domain) {
            if (!m_cohorts.empty() && continues(m_cohorts.back(), domain)) {
                ++m_cohorts.back().domains;
                continue;
            }
            std::vector<Station>& stations = m_cohorts.emplace_back(Cohort{.firstDomain = domain}).stations;
            for (int at = m_endpoints.domainStart[domain]; at < m_endpoints.domainStart[domain + 1]; ++at) {
                const Endpoint& endpoint = m_endpoints.all[at];
                m_stationOf[at] = static_cast<int>(
                    std::ranges::find_if(stations,
                                         [&](const Station& station) { return belongs(at, station); }) -
                    stations.begin());
                if (m_stationOf[at] == countOf(stations)) {
                    stations.push_back(
                        {m_members[at].team, m_endpoints.accessLinksOf(endpoint), m_members[at].toEach});
                }
                ++stations[m_stationOf[at]].count;
            }
        }
    }

    void enterPools(const Cohort& cohort, Station& station) {
        const int members = cohort.domains * station.count;
        m_teamSize[station.team] += members;
        IslandWeights islands;
        for (const AccessLink& accessLink : station.accessLinks) {
            float& weight = islands[m_graph.islandOf(accessLink.at)];
            weight = std::max(weight, accessLink.weights.receiving);
        }
        for (const AccessLink& accessLink : station.accessLinks) {
            const auto [entry, isNew] =
                m_poolsIn[{station.team, m_graph.islandOf(accessLink.at)}].try_emplace(islands,
                                                                                       countOf(m_pools));
            if (isNew) {
                m_pools.push_back({.example = station.accessLinks});
            }
            const double share = members * targetShare(m_graph, station.accessLinks, accessLink);
            m_pools[entry->second].targets[accessLink.at] += share;
            m_pools[entry->second].members += share;
            station.pools.push_back(entry->second);
        }
        station.sent.resize(station.accessLinks.size());
        station.received.resize(station.accessLinks.size());
    }

    void sendToTeam(const Cohort& cohort, Station& station) {
        int neighbors = 0;
        for (const Station& other : cohort.stations) {
            neighbors += other.team == station.team ? other.count : 0;
        }
        station.destinations = m_teamSize[station.team] - neighbors;
        const int members = cohort.domains * station.count;
        for (int out = 0; out < countOf(station.accessLinks); ++out) {
            const AccessLink& accessLink = station.accessLinks[out];
            for (const auto& [islands, id] : m_poolsIn[{station.team, m_graph.islandOf(accessLink.at)}]) {
                Pool& pool = m_pools[id];
                const double part =
                    station.toEach * sourceShare(m_graph, station.accessLinks, accessLink, pool.example);
                pool.sources[accessLink.at] += members * part;
                pool.sentToEach += members * part;
                station.sent[out] += part * pool.members;
            }
        }
    }

    void takeBack(const Cohort& cohort, Station& source, Station& target) {
        for (int out = 0; out < countOf(source.accessLinks); ++out) {
            const AccessLink& from = source.accessLinks[out];
            const double leaving =
                source.toEach * sourceShare(m_graph, source.accessLinks, from, target.accessLinks);
            for (int in = 0; leaving > 0 && in < countOf(target.accessLinks); ++in) {
                const AccessLink& to = target.accessLinks[in];
                if (m_graph.islandOf(to.at) != m_graph.islandOf(from.at)) {
                    continue;
                }
                const double part = leaving * targetShare(m_graph, target.accessLinks, to);
                m_demand.into[to.at].push_back(
                    {from.at, -part * cohort.domains * source.count * target.count});
                source.sent[out] -= part * target.count;
                target.received[in] -= part * source.count;
            }
        }
    }

    void settle(Cohort& cohort) {
        for (Station& source : cohort.stations) {
            for (Station& target : cohort.stations) {
                if (source.team == target.team) {
                    takeBack(cohort, source, target);
                }
            }
        }
        for (Station& station : cohort.stations) {
            double sent = 0;
            for (int at = 0; at < countOf(station.accessLinks); ++at) {
                station.received[at] += m_pools[station.pools[at]].sentToEach *
                                        targetShare(m_graph, station.accessLinks, station.accessLinks[at]);
                sent += station.sent[at];
            }
            if (station.toEach > 0) {
                const int members = cohort.domains * station.count;
                const double offered = station.toEach * station.destinations;
                m_demand.offered += members * offered;
                m_demand.routable += members * sent;
                m_demand.unreachablePairs += members * std::llround((offered - sent) / station.toEach);
            }
        }
        const int first = m_endpoints.domainStart[cohort.firstDomain];
        const int size = countOf(m_endpoints.inDomain(cohort.firstDomain));
        for (int at = 0; at < size * cohort.domains; ++at) {
            const Station& station = cohort.stations[m_stationOf[first + at % size]];
            if (station.team >= 0) {
                std::ranges::copy(station.pools,
                                  m_demand.poolOf.begin() + m_endpoints.all[first + at].firstAccessLink);
            }
            std::ranges::copy(station.sent,
                              m_demand.sent.begin() + m_endpoints.all[first + at].firstAccessLink);
            std::ranges::copy(station.received,
                              m_demand.received.begin() + m_endpoints.all[first + at].firstAccessLink);
        }
    }

    Demand& m_demand;
    const SwitchGraph& m_graph;
    const Endpoints& m_endpoints;
    const std::vector<Membership>& m_members;
    std::vector<int> m_stationOf; ///< For the endpoints of each cohort's first domain.
    std::vector<Cohort> m_cohorts;
    std::vector<Pool> m_pools;
    std::map<std::pair<int, Vertex>, std::map<IslandWeights, int>> m_poolsIn;
    std::map<int, int> m_teamSize;
};

} // namespace

void addTeams(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints,
              const OfferedTraffic& offer) {
    MeshDemand(demand, graph, endpoints, offer).run();
}

} // namespace espalier
