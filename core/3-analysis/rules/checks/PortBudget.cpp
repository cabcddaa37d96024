#include "base/Numbers.h"
#include "edit/LinkEdits.h"
#include "model/Words.h"
#include "rules/Remedies.h"
#include "rules/checks/Checks.h"
#include "rules/checks/FullUnit.h"

namespace espalier {
namespace {

enum class Excess : std::uint8_t { Down, Up, Total, Unassigned };

/// A link to the wrong leaf or tier is left to another rule, even where it also found no port.
std::optional<Excess> excessOf(const Device& device, const PortUse& use, int misplaced) {
    const bool hasBudget = device.downPorts + device.upPorts > 0;
    if (hasBudget && use.down - misplaced > device.downPorts) {
        return Excess::Down;
    }
    if (hasBudget && use.up > device.upPorts) {
        return Excess::Up;
    }
    // A cage that lost a port is left to port-conflict.
    if (use.used + use.unassigned - misplaced > device.equipment->fabricPorts()) {
        return Excess::Total;
    }
    return use.unassigned > misplaced ? std::optional(Excess::Unassigned) : std::nullopt;
}

Design withFreePortsAssigned(const FabricIndex& index, const std::vector<DeviceId>& switches) {
    Design design = index.design();
    Patchboard board(design, index);
    for (const DeviceId id : switches) {
        for (const Attachment& link : index.attachments(id)) {
            if (link.network == index.device(id).network &&
                !endOf(design.links[link.link], link.side).port.assigned()) {
                remedies::assignFreePorts(board, id, {link.link});
            }
        }
    }
    return design;
}

class BudgetReporter {
public:
    BudgetReporter(RuleContext& context, Excess excess, const std::vector<DeviceId>& switches)
        : m_context(context), m_index(context.index()), m_design(context.design()), m_excess(excess),
          m_first(m_index.device(switches.front())),
          m_finding{.network = m_first.network, .devices = switches} {
        for (const DeviceId id : switches) {
            collectSurplus(m_index.device(id));
        }
    }

    void report() {
        if (m_excess == Excess::Unassigned) {
            describeUnassigned();
        } else if (m_excess == Excess::Down && m_first.tier == leafTier) {
            describeFullUnit();
        } else if (m_excess == Excess::Down) {
            describeFullGroup();
        } else {
            describeOverdrawn();
        }
        m_context.report(std::move(m_finding));
    }

private:
    /// Adds the links past the budget to the finding: those without a port, then those made by hand, then the
    /// newest; locked ones last.
    void collectSurplus(const Device& device) {
        std::vector<Attachment> links;
        std::ranges::copy_if(
            m_index.attachments(device.id), std::back_inserter(links), [&](const Attachment& link) {
                const bool inShare =
                    m_excess == Excess::Total || m_excess == Excess::Unassigned ||
                    (!link.withManager &&
                     link.direction == (m_excess == Excess::Up ? Direction::Up : Direction::Down));
                return link.network == device.network && inShare &&
                       link.port < device.equipment->fabricPorts();
            });
        std::ranges::stable_sort(links, {}, [&](const Attachment& link) {
            const Link& stored = m_design.links[link.link];
            const bool lacksPort = link.port < 0;
            return std::tuple(lacksPort, !stored.locked, stored.handMade);
        });
        const int fitting = linksThatFit(device, countOf(links));
        m_needed += countOf(links);
        m_room += fitting;
        for (int index = fitting; index < countOf(links); ++index) {
            m_finding.links.push_back(links[index].link);
        }
    }

    [[nodiscard]] int linksThatFit(const Device& device, int links) const {
        switch (m_excess) {
        case Excess::Down:
            return device.downPorts;
        case Excess::Up:
            return device.upPorts;
        case Excess::Total:
            return device.equipment->fabricPorts();
        case Excess::Unassigned:
            break;
        }
        return links - m_index.portUse(device.id).unassigned;
    }

    [[nodiscard]] std::vector<DeviceId> lowerEnds() const {
        std::vector<DeviceId> ends;
        for (const LinkId id : m_finding.links) {
            ends.push_back(m_design.links[id].a.device);
        }
        std::ranges::sort(ends);
        ends.erase(std::ranges::unique(ends).begin(), ends.end());
        return ends;
    }

    void describeUnassigned() {
        m_finding.title = Text::count(countOf(m_finding.links), Text::tr("%1 link has no port on %2"),
                                      Text::tr("%1 links have no port on %2"))
                              .with(words::names(m_design, m_finding.devices));
        m_finding.detail =
            Text::tr("%1, though there is room now.").with(remedies::listLinks(m_design, m_finding.links));
        m_finding.remedies = {
            {Text::tr("Assign free ports"), [switches = m_finding.devices](const FabricIndex& index) {
                 return withFreePortsAssigned(index, switches);
             }}};
    }

