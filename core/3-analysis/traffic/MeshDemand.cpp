#include "base/Numbers.h"
#include "traffic/Demand.h"

#include <cmath>

namespace espalier {
namespace {

/// Works out all-to-all demand without visiting pairs. Every endpoint first sends to its whole team, which
/// takes a few pools. Traffic inside a domain is then subtracted, once for each run of domains wired alike.
///
/// Example: two nodes of 2 GPUs, on leaves A and B, send 200 Gb/s to each peer. The pool has the sources
/// {A: 400, B: 400} and the targets {A: 2, B: 2}, so each leaf sends 800 to each. Subtracting 2 × 2 × 200
/// from A → A and from B → B leaves 800 each way between A and B.
class MeshDemand {
public:
    MeshDemand(Demand& demand, const SwitchGraph& graph, const Endpoints& endpoints,
               const OfferedTraffic& offer)
        : m_demand(demand), m_graph(graph), m_endpoints(endpoints), m_members(offer.members),
          m_classOf(endpoints.all.size()) {}

    void run() {
        findRuns();
        for (DomainRun& domainRun : m_runs) {
            for (EndpointClass& peers : domainRun.classes) {
                enterPools(domainRun, peers);
            }
        }
        for (DomainRun& domainRun : m_runs) {
            for (EndpointClass& peers : domainRun.classes) {
                sendToTeam(domainRun, peers);
            }
        }
        for (DomainRun& domainRun : m_runs) {
            writeDemand(domainRun);
        }
        for (Pool& pool : m_pools) {
            m_demand.pools.push_back({listed(pool.sources), listed(pool.targets)});
        }
    }

private:
    /// The endpoints of one domain that are on the same switches.
    struct EndpointClass {
        int team = 0;
        std::span<const AccessLink> accessLinks;
        double toEach = 0; ///< The Gb/s that one endpoint sends to each destination.
        int count = 0;
        int destinations = 0;
        std::vector<int> pools; ///< By access link, as are `sent` and `received`.
        std::vector<double> sent;
        std::vector<double> received;
    };

    /// Consecutive domains that have the same endpoint classes.
    struct DomainRun {
        std::vector<EndpointClass> classes;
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

    [[nodiscard]] bool belongs(int endpoint, const EndpointClass& peers) const {
        return m_members[endpoint].team == peers.team && m_members[endpoint].toEach == peers.toEach &&
               std::ranges::equal(m_endpoints.accessLinksOf(m_endpoints.all[endpoint]), peers.accessLinks,
                                  [](const AccessLink& left, const AccessLink& right) {
                                      return left.at == right.at && left.gbps == right.gbps &&
                                             left.weights == right.weights;
                                  });
    }

    [[nodiscard]] bool continues(const DomainRun& domainRun, int domain) const {
        const std::span<const Endpoint> members = m_endpoints.inDomain(domain);
        bool alike = members.size() == m_endpoints.inDomain(domainRun.firstDomain).size();
        for (int at = 0; alike && at < countOf(members); ++at) {
            alike =
                belongs(m_endpoints.domainStart[domain] + at,
                        domainRun.classes[m_classOf[m_endpoints.domainStart[domainRun.firstDomain] + at]]);
        }
        return alike;
    }

    void findRuns() {
        for (int domain = 0; domain < m_endpoints.domains(); ++domain) {
            if (!m_runs.empty() && continues(m_runs.back(), domain)) {
                ++m_runs.back().domains;
                continue;
            }
            std::vector<EndpointClass>& classes =
                m_runs.emplace_back(DomainRun{.firstDomain = domain}).classes;
            for (int at = m_endpoints.domainStart[domain]; at < m_endpoints.domainStart[domain + 1]; ++at) {
                const Endpoint& endpoint = m_endpoints.all[at];
                m_classOf[at] = static_cast<int>(
                    std::ranges::find_if(classes,
                                         [&](const EndpointClass& peers) { return belongs(at, peers); }) -
                    classes.begin());
                if (m_classOf[at] == countOf(classes)) {
                    classes.push_back(
                        {m_members[at].team, m_endpoints.accessLinksOf(endpoint), m_members[at].toEach});
                }
                ++classes[m_classOf[at]].count;
            }
        }
    }

