#include "base/Numbers.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"

#include <set>

namespace espalier {
namespace {

/// Tarjan's search for cut vertices and bridges, keeping only those that have leaves on both sides.
///
/// Example: in leaf A – spine S – leaf B, the search numbers A 1, S 2 and B 3. No other link leads from B to
/// a lower number, so S is a cut vertex and S – B a bridge. With a second spine, B reaches 1 and neither is.
class CutFinder {
public:
    CutFinder(const FabricIndex& index, NetworkId network)
        : m_index(index), m_network(network), m_visits(index.design().devices.idLimit()) {
        // Starting from a leaf puts one on the root's side of every cut.
        for (const DeviceId id : index.switches(network)) {
            if (index.device(id).tier == leafTier && m_visits[id].order == 0) {
                searchFrom(id);
            }
        }
        // An imported director is known to have several spine chips, so it is no single point of failure.
        std::erase_if(m_switches, [&](DeviceId id) {
            return index.device(id).hardware().isChassis &&
                   index.device(id).equipment->offeredModes().empty();
        });
        std::erase_if(m_links, [&](LinkId id) {
            const Link& link = index.design().links[id];
            return m_switches.contains(link.a.device) || m_switches.contains(link.b.device);
        });
    }

    [[nodiscard]] std::vector<DeviceId> switches() const { return {m_switches.begin(), m_switches.end()}; }

    [[nodiscard]] const std::vector<LinkId>& links() const { return m_links; }

private:
    struct Visit {
        int order = 0;  ///< When the search reached the switch, from 1; 0 until then.
        int lowest = 0; ///< The lowest order that the switch's subtree has a link to.
        bool leafBelow = false;
    };

    struct Step {
        DeviceId at;
        LinkId cameBy;
        std::span<const Attachment> untried;
    };

    Step enter(DeviceId id, LinkId cameBy) {
        ++m_clock;
        m_visits[id] = {m_clock, m_clock, m_index.device(id).tier == leafTier};
        return {id, cameBy, m_index.attachments(id)};
    }

    void searchFrom(DeviceId root) {
        std::vector<Step> path{enter(root, {})};
        while (!path.empty()) {
            Step& step = path.back();
            if (step.untried.empty()) {
                const Step done = step;
                path.pop_back();
                if (!path.empty()) {
                    returnTo(path.back().at, done);
                }
                continue;
            }
            const Attachment& link = step.untried.front();
            step.untried = step.untried.subspan(1);
            if (link.network != m_network || link.peerTier() == hostTier || link.link == step.cameBy ||
                (link.direction == Direction::Level &&
                 m_index.device(link.peer).plane != m_index.device(step.at).plane)) {
                continue;
            }
            if (m_visits[link.peer].order == 0) {
                path.push_back(enter(link.peer, link.link));
            } else {
                m_visits[step.at].lowest = std::min(m_visits[step.at].lowest, m_visits[link.peer].order);
            }
        }
    }

    void returnTo(DeviceId parent, const Step& child) {
        const Visit& below = m_visits[child.at];
        Visit& above = m_visits[parent];
        above.lowest = std::min(above.lowest, below.lowest);
        above.leafBelow |= below.leafBelow;
        if (below.leafBelow && below.lowest >= above.order && m_index.device(parent).tier > leafTier) {
            m_switches.insert(parent);
        }
        if (below.leafBelow && below.lowest > above.order) {
            m_links.push_back(child.cameBy);
        }
    }

    const FabricIndex& m_index;
    NetworkId m_network;
    IdVector<DeviceId, Visit> m_visits;
    int m_clock = 0;
    std::set<DeviceId> m_switches;
    std::vector<LinkId> m_links;
};

} // namespace

void checkSinglePointOfFailure(RuleContext& context) {
    const Design& design = context.design();
    for (const Network& network : design.networks) {
        const CutFinder cuts(context.index(), network.id);
        Finding finding{.network = network.id, .devices = cuts.switches(), .links = cuts.links()};
        if (finding.devices.empty() && finding.links.empty()) {
            continue;
        }
        const int count = countOf(finding.devices) + countOf(finding.links);
        const Text what =
            Text::join({words::names(design, finding.devices),
                        finding.links.empty() ? Text() : remedies::listLinks(design, finding.links)},
                       "; ");
        finding.title = count == 1 ? Text::tr("%1 is a single point of failure")
                                         .with(finding.links.empty()
                                                   ? what
                                                   : design.labelOf(design.links[finding.links.front()]))
                                   : Text::tr("The fabric has %1 single points of failure").with(count);
        finding.detail =
            Text::tr("Some leaves have only 1 path between them where they need 2, through %1.").with(what);
        for (const LinkId id : finding.links) {
            finding.devices.insert(finding.devices.end(),
                                   {design.links[id].a.device, design.links[id].b.device});
        }
        const bool canHaveTwo = std::ranges::none_of(context.index().switches(network.id), [&](DeviceId id) {
            return design.devices[id].upPorts == 1;
        });
        if (canHaveTwo) {
            finding.remedies = remedies::completion(design, network.id).remedies;
        }
        context.report(std::move(finding));
    }
}

} // namespace espalier
