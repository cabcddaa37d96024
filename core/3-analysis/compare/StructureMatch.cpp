#include "base/Numbers.h"
#include "compare/DeviceMatch.h"
#include "import/Survey.h"

#include <QHash>

// A found device is the planned one that its neighbors' ports are meant for. Say "gpu17" has eight links, to
// port 5 of eight known leaves, except that one is on port 6. The plan has node05 on each port 5: seven votes
// for node05 and one for node06. So gpu17 is node05, and one cable is wrong.
// Where no neighbor is known, the start is a device whose pattern of ports occurs once in each design.
namespace espalier {
namespace {

using Signature = std::size_t;

struct VoteCount {
    DeviceId winner;
    int votes = 0;
    int voters = 0;

    /// Needs two thirds of the voters. With fewer, calling the other links wrong could move good cables.
    [[nodiscard]] bool isClear() const { return votes > 0 && 3 * votes >= 2 * voters; }
};

class StructureMatch {
public:
    explicit StructureMatch(DeviceMatch& match)
        : m_match(match), m_plan(match.plan()), m_found(match.found()) {}

    void run() {
        // The first pass may follow a crossed cable. The next ones mend that, with the neighbors known.
        constexpr int passes = 3;
        for (int pass = 0; pass < passes && !unmatched().empty(); ++pass) {
            spread(unmatched());
            if (pass == 0) {
                startFromSignatures();
            }
            dropUncertainPairs();
        }
    }

private:
    [[nodiscard]] bool needsMatch(DeviceId found) const {
        const Device& device = m_found.device(found);
        return !m_match.plannedOf(found).valid() && (device.isSwitch() || !isMadeUpName(device.name));
    }

    [[nodiscard]] std::vector<DeviceId> unmatched() const {
        std::vector<DeviceId> devices;
        for (const Device& device : m_found.design().devices) {
            if (needsMatch(device.id)) {
                devices.push_back(device.id);
            }
        }
        return devices;
    }

    [[nodiscard]] bool isMatchedByStructure(DeviceId found) const {
        return m_match.plannedOf(found).valid() && m_match.matchedBy(found) == MatchedBy::Structure;
    }

    /// With `independentOnly`, hosts that were matched by structure do not vote: they would only confirm the
    /// switches that identified them.
    [[nodiscard]] VoteCount votesFor(DeviceId found, bool independentOnly) {
        int voters = 0;
        m_votes.clear();
        for (const Attachment& link : m_found.attachments(found)) {
            if (link.peer == found || !m_match.plannedOf(link.peer).valid() ||
                (independentOnly && link.peerTier() == hostTier && isMatchedByStructure(link.peer))) {
                continue;
            }
            if (m_match.plannedPort(link.peer, link.peerPort) < 0) {
                continue;
            }
            ++voters;
            if (const Attachment* planned = m_match.plannedAt(link.peer, link.peerPort)) {
                m_votes.push_back(planned->peer);
            }
        }
        return countVotes(voters);
    }

    [[nodiscard]] VoteCount countVotes(int voters) {
        VoteCount tally{.voters = voters};
        std::ranges::sort(m_votes);
        for (auto first = m_votes.begin(); first != m_votes.end();) {
            const auto end = std::upper_bound(first, m_votes.end(), *first);
            if (end - first > tally.votes) {
                tally.winner = *first;
                tally.votes = static_cast<int>(end - first);
            }
            first = end;
        }
        return tally;
    }

    /// Pairs the candidates that have a clear vote, then their neighbors, and so on.
    void spread(std::vector<DeviceId> candidates) {
        while (!candidates.empty()) {
            std::vector<std::pair<VoteCount, DeviceId>> tallies;
            for (const DeviceId id : candidates) {
                if (const VoteCount tally = needsMatch(id) ? votesFor(id, false) : VoteCount();
                    tally.isClear()) {
                    tallies.emplace_back(tally, id);
                }
            }
            std::ranges::stable_sort(tallies, std::greater(),
                                     [](const auto& entry) { return entry.first.votes; });
            std::vector<DeviceId> paired;
            for (const auto& [tally, id] : tallies) {
                if (!m_match.foundOf(tally.winner).valid()) {
                    m_match.pair(id, tally.winner, MatchedBy::Structure);
                    paired.push_back(id);
                }
            }
            candidates = unmatchedNeighborsOf(paired);
        }
    }

