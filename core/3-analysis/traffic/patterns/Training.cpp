#include "traffic/patterns/Training.h"

#include "base/Numbers.h"
#include "base/Seeded.h"

namespace espalier {
namespace {

/// Collects the traffic of an iteration. The offer holds bytes until atLineRate() turns them into Gb/s.
class Exchange {
public:
    explicit Exchange(const Endpoints& endpoints) : m_endpoints(endpoints), m_local(endpoints.all.size()) {}

    /// A ring inside each domain, then one across the domains for each position in a domain, as NCCL does.
    /// Example: with 2 domains of 4 GPUs and 8 GB, a GPU sends 2 × 3/4 × 8 = 12 GB inside its domain, and
    /// 2 × 1/2 × 8/4 = 2 GB to the other. (At 1 byte a second, ringAllReduceSeconds() gives bytes.)
    void allReduce(const std::vector<int>& group, double bytes) {
        std::vector<std::vector<int>> parts;
        std::map<int, std::size_t> partOf;
        for (const int member : group) {
            const std::size_t part = partOf.try_emplace(domainOf(member), parts.size()).first->second;
            parts.resize(partOf.size());
            parts[part].push_back(member);
        }
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const std::vector<int>& next = parts[(part + 1) % parts.size()];
            const int members = countOf(parts[part]);
            const int rings = std::max(members, countOf(next));
            for (const int member : parts[part]) {
                m_local[member] += ringAllReduceSeconds(bytes, members, 1);
            }
            for (int at = 0; parts.size() > 1 && at < rings; ++at) {
                send(parts[part][at % members], next[at % next.size()],
                     ringAllReduceSeconds(bytes / rings, countOf(parts), 1));
            }
        }
    }

    void allToAll(const std::vector<int>& group, double bytes) {
        m_offer.members.resize(m_endpoints.all.size());
        std::map<int, int> inDomain;
        for (const int member : group) {
            ++inDomain[domainOf(member)];
        }
        for (const int member : group) {
            m_offer.members[member] = {m_teams, bytes / countOf(group)};
            m_local[member] += bytes / countOf(group) * (inDomain[domainOf(member)] - 1);
        }
        ++m_teams;
    }

    void chain(const std::vector<int>& group, double bytes) {
        for (std::size_t at = 1; at < group.size(); ++at) {
            send(group[at - 1], group[at], bytes);
            send(group[at], group[at - 1], bytes);
        }
    }

    PlacedJob::Volumes atLineRate() {
        constexpr double bytesPerGigabit = 1e9 / 8;
        const std::vector<int> remote = remoteMembers(m_offer, m_endpoints);
        std::vector<double> sent(remote.size());
        for (int at = 0; at < countOf(m_offer.members); ++at) {
            sent[at] = m_offer.members[at].toEach * remote[at];
        }
        for (const Flow& flow : m_offer.flows) {
            sent[flow.source] += flow.gbps;
        }
        PlacedJob::Volumes volumes{std::move(m_offer), 0, std::ranges::max(sent), std::ranges::max(m_local)};
        for (int at = 0; at < countOf(sent); ++at) {
            volumes.seconds =
                std::max(volumes.seconds, sent[at] / (m_endpoints.all[at].gbps * bytesPerGigabit));
        }
        const double scale = volumes.seconds > 0 ? 1 / (volumes.seconds * bytesPerGigabit) : 0;
        for (Flow& flow : volumes.offer.flows) {
            flow.gbps *= scale;
        }
        for (Membership& member : volumes.offer.members) {
            member.toEach *= scale;
        }
        return volumes;
    }

private:
    [[nodiscard]] int domainOf(int endpoint) const { return m_endpoints.all[endpoint].domain; }

    void send(int source, int target, double bytes) {
        if (domainOf(source) == domainOf(target)) {
            m_local[source] += bytes;
        } else {
            m_offer.flows.push_back({source, target, bytes});
        }
    }