    void enterPools(const DomainRun& domainRun, EndpointClass& peers) {
        const int members = domainRun.domains * peers.count;
        m_teamSize[peers.team] += members;
        IslandWeights islands;
        for (const AccessLink& accessLink : peers.accessLinks) {
            float& weight = islands[m_graph.islandOf(accessLink.at)];
            weight = std::max(weight, accessLink.weights.receiving);
        }
        for (const AccessLink& accessLink : peers.accessLinks) {
            const auto [entry, isNew] = m_poolsIn[{peers.team, m_graph.islandOf(accessLink.at)}].try_emplace(
                islands, countOf(m_pools));
            if (isNew) {
                m_pools.push_back({.example = peers.accessLinks});
            }
            const double share = members * targetShare(m_graph, peers.accessLinks, accessLink);
            m_pools[entry->second].targets[accessLink.at] += share;
            m_pools[entry->second].members += share;
            peers.pools.push_back(entry->second);
        }
        peers.sent.resize(peers.accessLinks.size());
        peers.received.resize(peers.accessLinks.size());
    }

    void sendToTeam(const DomainRun& domainRun, EndpointClass& peers) {
        int inSameDomain = 0;
        for (const EndpointClass& other : domainRun.classes) {
            if (other.team == peers.team) {
                inSameDomain += other.count;
            }
        }
        peers.destinations = m_teamSize[peers.team] - inSameDomain;
        const int members = domainRun.domains * peers.count;
        for (int out = 0; out < countOf(peers.accessLinks); ++out) {
            const AccessLink& accessLink = peers.accessLinks[out];
            for (const auto& [islands, id] : m_poolsIn[{peers.team, m_graph.islandOf(accessLink.at)}]) {
                Pool& pool = m_pools[id];
                const double part =
                    peers.toEach * sourceShare(m_graph, peers.accessLinks, accessLink, pool.example);
                pool.sources[accessLink.at] += members * part;
                pool.sentToEach += members * part;
                peers.sent[out] += part * pool.members;
            }
        }
    }

    void subtractLocal(const DomainRun& domainRun, EndpointClass& source, EndpointClass& target) {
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
                    {from.at, -part * domainRun.domains * source.count * target.count});
                source.sent[out] -= part * target.count;
                target.received[in] -= part * source.count;
            }
        }
    }

    void writeDemand(DomainRun& domainRun) {
        for (EndpointClass& source : domainRun.classes) {
            for (EndpointClass& target : domainRun.classes) {
                if (source.team == target.team) {
                    subtractLocal(domainRun, source, target);
                }
            }
        }
        for (EndpointClass& peers : domainRun.classes) {
            double sent = 0;
            for (int at = 0; at < countOf(peers.accessLinks); ++at) {
                peers.received[at] += m_pools[peers.pools[at]].sentToEach *
                                      targetShare(m_graph, peers.accessLinks, peers.accessLinks[at]);
                sent += peers.sent[at];
            }
            if (peers.toEach > 0) {
                const int members = domainRun.domains * peers.count;
                const double offered = peers.toEach * peers.destinations;
                m_demand.offered += members * offered;
                m_demand.routable += members * sent;
                m_demand.unreachablePairs += members * std::llround((offered - sent) / peers.toEach);
            }
        }
        const int first = m_endpoints.domainStart[domainRun.firstDomain];
        const int size = countOf(m_endpoints.inDomain(domainRun.firstDomain));
        for (int at = 0; at < size * domainRun.domains; ++at) {
            const EndpointClass& peers = domainRun.classes[m_classOf[first + at % size]];
            if (peers.team >= 0) {
                std::ranges::copy(peers.pools,
                                  m_demand.poolOf.begin() + m_endpoints.all[first + at].firstAccessLink);
            }
            std::ranges::copy(peers.sent,
                              m_demand.sent.begin() + m_endpoints.all[first + at].firstAccessLink);
            std::ranges::copy(peers.received,
                              m_demand.received.begin() + m_endpoints.all[first + at].firstAccessLink);
        }
    }

    Demand& m_demand;
    const SwitchGraph& m_graph;
    const Endpoints& m_endpoints;
    const std::vector<Membership>& m_members;
    std::vector<int> m_classOf; ///< For the endpoints of each run's first domain.
    std::vector<DomainRun> m_runs;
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
