#include "wiring/MeshWiring.h"

#include "base/Cancellation.h"
#include "base/Numbers.h"

namespace espalier {
namespace {

/// The uplinks that one switch lacks once its surplus links are unplugged.
struct Shortfall {
    DeviceId lower;
    std::vector<DeviceId> wanted; ///< An upper switch for each missing link.
    std::vector<LinkId> loose;    ///< Unplugged uplinks, which are reused before new links are made.
};

/// One group of upper switches, and the lower switches whose uplinks go to that group. A column is the index
/// of an upper switch.
///
/// Example: 3 leaves with 8 uplinks each, under 3 spines of 16 ports. Every leaf gets 8 / 3 = 2 links to each
/// spine, and the remaining 2 go round robin. The leaves end with 3-3-2, 3-2-3 and 2-3-3 links, and every
/// spine with 8.
class Mesh {
public:
    Mesh(Patchboard& board, const WiringOptions& options, std::vector<DeviceId> lowers,
         std::vector<DeviceId> uppers)
        : m_board(board), m_design(board.design()), m_options(options), m_lowers(std::move(lowers)),
          m_uppers(std::move(uppers)) {
        int mostUplinks = 0;
        for (const DeviceId id : m_lowers) {
            m_allUplinks += m_design.devices[id].upPorts;
            mostUplinks = std::max(mostUplinks, m_design.devices[id].upPorts);
        }
        // With more switches than uplinks some pairs of leaves would share none, so the surplus stays idle.
        if (!options.overfill && countOf(m_uppers) > mostUplinks) {
            m_uppers.resize(mostUplinks);
        }

        m_extras.resize(m_uppers.size());
        const Device& lower = m_design.devices[m_lowers.front()];
        const FabricSpec& spec = m_design.networks[lower.network].spec;
        int ports = 0;
        for (const DeviceId id : m_uppers) {
            ports += m_design.devices[id].downPorts;
        }
        m_isUnevenByIntent = (lower.tier == leafTier ? spec.spine : spec.core).count && ports >= m_allUplinks;
    }

    void unplugSurplus(std::vector<Shortfall>& shortfalls) {
        for (const DeviceId lower : m_lowers) {
            if (m_options.covers(lower)) {
                shortfalls.push_back(settle(m_design.devices[lower]));
            }
        }
    }

private:
    static constexpr int noColumn = -1;

    /// The links between one lower and one upper switch.
    struct LinkCounts {
        int fixed = 0;   ///< Links that may not move.
        int present = 0; ///< All existing links, fixed ones included.
        int locked = 0;
        int target = 0;
        int limit = 0;     ///< The most that the target may be raised to.
        int fairShare = 0; ///< The upper switch's ports, shared over the lower switches.
    };

    [[nodiscard]] int width() const { return countOf(m_uppers); }

    /// noColumn if the link leaves the mesh, or has no upper port and is to be replugged.
    [[nodiscard]] int columnOf(const Link& link) const {
        const auto found = std::ranges::lower_bound(m_uppers, link.b.device);
        if (found == m_uppers.end() || *found != link.b.device) {
            return noColumn;
        }
        const bool isCounted =
            m_design.portAt(link.b) != nullptr || !m_options.mayMove(m_design, link) ||
            (m_options.overfill && !m_board.portInBudget(*found, Direction::Down).assigned());
        return isCounted ? static_cast<int>(found - m_uppers.begin()) : noColumn;
    }

    Shortfall settle(const Device& lower) {
        std::vector<LinkId> uplinks = m_board.linksOf(lower.id);
        std::erase_if(uplinks, [&](LinkId id) {
            const Link& link = m_design.links[id];
            return link.network != lower.network || link.a.device != lower.id ||
                   m_design.devices[link.b.device].tier <= lower.tier;
        });
        std::vector<LinkCounts> counts(m_uppers.size());
        int budget = lower.upPorts;
        for (const LinkId id : uplinks) {
            const int fixed = m_options.mayMove(m_design, m_design.links[id]) ? 0 : 1;
            if (const int column = columnOf(m_design.links[id]); column != noColumn) {
                ++counts[column].present;
                counts[column].fixed += fixed;
                if (m_design.links[id].locked) {
                    ++counts[column].locked;
                }
            } else {
                budget -= fixed;
            }
        }
        if (width() > 0) {
            setTargets(lower, budget, counts);
        }

        Shortfall shortfall{.lower = lower.id};
        int kept = 0;
        for (const LinkCounts& links : counts) {
            kept += std::min(links.present, links.target);
        }
        if (kept == countOf(uplinks)) {
            uplinks.clear(); // The usual case, with nothing to unplug.
        }
        // Links are unplugged from the back: hand-made links first, where they may move, then the newest, and
        // locked links last.
        std::ranges::stable_sort(uplinks, {}, [&](LinkId id) {
            return std::pair(!m_design.links[id].locked, m_design.links[id].handMade);
        });
        for (auto id = uplinks.rbegin(); id != uplinks.rend(); ++id) {
            const int column = columnOf(m_design.links[*id]);
            if (m_options.mayMove(m_design, m_design.links[*id]) &&
                (column == noColumn || counts[column].present > counts[column].target)) {
                if (column != noColumn) {
                    --counts[column].present;
                }
                m_board.unplugUpperEnd(*id);
                shortfall.loose.push_back(*id);
            }
        }
        for (int column = 0; column < width(); ++column) {
            shortfall.wanted.insert(shortfall.wanted.end(),
                                    std::max(0, counts[column].target - counts[column].present),
                                    m_uppers[column]);
        }
        return shortfall;
    }

