#include "rules/checks/MisplacedLinks.h"

#include "base/Numbers.h"
#include "edit/LinkEdits.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "wiring/Reconcile.h"

namespace espalier {
namespace {

/// A shared set, because every finding of an SU refers to the same hosts.
using Hosts = std::shared_ptr<std::set<DeviceId>>;

Remedy moveToRightLeaves(Text action, NetworkId network, const Hosts& hosts) {
    return {std::move(action), [network, hosts](const FabricIndex& index) {
                Design design = index.design();
                Patchboard board(design, index);
                reconcileLinks(board, network,
                               {.only = *hosts, .moveHandMade = true, .keepEmptyHostPorts = true});
                return design;
            }};
}

class MisplacedReporter {
public:
    MisplacedReporter(RuleContext& context, Misplacement by)
        : m_context(context), m_design(context.design()), m_byRail(by == Misplacement::ByRail) {}

    void run(const std::vector<Misplaced>& links) {
        std::map<DeviceId, std::vector<Misplaced>> byHost;
        for (const Misplaced& link : links) {
            byHost[link.host].push_back(link);
            Hosts& hosts = m_hostsByUnit[m_design.devices[link.host].group];
            if (!hosts) {
                hosts = std::make_shared<std::set<DeviceId>>();
            }
            hosts->insert(link.host);
            m_allHosts->insert(link.host);
        }
        std::map<GroupId, std::vector<Misplaced>> loneByUnit;
        for (auto& [host, ofHost] : byHost) {
            takeCrossedPairs(ofHost);
            if (ofHost.size() == 1) {
                loneByUnit[m_design.devices[host].group].push_back(ofHost.front());
            } else if (!ofHost.empty()) {
                reportHost(ofHost);
            }
        }
        for (auto& [unit, lone] : loneByUnit) {
            takeCrossedPairs(lone);
            for (const Misplaced& link : lone) {
                reportHost({link});
            }
        }
    }

private:
    [[nodiscard]] int numberOf(const Misplaced& link) const {
        return m_byRail ? link.port->rail.value() : link.port->plane.value();
    }

    [[nodiscard]] Text whereItGoes(const Misplaced& link) const {
        const Device& leaf = m_design.devices[link.leaf];
        const Text wanted = (m_byRail ? Text::tr("rail %1") : Text::tr("plane %1")).with(numberOf(link));
        const Text served = m_byRail ? describe(leaf.rails) : Text::tr("plane %1").with(leaf.plane.value());
        const Link& stored = m_design.links[link.link];
        return Text::tr("%1 (%2) goes to %3 (%4)")
            .with(words::end(m_design, stored.a), wanted, words::end(m_design, stored.b), served);
    }

    void takeCrossedPairs(std::vector<Misplaced>& links) {
        for (std::size_t first = 0; first < links.size();) {
            const Misplaced one = links[first];
            const auto other = std::find_if(links.begin() + static_cast<std::ptrdiff_t>(first) + 1,
                                            links.end(), [&](const Misplaced& candidate) {
                                                return m_design.devices[candidate.leaf].serves(*one.port) &&
                                                       m_design.devices[one.leaf].serves(*candidate.port);
                                            });
            if (other == links.end()) {
                ++first;
                continue;
            }
            if (numberOf(one) < numberOf(*other)) {
                reportCrossed(one, *other);
            } else {
                reportCrossed(*other, one);
            }
            links.erase(other);
            links.erase(links.begin() + static_cast<std::ptrdiff_t>(first));
        }
    }

    void reportCrossed(const Misplaced& one, const Misplaced& other) {
        const Text hosts = words::names(m_design, one.host == other.host ? std::vector{one.host}
                                                                         : std::vector{one.host, other.host});
        Finding finding{.network = m_design.links[one.link].network,
                        .title = (m_byRail ? Text::tr("Rails %1 and %2 are crossed on %3")
                                           : Text::tr("Planes %1 and %2 are crossed on %3"))
                                     .with(numberOf(one), numberOf(other), hosts),
                        .detail = Text::tr("%1, and %2.").with(whereItGoes(one), whereItGoes(other)),
                        .devices = {one.host, other.host, one.leaf, other.leaf},
                        .links = {one.link, other.link}};
        finding.remedies = {
            {.action = Text::tr("Swap the two links"),
             .apply = [first = one.link, second = other.link](
                          const FabricIndex& index) { return swapUpperEnds(index.design(), first, second); },
             .actionGivesSize = true},
            // A swap is not enough where one of the links has no port.
            moveToRightLeaves(Text::tr("Move them to the right leaves"), finding.network,
                              std::make_shared<std::set<DeviceId>>(std::set{one.host, other.host}))};
        m_context.report(std::move(finding));
    }

    [[nodiscard]] DeviceId rightLeafFor(const Misplaced& link) const {
        for (const DeviceId id : m_context.index().members(m_design.devices[link.host].group)) {
            const Device& leaf = m_design.devices[id];
            if (leaf.network == m_design.links[link.link].network && leaf.serves(*link.port)) {
                return id;
            }
        }
        return {};
    }

    void reportHost(const std::vector<Misplaced>& links) {
        const Misplaced& first = links.front();
        const QString host = m_design.devices[first.host].name;
        Finding finding{.network = m_design.links[first.link].network, .devices = {first.host}};
        finding.title =
            links.size() == 1
                ? (m_byRail ? Text::tr("Rail %1 of %2 goes to the wrong leaf")
                            : Text::tr("Plane %1 of %2 goes to the wrong leaf"))
                      .with(numberOf(first), host)
                : Text::tr("%1 of %2 go to the wrong leaves").with(words::ports(countOf(links)), host);
        std::vector<Text> parts;
        bool fixable = true;
        for (const Misplaced& link : links) {
            parts.push_back(whereItGoes(link));
            finding.devices.push_back(link.leaf);
            finding.links.push_back(link.link);
            fixable = fixable && rightLeafFor(link).valid();
        }
        finding.detail = Text::tr("%1.").with(Text::list(parts, 3));
        if (fixable) {
            const GroupId unit = m_design.devices[first.host].group;
            // The right leaf may be full of other hosts' misplaced links, which then have to move too.
            Remedy forUnit =
                moveToRightLeaves(Text::tr("Move the misplaced links of %1").with(m_design.groups[unit].name),
                                  finding.network, m_hostsByUnit[unit]);
            forUnit.sharedAs = QString("misplaced %1 %2 %3")
                                   .arg(m_byRail ? "rails" : "planes")
                                   .arg(finding.network.value())
                                   .arg(unit.value());
            // The links in the way may come from another SU.
            Remedy forAll =
                moveToRightLeaves(Text::tr("Move all misplaced links"), finding.network, m_allHosts);
            forAll.sharedAs = forUnit.sharedAs.section(' ', 0, 2);
            finding.remedies = {moveToRightLeaves(links.size() == 1
                                                      ? Text::tr("Move it to the right leaf")
                                                      : Text::tr("Move them to the right leaves"),
                                                  finding.network,
                                                  std::make_shared<std::set<DeviceId>>(std::set{first.host})),
                                forUnit, forAll};
        }
        m_context.report(std::move(finding));
    }

    RuleContext& m_context;
    const Design& m_design;
    bool m_byRail;
    std::map<GroupId, Hosts> m_hostsByUnit;
    Hosts m_allHosts = std::make_shared<std::set<DeviceId>>();
};

} // namespace

void reportMisplaced(RuleContext& context, const std::vector<Misplaced>& links, Misplacement by) {
    MisplacedReporter(context, by).run(links);
}

} // namespace espalier