    void describeFullUnit() {
        const std::vector<DeviceId> hosts = lowerEnds();
        const Group& unit = m_design.groups[m_first.group];
        m_finding.title =
            Text::tr("%1 has %2 more than its leaves can take").with(unit.name, words::hosts(countOf(hosts)));
        m_finding.detail =
            Text::tr("%1 needs %2 down ports and has %3 set aside. Past the budget on %6: %4 of %5.")
                .with(m_first.name, m_index.portUse(m_first.id).down, m_first.downPorts,
                      words::links(countOf(m_finding.links)), words::names(m_design, hosts),
                      words::switches(countOf(m_finding.devices), leafTier));
        m_finding.devices.insert(m_finding.devices.end(), hosts.begin(), hosts.end());
        const bool areOwnNodes =
            unit.plan.node && std::ranges::all_of(hosts, [&](DeviceId id) {
                return m_design.devices[id].isNode() && m_design.devices[id].group == unit.id;
            });
        if (areOwnNodes) {
            m_finding.remedies = waysOutOfFullUnit(m_index, unit, hosts);
            m_finding.remediesAreChoices = m_finding.remedies.size() > 1;
        } else if (std::ranges::any_of(hosts,
                                       [&](DeviceId id) { return m_design.devices[id].group != unit.id; })) {
            // A host of another SU has strayed here.
            m_finding.remedies = {remedies::rewire({}, m_first.network, hosts)};
        }
    }

    void describeFullGroup() {
        const Text uppers = words::switches(countOf(m_finding.devices), m_first.tier);
        m_finding.title = Text::tr("%1 uplinks meet %2 ports on %3").with(m_needed, m_room, uppers);
        int lowers = 0;
        int uplinksPerSwitch = 0;
        for (const DeviceId id : m_index.switches(m_first.network)) {
            if (m_index.device(id).uplinkGroup == m_first.group) {
                ++lowers;
                uplinksPerSwitch = m_index.portUse(id).up;
            }
        }
        const remedies::Completion needed = remedies::completion(m_design, m_first.network);
        const Text arithmetic =
            lowers * uplinksPerSwitch == m_needed
                ? Text::tr("%1 × %2 uplinks = %3, but %4 × %5 ports = %6, so %7 have no port.")
                      .with(words::switches(lowers, tierBelow(m_first.tier)), uplinksPerSwitch, m_needed,
                            uppers, m_first.downPorts, m_room, words::links(m_needed - m_room))
                : Text::tr("Past the %1 down ports of %2: %3.")
                      .with(m_first.downPorts, m_first.name, remedies::listLinks(m_design, m_finding.links));
        m_finding.detail = Text::join(
            {arithmetic, needed.missing > 0 || needed.remedies.empty() ? needed.arithmetic : Text()}, " ");
        m_finding.remedies = needed.remedies;
    }

    void describeOverdrawn() {
        m_finding.title =
            (m_excess == Excess::Up ? Text::tr("Too many uplinks on %1") : Text::tr("Too many links on %1"))
                .with(words::names(m_design, m_finding.devices));
        m_finding.detail =
            (m_excess == Excess::Up ? Text::tr("%1 uplinks meet %2 set aside for them; past that: %3.")
                                    : Text::tr("%1 links meet %2; past that: %3."))
                .with(m_needed, words::ports(m_room), remedies::listLinks(m_design, m_finding.links));
        m_finding.remedies = {{{}, [links = m_finding.links](const FabricIndex& index) {
                                   return removeLinks(index.design(), links);
                               }}};
    }

    RuleContext& m_context;
    const FabricIndex& m_index;
    const Design& m_design;
    Excess m_excess;
    const Device& m_first;
    Finding m_finding;
    int m_needed = 0;
    int m_room = 0;
};

void checkHostEnds(RuleContext& context, const Device& host) {
    const Design& design = context.design();
    std::vector<LinkId> links;
    for (const Attachment& link : context.index().attachments(host.id)) {
        if (link.port < 0 && link.network != host.network &&
            !endOf(design.links[link.link], link.side).port.assigned()) {
            links.push_back(link.link);
        }
    }
    if (!links.empty()) {
        context.report(
            {.network = design.links[links.front()].network,
             .title = Text::tr("%1 has no port for %2").with(host.name, words::links(countOf(links))),
             .detail = Text::tr("%1.").with(remedies::listLinks(design, links)),
             .devices = {host.id},
             .links = links,
             .remedies = {remedies::replaceLinks(links)}});
    }
}

} // namespace

void checkPortBudget(RuleContext& context) {
    std::map<DeviceId, int> misplaced;
    for (const auto* links : {&context.linkFaults().wrongRail, &context.linkFaults().wrongPlane,
                              &context.linkFaults().wrongNetwork, &context.linkFaults().wrongHome}) {
        for (const Misplaced& link : *links) {
            ++misplaced[link.leaf];
        }
    }
    for (const LinkId id : context.linkFaults().outOfTier) {
        const Link& link = context.design().links[id];
        if (context.design().devices[link.a.device].tier < context.design().devices[link.b.device].tier) {
            ++misplaced[link.b.device];
        }
    }
    std::map<std::tuple<NetworkId, GroupId, Excess>, std::vector<DeviceId>> overdrawn;
    for (const Device& device : context.design().devices) {
        checkHostEnds(context, device);
        if (!device.isSwitch()) {
            continue;
        }
        const auto astray = misplaced.find(device.id);
        if (const auto excess = excessOf(device, context.index().portUse(device.id),
                                         astray == misplaced.end() ? 0 : astray->second)) {
            overdrawn[{device.network, device.group, *excess}].push_back(device.id);
        }
    }
    for (const auto& [kind, switches] : overdrawn) {
        BudgetReporter(context, std::get<Excess>(kind), switches).report();
    }
}

} // namespace espalier