    [[nodiscard]] std::vector<DeviceId> unmatchedNeighborsOf(const std::vector<DeviceId>& devices) const {
        std::vector<DeviceId> neighbors;
        for (const DeviceId id : devices) {
            for (const Attachment& link : m_found.attachments(id)) {
                if (!m_match.plannedOf(link.peer).valid()) {
                    neighbors.push_back(link.peer);
                }
            }
        }
        std::ranges::sort(neighbors);
        neighbors.erase(std::ranges::unique(neighbors).begin(), neighbors.end());
        return neighbors;
    }

    /// One link alone proves nothing: a cable on the wrong port would look just the same.
    void dropUncertainPairs() {
        std::vector<DeviceId> queue;
        IdVector<DeviceId, char> isQueued(m_found.design().devices.idLimit());
        const auto enqueue = [&](DeviceId id) {
            if (isQueued[id] == 0 && isMatchedByStructure(id)) {
                isQueued[id] = 1;
                queue.push_back(id);
            }
        };
        for (const Device& device : m_found.design().devices) {
            enqueue(device.id);
        }
        while (!queue.empty()) {
            const DeviceId id = queue.back();
            queue.pop_back();
            isQueued[id] = 0;
            VoteCount tally = votesFor(id, true);
            if (tally.voters == 0) {
                tally = votesFor(id, false);
            }
            if (tally.isClear() && tally.votes >= 2 && tally.winner == m_match.plannedOf(id)) {
                continue;
            }
            m_match.unpair(id);
            for (const Attachment& link : m_found.attachments(id)) {
                enqueue(link.peer);
            }
        }
    }

    /// For each found device, the map of its ports onto the common planned model that fits most of them.
    IdVector<DeviceId, const std::vector<int>*> likelyPorts() {
        constexpr int mostModels = 8;
        std::map<EquipmentPtr, int> counts;
        std::vector<EquipmentPtr> models;
        for (const Device& device : m_plan.design().devices) {
            if (++counts[device.equipment] == 1) {
                models.push_back(device.equipment);
            }
        }
        std::ranges::stable_sort(models, std::greater(),
                                 [&](const EquipmentPtr& model) { return counts[model]; });
        models.resize(std::min(countOf(models), mostModels));
        std::map<const Equipment*, const std::vector<int>*> best;
        IdVector<DeviceId, const std::vector<int>*> ports(m_found.design().devices.idLimit());
        for (const Device& device : m_found.design().devices) {
            const std::vector<int>*& bestMap = best[device.equipment.get()];
            if (bestMap == nullptr) {
                for (const EquipmentPtr& model : models) {
                    const std::vector<int>& places = m_match.portMaps().of(device.equipment, model);
                    if (bestMap == nullptr ||
                        std::ranges::count(places, -1) < std::ranges::count(*bestMap, -1)) {
                        bestMap = &places;
                    }
                }
            }
            ports[device.id] = bestMap;
        }
        return ports;
    }

    /// Each device's signature takes in its neighbors' and the ports between them, so it sees one hop
    /// further.
    template <typename PortOf>
    static void refine(const FabricIndex& index, IdVector<DeviceId, Signature>& signatures,
                       const PortOf& portOf) {
        IdVector<DeviceId, Signature> next(index.design().devices.idLimit());
        for (const Device& device : index.design().devices) {
            for (const Attachment& link : index.attachments(device.id)) {
                // A dump sees one network, so a switch's management link is no part of its signature.
                if (link.network == index.design().mainNetwork()) {
                    next[device.id] +=
                        qHash(qHashMulti(0, portOf(device.id, link.port), portOf(link.peer, link.peerPort),
                                         signatures[link.peer]),
                              1);
                }
            }
        }
        signatures = std::move(next);
    }