    void setTargets(const Device& lower, int budget, std::vector<LinkCounts>& counts) {
        for (int column = 0; column < width(); ++column) {
            const int fairShare =
                static_cast<int>(std::int64_t{m_design.devices[m_uppers[column]].downPorts} * lower.upPorts /
                                 std::max(1, m_allUplinks));
            LinkCounts& links = counts[column];
            links.fairShare = fairShare;
            links.limit = divideUp(lower.upPorts, width());
            if (!m_options.overfill && !m_isUnevenByIntent) {
                links.limit = std::min(links.limit, std::max(1, fairShare));
            }
            links.target = std::max(links.fixed, std::min(links.limit, lower.upPorts / width()));
            budget -= links.target;
        }
        // Fixed links can overdraw the budget: give up links that are not there yet, then others.
        for (const bool evenIfPresent : {false, true}) {
            for (LinkCounts& links : counts) {
                const int cut = std::clamp(
                    -budget, 0, std::max(0, links.target - (evenIfPresent ? links.fixed : links.present)));
                links.target -= cut;
                budget += cut;
            }
        }
        dealRemainder(budget, lower.upPorts < width(), counts);
    }

    /// Where the number of upper switches does not divide the uplinks, some columns get one more link: first
    /// those that have such a link already, then the others round robin.
    void dealRemainder(int remainder, bool sparse, std::vector<LinkCounts>& counts) {
        const int evenExtras = divideUp(std::max(0, remainder) * countOf(m_lowers), width());
        const auto give = [&](int column) {
            if (remainder > 0 && counts[column].target < counts[column].limit) {
                ++counts[column].target;
                ++m_extras[column];
                --remainder;
            }
        };
        for (int column = 0; column < width(); ++column) {
            if (counts[column].locked > counts[column].target) {
                give(column);
            }
        }
        for (int column = 0; column < width(); ++column) {
            if (counts[column].present > counts[column].target && m_extras[column] < evenExtras) {
                give(column);
            }
        }
        for (int step = 0; step < width() && remainder > 0; ++step) {
            // Shifting each round keeps switches with fewer uplinks than spines from forming islands.
            give((m_roundRobin + (sparse ? m_roundRobin / width() : 0)) % width());
            ++m_roundRobin;
        }
        for (int column = 0; column < width(); ++column) {
            give(column);
        }
        // Links that a smaller switch of the group cannot take stay where they are.
        for (LinkCounts& links : counts) {
            const int kept = std::clamp(std::min(links.present, links.fairShare) - links.target, 0,
                                        std::max(0, remainder));
            links.target += kept;
            remainder -= kept;
        }
    }

    Patchboard& m_board;
    const Design& m_design;
    const WiringOptions& m_options;
    std::vector<DeviceId> m_lowers;
    std::vector<DeviceId> m_uppers; ///< In the order of their ids.
    std::vector<int> m_extras;      ///< By column: the links dealt by dealRemainder().
    int m_allUplinks = 0;
    int m_roundRobin = 0;
    /// The stated number of upper switches has ports for every uplink, even if it does not divide them.
    bool m_isUnevenByIntent = false;
};

void plug(Patchboard& board, NetworkId network, Shortfall& shortfall, bool overfill) {
    for (const DeviceId upper : shortfall.wanted) {
        const LinkEnd end{upper, board.portInBudget(upper, Direction::Down)};
        if (!end.port.assigned() && !overfill) {
            continue;
        }
        while (!shortfall.loose.empty() &&
               board.design().portAt(board.design().links[shortfall.loose.back()].a) == nullptr) {
            board.remove(shortfall.loose.back());
            shortfall.loose.pop_back();
        }
        if (!shortfall.loose.empty()) {
            board.moveUpperEnd(shortfall.loose.back(), end);
            shortfall.loose.pop_back();
        } else if (const Port port = board.portInBudget(shortfall.lower, Direction::Up); port.assigned()) {
            board.connect(network, {shortfall.lower, port}, end);
        }
    }
    for (const LinkId id : shortfall.loose) {
        board.remove(id);
    }
}

} // namespace

void wireMeshes(Patchboard& board, NetworkId network, const WiringOptions& options) {
    const Design& design = board.design();
    std::set<GroupId> wanted;
    for (const DeviceId id : options.only) {
        if (const Device& device = design.devices[id]; device.network == network) {
            wanted.insert(device.uplinkGroup);
        }
    }
    if (wanted.empty() && !options.only.empty()) {
        return;
    }
    std::map<std::pair<Tier, GroupId>, std::vector<DeviceId>> lowersOf;
    for (const Device& device : design.devices) {
        if (device.network == network && device.uplinkGroup.valid() &&
            (wanted.empty() || wanted.contains(device.uplinkGroup))) {
            lowersOf[{device.tier, device.uplinkGroup}].push_back(device.id);
        }
    }
    // All surplus links are unplugged first, because a port that one mesh frees may be needed by another.
    std::vector<Shortfall> shortfalls;
    for (auto& [key, lowers] : lowersOf) {
        Cancellation::current().throwIfRequested();
        Mesh(board, options, std::move(lowers), board.members(key.second)).unplugSurplus(shortfalls);
    }
    for (Shortfall& shortfall : shortfalls) {
        Cancellation::current().throwIfRequested();
        plug(board, network, shortfall, options.overfill);
    }
}

} // namespace espalier
