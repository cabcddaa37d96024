#include "compare/Doubts.h"

#include "base/Grouping.h"
#include "base/Numbers.h"
#include "import/Survey.h"
#include "model/Words.h"

#include <set>

namespace espalier {
namespace {

bool joinsSwitches(const Design& design, const Link& link) {
    return design.devices[link.a.device].network == link.network && design.devices[link.a.device].isSwitch();
}

} // namespace

Doubts::Doubts(const DeviceMatch& match, bool isRevision)
    : m_match(match), m_isRevision(isRevision), m_isDoubtful(match.found().design().devices.idLimit()) {
    doubtUnmatchedDevices();
    if (!isRevision) {
        findCoveredDevices();
        findWhetherOnlyHostLinksAreListed();
        doubtUnknownPorts();
        doubtPortsThatAllHostsHaveCrossed();
    }
}

bool Doubts::isFoundDoubtful(const LinkEnd& end) const {
    const int port = m_match.found().device(end.device).equipment->indexOf(end.port);
    if (m_isRevision || m_match.isPortStated(end.device, port)) {
        return false;
    }
    return m_isDoubtful[end.device] != 0 ||
           (m_match.plannedOf(end.device).valid() && port >= 0 && m_match.plannedPort(end.device, port) < 0);
}

bool Doubts::isPlannedDoubtful(DeviceId device) const {
    const DeviceId found = m_match.foundOf(device);
    if (!found.valid()) {
        return m_hasDoubtfulUnmatched && !m_isRevision;
    }
    return !m_isRevision &&
           (m_isDoubtful[found] != 0 ||
            std::ranges::any_of(m_match.found().attachments(found), [&](const Attachment& link) {
                return link.port >= 0 && m_match.plannedPort(found, link.port) < 0;
            }));
}

bool Doubts::wouldBeSeen(const Link& planned) const {
    if (m_listsOnlyHostLinks && joinsSwitches(m_match.plan().design(), planned)) {
        return false;
    }
    return !m_covered || m_covered->contains(planned.a.device) || m_covered->contains(planned.b.device);
}

/// LLDP, or a dump that is cut off, shows a link only if one of its ends has given its list of neighbors. A
/// device that such a list should have shown, and that is nowhere, is absent, with all its links.
void Doubts::findCoveredDevices() {
    const Design& found = m_match.found().design();
    if (std::ranges::none_of(found.devices, &Device::isSeenOnlyByNeighbors)) {
        return;
    }
    std::set<DeviceId>& covered = m_covered.emplace();
    std::vector<DeviceId> silent;
    for (const Device& device : found.devices) {
        const DeviceId planned = m_match.plannedOf(device.id);
        if (!planned.valid()) {
            continue;
        }
        if (device.isSeenOnlyByNeighbors) {
            if (m_match.plan().device(planned).isSwitch()) {
                silent.push_back(planned);
            }
            continue;
        }
        covered.insert(planned);
        for (const Attachment& link : m_match.plan().attachments(planned)) {
            if (!m_match.foundOf(link.peer).valid() && !m_hasDoubtfulUnmatched) {
                covered.insert(link.peer);
            }
        }
    }
    if (!silent.empty()) {
        m_notes.push_back(Text::tr("Seen by their neighbors, but without a list of their own: %1.")
                              .with(words::names(m_match.plan().design(), silent)));
    }
}

/// A crew's sheet often has only the hosts' links, which says nothing of the spines.
void Doubts::findWhetherOnlyHostLinksAreListed() {
    const auto hasLinksBetweenSwitches = [](const Design& design) {
        return std::ranges::any_of(design.links,
                                   [&](const Link& link) { return joinsSwitches(design, link); });
    };
    const Design& found = m_match.found().design();
    // A switch's own list of neighbors would show its uplinks.
    m_listsOnlyHostLinks =
        !m_covered && !hasLinksBetweenSwitches(found) && hasLinksBetweenSwitches(m_match.plan().design());
    if (m_listsOnlyHostLinks) {
        m_notes.push_back(Text::tr("The file has no link between two switches. Either it lists only the "
                                   "hosts' links, or none of the others is cabled."));
    }
}

void Doubts::doubtUnmatchedDevices() {
    bool isSwitchUnseen = false;
    bool isHostUnseen = false;
    for (const Device& device : m_match.plan().design().devices) {
        if (!m_match.foundOf(device.id).valid() && !m_match.plan().attachments(device.id).empty()) {
            if (device.isSwitch()) {
                isSwitchUnseen = true;
            } else {
                isHostUnseen = true;
            }
        }
    }
    std::vector<DeviceId> unmatched;
    for (const Device& device : m_match.found().design().devices) {
        if (m_match.plannedOf(device.id).valid()) {
            continue;
        }
        unmatched.push_back(device.id);
        // A sheet does not say which devices are switches, so a switch with few links may be read as a host.
        const bool mayBePlanned = isSwitchUnseen || (!device.isSwitch() && isHostUnseen);
        if (mayBePlanned || isMadeUpName(device.name)) {
            m_isDoubtful[device.id] = 1;
            m_hasDoubtfulUnmatched = true;
        }
    }
    if (!unmatched.empty() && countOf(unmatched) == m_match.found().design().devices.size()) {
        m_notes.push_back(Text::tr("No device could be matched with the plan. Give one switch or host in the "
                                   "table of names, and the rest may follow from their links."));
    } else if (!unmatched.empty()) {
        m_notes.push_back(Text::tr("Not in the plan, by name or by their links: %1.")
                              .with(words::names(m_match.found().design(), unmatched, 5)));
    }
}

void Doubts::doubtUnknownPorts() {
    std::map<QString, QStringList> unknown; // By the plan's model.
    // By the model and the name found: the plan's ports that the links' far ends point to.
    std::map<std::pair<QString, QString>, std::map<QString, int>> suggested;
    for (const Device& device : m_match.found().design().devices) {
        const DeviceId planned = m_match.plannedOf(device.id);
        for (const Attachment& link : m_match.found().attachments(device.id)) {
            if (!planned.valid() || link.port < 0 || m_match.plannedPort(device.id, link.port) >= 0) {
                continue;
            }
            // If one adapter of a host is numbered differently from the plan, all may be.
            const Device& inPlan = m_match.plan().device(planned);
            if (!inPlan.isSwitch()) {
                m_isDoubtful[device.id] = 1;
            }
            const PortInfo& port = device.equipment->ports()[link.port];
            QStringList& names = unknown[inPlan.hardware().id];
            const QString name = port.alias.isEmpty() ? port.name : port.alias;
            if (!names.contains(name)) {
                names << name;
            }
            const Attachment* atFarEnd = m_match.plannedAt(link.peer, link.peerPort);
            if (atFarEnd != nullptr && atFarEnd->peer == planned && atFarEnd->peerPort >= 0) {
                ++suggested[{inPlan.hardware().id, name}][inPlan.equipment->ports()[atFarEnd->peerPort].name];
            }
        }
    }
    const auto hasNoRealName = [](const auto& entry) {
        return std::ranges::all_of(entry.second, isMadeUpPortName);
    };
    if (std::erase_if(unknown, hasNoRealName) > 0) {
        m_notes.push_back(
            Text::tr("The file does not name the ports of some links, so those links cannot be verified."));
    }
    for (const auto& [model, names] : unknown) {
        // People copy the example, so it must not hold a made-up pairing.
        const QString plannedPort = mostCommon(suggested[{model, names.front()}], Text::tr("PORT").str());
        m_notes.push_back(Text::tr("The catalog does not say which ports of %1 are %2. State all that are "
                                   "cabled once, in the table of names, in rows like \"%1:%3,%4\".")
                              .with(model, Text::list(names, 4), plannedPort, names.front()));
    }
}

/// When over three quarters of a model's hosts have the same ports crossed, the site may just number the
/// adapters differently.
void Doubts::doubtPortsThatAllHostsHaveCrossed() {
    constexpr int fewestHosts = 4;
    std::map<const Hardware*, int> hosts;
    std::map<std::tuple<const Hardware*, int, int>, std::vector<DeviceId>> crossed;
    for (const Device& device : m_match.found().design().devices) {
        const Device* planned = m_match.plan().design().devices.find(m_match.plannedOf(device.id));
        if (planned == nullptr || planned->isSwitch() || m_isDoubtful[device.id] != 0) {
            continue;
        }
        ++hosts[&planned->hardware()];
        for (const Attachment& link : m_match.found().attachments(device.id)) {
            const Attachment* plannedAtPeer = m_match.plannedAt(link.peer, link.peerPort);
            const int plannedPort = m_match.plannedPort(device.id, link.port);
            // If both cables go to the same switch, the fault is in the switch's ports.
            const Attachment* plannedHere = m_match.plannedAt(device.id, link.port);
            if (plannedAtPeer != nullptr && !m_match.isPortStated(device.id, link.port) &&
                plannedAtPeer->peer == planned->id && plannedAtPeer->peerPort != plannedPort &&
                (plannedHere == nullptr || plannedHere->peer != m_match.plannedOf(link.peer))) {
                crossed[{&planned->hardware(), plannedPort, plannedAtPeer->peerPort}].push_back(device.id);
            }
        }
    }
    std::set<QString> models;
    for (const auto& [ports, devices] : crossed) {
        const Hardware* model = std::get<0>(ports);
        if (countOf(devices) >= fewestHosts && 4 * countOf(devices) > 3 * hosts[model]) {
            models.insert(model->id);
            for (const DeviceId id : devices) {
                m_isDoubtful[id] = 1;
            }
        }
    }
    for (const QString& model : models) {
        m_notes.push_back(
            Text::tr("Nearly every %1 has the same ports crossed, so its adapters may just be numbered "
                     "otherwise. Check one, and state its ports in the table of names.")
                .with(model));
    }
}

} // namespace espalier