    static QHash<Signature, DeviceId> uniqueSignatures(const Design& design,
                                                       const IdVector<DeviceId, Signature>& signatures) {
        QHash<Signature, DeviceId> devices;
        for (const Device& device : design.devices) {
            devices.insert(signatures[device.id],
                           devices.contains(signatures[device.id]) ? DeviceId() : device.id);
        }
        return devices;
    }

    void startFromSignatures() {
        constexpr int mostHops = 4;
        if (unmatched().empty() || m_plan.design().devices.empty()) {
            return;
        }
        const IdVector<DeviceId, const std::vector<int>*> ports = likelyPorts();
        // The second try is for hosts whose adapters' names are not known.
        for (const bool withHostPorts : {true, false}) {
            IdVector<DeviceId, Signature> ofPlan(m_plan.design().devices.idLimit());
            IdVector<DeviceId, Signature> ofFound(m_found.design().devices.idLimit());
            for (int hops = 0; hops < mostHops && !unmatched().empty(); ++hops) {
                refine(m_plan, ofPlan, [&](DeviceId id, int port) {
                    return withHostPorts || m_plan.device(id).isSwitch() ? port : -1;
                });
                refine(m_found, ofFound, [&](DeviceId id, int port) {
                    return port >= 0 && (withHostPorts || m_found.device(id).isSwitch()) ? (*ports[id])[port]
                                                                                         : -1;
                });
                const QHash<Signature, DeviceId> planned = uniqueSignatures(m_plan.design(), ofPlan);
                const QHash<Signature, DeviceId> found = uniqueSignatures(m_found.design(), ofFound);
                std::vector<DeviceId> paired;
                for (const DeviceId id : unmatched()) {
                    const DeviceId partner = planned.value(ofFound[id]);
                    if (found.value(ofFound[id]) == id && partner.valid() &&
                        !m_match.foundOf(partner).valid()) {
                        m_match.pair(id, partner, MatchedBy::Structure);
                        paired.push_back(id);
                    }
                }
                spread(unmatchedNeighborsOf(paired));
            }
        }
        startFromPairsOfPorts(ports);
    }

    /// An absent spine spoils every leaf's signature. But in two tiers, a link's two port numbers tell its
    /// switches.
    void startFromPairsOfPorts(const IdVector<DeviceId, const std::vector<int>*>& ports) {
        const std::vector<DeviceId> open = unmatched();
        if (open.empty()) {
            return;
        }
        QHash<std::pair<int, int>, DeviceId> owners; // Invalid where several switches have such a link.
        for (const DeviceId id : m_plan.switches(m_plan.design().mainNetwork())) {
            for (const Attachment& link : m_plan.attachments(id)) {
                if (const std::pair<int, int> key(link.port, link.peerPort); link.peerTier() != hostTier) {
                    owners.insert(key, owners.contains(key) ? DeviceId() : id);
                }
            }
        }
        std::vector<DeviceId> paired;
        for (const DeviceId id : open) {
            m_votes.clear();
            for (const Attachment& link : m_found.attachments(id)) {
                if (m_found.device(id).isSwitch() && link.peerTier() != hostTier && link.plugged()) {
                    m_votes.push_back(
                        owners.value({(*ports[id])[link.port], (*ports[link.peer])[link.peerPort]}));
                }
            }
            std::erase(m_votes, DeviceId());
            if (const VoteCount tally = countVotes(countOf(m_votes));
                tally.votes >= 2 && tally.isClear() && !m_match.foundOf(tally.winner).valid()) {
                m_match.pair(id, tally.winner, MatchedBy::Structure);
                paired.push_back(id);
            }
        }
        spread(unmatchedNeighborsOf(paired));
    }

    DeviceMatch& m_match;
    const FabricIndex& m_plan;
    const FabricIndex& m_found;
    std::vector<DeviceId> m_votes; ///< Reused for every vote, to save allocations.
};

} // namespace

void matchByStructure(DeviceMatch& match) {
    StructureMatch(match).run();
}

} // namespace espalier