    const Endpoints& m_endpoints;
    OfferedTraffic m_offer;
    std::vector<double> m_local; ///< By endpoint, the bytes sent inside its domain.
    int m_teams = 0;
};

/// The GPUs in the order of the ranks, leaving those idle that would make a block of `block` straddle two
/// domains.
std::vector<int> slotsFor(const Endpoints& endpoints, const std::vector<int>& domains, int block) {
    std::vector<int> places;
    for (const int domain : domains) {
        const int size = countOf(endpoints.inDomain(domain));
        for (int at = 0; at < size - size % block; ++at) {
            places.push_back(endpoints.domainStart[domain] + at);
        }
    }
    return places;
}

} // namespace

PlacedJob::PlacedJob(const PatternInput& input)
    : m_endpoints(input.endpoints), m_job(jobFrom(input.settings, countOf(m_endpoints.all))) {
    std::vector<int> domains = shuffled(m_endpoints.domains(), input.settings.integer("seed"));
    if (input.settings.text("placement") == u"packed") {
        std::ranges::sort(domains);
    }
    // Keep TP and EP inside the domains if there is room, else TP, else use every GPU.
    for (const int block : {m_job.stride(Parallelism::Data), m_job.degree(Parallelism::Tensor), 1}) {
        m_endpointOf = slotsFor(m_endpoints, domains, block);
        const int copy = m_job.gpus() / m_job.degree(Parallelism::Data);
        if (countOf(m_endpointOf) >= (input.settings.has("dp") ? m_job.gpus() : copy)) {
            int& copies = m_job.degrees.at(static_cast<std::size_t>(Parallelism::Data));
            copies = std::min(copies, countOf(m_endpointOf) / copy);
            break;
        }
    }
}

void PlacedJob::forEachGroup(Parallelism phase,
                             const std::function<void(const std::vector<int>&)>& visit) const {
    const int stride = m_job.stride(phase);
    const int size = m_job.degree(phase);
    // With a stride of 2 and a size of 2, the groups are the ranks {0, 2}, {1, 3}, {4, 6}, {5, 7} and so on.
    std::vector<int> group(size);
    for (int number = 0; size > 1 && number < m_job.gpus() / size; ++number) {
        for (int at = 0; at < size; ++at) {
            group[at] = m_endpointOf[(number / stride * size + at) * stride + number % stride];
        }
        visit(group);
    }
}

std::pair<int, int> PlacedJob::spreadOf(Parallelism phase) const {
    int inDomain = 1;
    int mostDomains = 1;
    forEachGroup(phase, [&](const std::vector<int>& group) {
        // Ranks fill one domain after another, so a domain's members follow each other.
        int run = 1;
        int domains = 1;
        for (std::size_t at = 1; at < group.size(); ++at) {
            const bool isSame = m_endpoints.all[group[at]].domain == m_endpoints.all[group[at - 1]].domain;
            if (isSame) {
                ++run;
            } else {
                run = 1;
                ++domains;
            }
            inDomain = std::max(inDomain, run);
        }
        mostDomains = std::max(mostDomains, domains);
    });
    return {inDomain, mostDomains};
}

PlacedJob::Volumes PlacedJob::volumesOf(std::span<const Parallelism> phases) const {
    Exchange exchange(m_endpoints);
    for (const Parallelism phase : phases) {
        forEachGroup(phase, [&](const std::vector<int>& group) {
            if (phase == Parallelism::Expert) {
                exchange.allToAll(group, m_job.bytes(phase));
            } else if (phase == Parallelism::Pipeline) {
                exchange.chain(group, m_job.bytes(phase));
            } else {
                exchange.allReduce(group, m_job.bytes(phase));
            }
        });
    }
    return exchange.atLineRate();
}

OfferedTraffic training(const PatternInput& input) {
    const PlacedJob placed(input);
    const QString phase = input.settings.text("phase");
    OfferedTraffic offer = (phase == u"all" ? placed.volumesOf(parallelisms)
                                            : placed.volumesOf(std::array{parallelismNames.parse(phase)}))
                               .offer;
    offer.notes.push_back(Text::tr("The job is %1, of %2. The busiest GPU offers its line rate, and the "
                                   "others in proportion to their volumes.")
                              .with(describe(placed.job()), input.endpoints.all.size()));
    return offer;
}

} // namespace espalier
